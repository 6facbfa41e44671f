#include "core/go/Elements.h"
#include "core/io/Files.h"
#include "core/style/Cascade.h"
#include "core/style/Layout.h"
#include "core/style/SheetParser.h"
#include "core/style/Stylist.h"
#include "core/style/Theme.h"
#include "core/style/Trace.h"
#include "tests/support/Reading.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace stonecell;

namespace {

Result<StyleSheet> parse(const QString &text)
{
    const auto import = [](const QString &name, const SheetSource &) -> Result<SheetSource> {
        return SheetSource{name,
                           name == "base.css" ? "* { --ink: red } label { color: var(--ink) }" : "@import 'main.css';"};
    };
    return parseSheet({"main.css", text}, {import});
}

/// The style of the label in board > point[at=D4][edge="top left"] > stone[color=black] > label "7".
Style labelStyle(const QString &sheetText)
{
    const StyleSheet sheet = parse(sheetText).value();
    Cascade cascade(sheet);
    Cascade::StateId state = Cascade::aboveRoot;
    for (const Element &element : {Element{"board"}, Element{"point", {{"at", "D4"}, {"edge", "top left"}}},
                                   Element{"stone", {{"color", "black"}}}, Element{"label", {}, "7"}})
        state = cascade.enter(state, element);
    return cascade.style(state);
}

} // namespace

class StyleTest : public QObject
{
    Q_OBJECT

private slots:
    void selectorsMatch_data()
    {
        QTest::addColumn<bool>("matches");
        for (const char *selector :
             {"label", "*", "board label", "stone > label", "[at] label", "point[at=D4] label",
              "point[at='D4'][edge~=left] > * > label", "label:data(\"7\")", ":value(7)", "mark, label"})
            QTest::newRow(selector) << true;
        for (const char *selector : {"stone", "point > label", "point[at=D5] label", "point[edge=top] label",
                                     "point[edge~=to] label", "label:data(77)", "stone point label", "label [at]"})
            QTest::newRow(selector) << false;
    }

    void selectorsMatch()
    {
        QFETCH(bool, matches);
        QCOMPARE(labelStyle(QTest::currentDataTag() + QString("{ color: teal }")).color.isVisible(), matches);
    }

    void theLastRuleWinsHoweverPlain()
    {
        QCOMPARE(labelStyle("point[at=D4] stone label { color: red } label { color: #00f }").color.hex(), "#0000ff");
    }

    void fontsInheritButColoursDoNot()
    {
        const Style style = labelStyle("board { font-size: 12; font-family: 'Noto Serif', serif; color: gray }");
        QCOMPARE(style.fontSize.cells(24), 0.5);
        QCOMPARE(style.fontFamilies, QStringList({"Noto Serif", "serif"}));
        QVERIFY(!style.color.isVisible());
    }

    void aSheetCanRetuneTheVariablesOfAnImport()
    {
        QCOMPARE(labelStyle("@import 'base.css';").color.hex(), "#ff0000");
        QCOMPARE(labelStyle("@import 'base.css'; board { --ink: gray }").color.hex(), "#808080");
    }

    void gradientStopsSpreadEvenly()
    {
        const Fill fill =
            labelStyle("label { background: radial-gradient(70% at 30% 20%, red, tan, blue 50%, #0008) }").background;
        QCOMPARE(fill.centre, QPointF(0.3, 0.2));
        QCOMPARE(fill.stops[1].at, 0.25);
        QCOMPARE(fill.stops[3].at, 1);
        QCOMPARE(fill.stops[3].color.alpha, 0x88);
    }

    void mistakesAreLocated_data()
    {
        QTest::addColumn<QString>("error");
        QTest::newRow("a {\n  colour: red }") << "main.css:2:3: error: there is no property named \"colour\"";
        QTest::newRow("a { color: reddish }") << "main.css:1:12: error: expected a colour";
        QTest::newRow("a { size: 1em 2em }") << "main.css:1:15: error: expected \";\"";
        QTest::newRow("a { color: red") << "main.css:1:15: error: expected a property";
        QTest::newRow(".a { }") << "main.css:1:1: error: expected a selector";
        QTest::newRow("/* a") << "main.css:1:1: error: this comment is never closed";
        QTest::newRow("a { --x: var(--x); color: var(--x) }")
            << "main.css:1:31: error: the variable \"--x\" refers to itself";
        QTest::newRow("a { font-family: '</style>' }") << "main.css:1:18: error: expected the name of a font";
        QTest::newRow("@import 'loop.css';") << "loop.css:1:9: error: \"main.css\" imports itself";
    }

    void mistakesAreLocated()
    {
        QFETCH(QString, error);
        const Result<StyleSheet> sheet = parse(QTest::currentDataTag());
        QVERIFY(!sheet);
        QCOMPARE(sheet.error().asError("input").left(error.size()), error);
    }

    void importsStayWithinTheFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("theme"));
        QVERIFY(writeFile(folder.filePath("secret.css"), "a {}")
                && writeFile(folder.filePath("theme/part.css"), "a {}"));
        QVERIFY(QFile::link(folder.filePath("secret.css"), folder.filePath("theme/link.css")));
        const auto loads = [&](const QByteArray &name) {
            const QString path = folder.filePath("theme/main.css");
            return writeFile(path, "@import \"" + name + "\";") && loadTheme(path);
        };
        QVERIFY(loads("classic"));
        QVERIFY(loads("part.css"));
        QVERIFY(!loads("../secret.css"));
        QVERIFY(!loads("link.css"));
    }

    void likeElementsShareOneGlyph()
    {
        const auto glyphCount = [](const QByteArray &record) {
            return layOut(go::elementsOf(test::Input(record).diagram()), loadTheme("classic")->sheet).glyphs.size();
        };
        QCOMPARE(glyphCount("(;AB[aa:ss])"), glyphCount("(;AB[dd][jd][pd][dj][jj][pj][dp][jp][pp])"));
    }

    void likeChildrenStillFollowTheirOwnParentsRules()
    {
        const StyleSheet sheet = parse("stone { background: black } point[at=C3] stone { background: red }").value();
        const Element board = go::elementsOf(test::Input("(;SZ[6]AB[bd:dd])").diagram());
        const Scene scene = layOut(board, sheet);
        QStringList stones;
        for (const Placement &placement : scene.placements) {
            const ElementPath path = pathTo(styleTree(board, sheet), placement.source);
            stones.append(*path[1].attribute(u"at")
                          + std::get<BoxShape>(scene.glyphs[placement.glyph].shapes[0]).fill.color.hex());
        }
        QCOMPARE(stones, QStringList({"B3#000000", "C3#ff0000", "D3#000000"}));
    }

    void earlierTreesLeaveNoTraceInAScene()
    {
        const StyleSheet sheet = loadTheme("classic")->sheet;
        const auto drawn = [](const Scene &scene) {
            QList<std::tuple<QString, QList<Shape>, QPoint, QString, int>> all;
            for (const Placement &one : scene.placements)
                all.append(
                    {scene.glyphs[one.glyph].name, scene.glyphs[one.glyph].shapes, one.cell, one.text, one.source});
            return all;
        };
        Stylist stylist(sheet);
        for (const char *record :
             {"(;SZ[9];B[aa];W[bb])", "(;SZ[9];W[aa];B[bb]AR[cc:ee])", "(;SZ[5]AB[aa]LB[aa:x]DD[bb])"}) {
            Element board = go::elementsOf(test::Input(record).diagram());
            // So many colours also make the stylist forget.
            for (int round = 0; round < 600; ++round) {
                board.children[0].children.last().authorColor = Color{quint8(round), quint8(round / 256), 0, 255};
                const Element copy{.children = board.children[0].children}; // Only shared children are remembered.
                QVERIFY(drawn(layOut(board, stylist)) == drawn(layOut(board, sheet)));
            }
        }
    }

    void withoutASheetNothingIsDrawn()
    {
        const Scene scene = layOut(go::elementsOf(test::Input("(;AB[aa]TR[aa];W[bb])").diagram()), {});
        QVERIFY(scene.placements.isEmpty());
        QVERIFY(!scene.background.isVisible());
    }
};

QTEST_GUILESS_MAIN(StyleTest)
#include "StyleTest.moc"
