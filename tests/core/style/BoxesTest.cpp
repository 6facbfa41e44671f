#include "core/io/Files.h"
#include "core/scene/HitTest.h"
#include "core/style/Attachments.h"
#include "core/style/Layout.h"
#include "core/style/Properties.h"
#include "core/style/SheetParser.h"
#include "core/style/Theme.h"
#include "core/style/Trace.h"
#include "core/style/TreeXml.h"
#include "tests/support/Reading.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace stonecell;

namespace {

const QByteArray square = R"(<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">)";

StyleSheet sheetOf(const QString &text)
{
    return parseSheet({"main.css", text}, {}).value();
}

Element treeOf(QStringView xml)
{
    Warnings warnings;
    return readTree(xml, warnings)->root;
}

Element tree()
{
    return treeOf(u"<board><point parity=odd>1<chequer player='him'> 2 </chequer></point>"
                  u"<point parity=\"even\">2</point>");
}

QStringList trace(const QString &sheet)
{
    return traceOf(tree(), sheetOf(sheet)).split('\n', Qt::SkipEmptyParts);
}

Element elementsOf(const QByteArray &source)
{
    Warnings none;
    return picturesOf(test::Input(source).content().page({}, none, {}).value()).first().elements(0, 24);
}

/// Seven white chequers on point 1, with the dice 6 and 5, under a sheet in which a cell is ten pixels.
Scene sevenChequers(const QString &rules)
{
    return layOut(elementsOf("XGID=-G----------------------a-:0:0:1:65:0:0:0:0:10"),
                  sheetOf("board {x: 0; y: 0; width: 200; height: 100; cell-size: 10; font-size: 9}" + rules));
}

/// Each as "x,y" in pixels, with its text.
QString placementsOf(const Scene &scene)
{
    QStringList all;
    for (const Placement &one : scene.placements)
        all.append(QString("%1,%2%3")
                       .arg(one.position->x() * 10)
                       .arg(one.position->y() * 10)
                       .arg(one.text.isEmpty() ? "" : ":" + one.text));
    return all.join(' ');
}

} // namespace

class BoxesTest : public QObject
{
    Q_OBJECT

private slots:
    void theTraceGivesBoxesImagesAndLines()
    {
        QCOMPARE(
            trace("point {width: 18; height : 88}\n"
                  "point[parity='odd'] {image: uri(\"o\ndd.jpg\"); x: 1}\n"
                  "# point {x: 5}\n"
                  "point:value(\"1\"), [parity=odd] { x: 249 ; y: 139 }"),
            QStringList({"board 0 0 @ 0 0 with none by []", "point 18 88 @ 249 139 with uri(\"odd.jpg\") by [1, 2, 5]",
                         "chequer 18 88 @ 249 139 with uri(\"odd.jpg\") by []", "point 18 88 @ 0 0 with none by [1]"}));
    }

    void theOlderFormatIsRules()
    {
        QCOMPARE(trace("size table 341  232\nsize point 18 88\n\npoint  2  230   5").last(),
                 "point 18 88 @ 230 5 with none by [2, 4]");
    }

    void aUriThatLacksItsQuoteEndsAtTheBracket()
    {
        const QString text = "point {image: uri(\"a.jpg)}\nchequer {image: url(\"b (1).jpg\")}";
        QVERIFY(trace(text)[1].contains("uri(\"a.jpg\")") && trace(text)[2].contains("uri(\"b (1).jpg\")"));
        QCOMPARE(sheetOf(text).warnings.size(), 1);
        QCOMPARE(sheetOf(text).warnings.first().location, Location({1, 15}));
    }

    void attributeTestsSeePropertiesAndFalseIsFalse()
    {
        const QString rule = "point[flip=True] chequer {x: 7}\n";
        QVERIFY(trace(rule + "point {flip: true}")[2].endsWith("[1]"));
        QVERIFY(trace(rule + "point {flip: False}")[2].endsWith("[]"));
        QVERIFY(trace(rule + "board {flip: True}")[2].endsWith("[]"));
    }

    void theStyledTreeHasOnlyWhatRulesSetAndReadsBack()
    {
        const QString xml = writeTree(withProperties(tree(), sheetOf("point {x: 1; image: uri('a&b')} point {x: 2}")));
        const Element point = treeOf(xml).children.front();
        QCOMPARE(*point.attribute(u"x"), "2");
        QCOMPARE(*point.attribute(u"image"), "uri(\"a&b\")");
        QVERIFY(!point.children.front().attribute(u"x"));
    }

    void anUnknownPropertySuggestsTheNearest()
    {
        for (const auto &[typed, meant] :
             {std::pair{"colour", "color"}, {"maxcount", "max_count"}, {"background-color", "background"}})
            QVERIFY(parseSheet({"", QString("a {%1: 1}").arg(typed)}, {})
                        .error()
                        .message.endsWith(QString("\"%1\"").arg(meant)));
    }

    void whatCanNeverApplyIsAWarning()
    {
        for (const auto &[text, words] : {std::pair{"checker {}", "nearest is \"chequer\""},
                                          {"die[colour] {}", "no attribute"},
                                          {"bar[player=white] {}", "one of you, him"},
                                          {":root {--wod: red}", "never used"}})
            QVERIFY2(sheetOf(text).warnings.value(0).message.contains(words), text);
        QVERIFY(sheetOf("point[flip=True] [any], point[at=D4]:data(3) {}").warnings.isEmpty());
    }

    void coloursAndWeightsCanBeNumbers()
    {
        const Element root = tree();
        const StyleSheet sheet =
            sheetOf(":root {color: rgb(1, 2, 3); border-color: rgba(100% 0 0 / .5); font-weight: 700}");
        const Style style = styleTree(root, sheet).first().style;
        QVERIFY(style.color.hex() == "#010203" && style.borderColor->hex() == "#ff000080" && style.isBold);
    }

    void aStackStepsWrapsAndCounts()
    {
        const QString stack =
            "point {x: 0; y: 0; width: 40; height: 40} point chequer[player=you] {width: 20; height: 20; color: red; y_offset: 20; y_offset2: -40; x_offset2: 20;";
        QCOMPARE(placementsOf(sevenChequers(stack + "max_count: 3}")), "0,0 0,20 20,0 25,25:7");
        QCOMPARE(placementsOf(sevenChequers(stack + "max_count: 3; count-position: last}")), "0,0 0,20 20,0 25,5:7");
        QCOMPARE(placementsOf(sevenChequers(stack + "max_count: 2; hide_count: True}")), "0,0 0,20");
    }

    void aPointIsATriangleThatFlips()
    {
        const auto apexOf = [](const QString &flip) {
            const Scene scene = sevenChequers("point:data(1) {width: 20; height: 50; color: red; flip: " + flip + "}");
            return std::get<PolygonShape>(scene.glyphs.first().shapes.first()).points[1];
        };
        QCOMPARE(apexOf("False"), QPointF(1, 0));
        QCOMPARE(apexOf("True"), QPointF(1, 5));
    }

    void diceAndTheCubeDrawTheirValues()
    {
        const QString box = "die[id=left], cube {width: 30; height: 30}";
        QCOMPARE(sevenChequers(box + "die[id=left] {color: red}").glyphs.first().shapes.size(), 6);
        QCOMPARE(placementsOf(sevenChequers(box + "die[id=left] {color: red; diestyle: numeric}")), "10,10:6");
        QCOMPARE(placementsOf(sevenChequers(box + "cube {color: red; initialCube: 64}")), "10,10:64");
        QCOMPARE(placementsOf(sevenChequers("cube {width: 5; height: 30; color: red}")), "");
    }

    void pointingFindsTheUppermostElement()
    {
        const Element board = elementsOf("(;SZ[3];B[aa])");
        const StyleSheet sheet = loadTheme("classic")->sheet;
        const auto typeAt = [&](QPointF at) {
            return styleTree(board, sheet)[hitAt(layOut(board, sheet), at)->source].element->type;
        };
        QCOMPARE(typeAt({0.5, 0.5}), "label");
        QCOMPARE(typeAt({0.2, 0.5}), "stone");
        QCOMPARE(typeAt({1.2, 1.5}), "line");
    }

    void anImageOutsideTheFolderOrMissingIsAWarning()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("theme") && writeFile(folder.filePath("outside.svg"), square + "</svg>"));
        QVERIFY(QFile::copy(folder.filePath("outside.svg"), folder.filePath("theme/inside.svg")));
        QVERIFY(QFile::link(folder.filePath("outside.svg"), folder.filePath("theme/link.svg")));
        for (const QString &name : QStringList{"inside.svg", "link.svg", "../outside.svg", "none.png",
                                               folder.filePath("outside.svg"), ":/icons/open.svg"}) {
            QVERIFY(writeFile(folder.filePath("theme/a.css"),
                              "board {background: red; image: uri('" + name.toUtf8() + "')}"));
            const StyleSheet sheet = loadTheme(folder.filePath("theme/a.css"))->sheet;
            const Scene scene = layOut(elementsOf("(;SZ[3])"), sheet);
            QCOMPARE(bool(scene.background.image), name == "inside.svg");
            QCOMPARE(sheet.warnings.size(), name == "inside.svg" ? 0 : 1);
            QVERIFY(scene.background.hasColor() && scene.placements.isEmpty());
        }
    }

    void anSvgImageMustStandAlone()
    {
        QVERIFY(readAttachment(square + "<rect fill='url(#a)'/></svg>")
                    .value()
                    ->bytes.contains(R"(preserveAspectRatio="none" viewBox="0 0 4 4")"));
        for (const char *inner : {"<script/>", "<image href='other.png'/>", "<style>@im<!-- -->port 'a.css';</style>",
                                  "<g onload='a()'/>", "<g style='fill:url(other.svg#a)'/>", "<g>"})
            QVERIFY2(!readAttachment(square + inner + "</svg>"), inner);
        QVERIFY(!readAttachment("\x89PNG\r\n and no end"));
    }

    void everyBuiltInThemeDrawsEveryBoardItsOwnWay()
    {
        for (const char *source : {"(;SZ[5];B[aa];W[bb])", "x = 3, y = 1\n3o!", "4HPwATDgc/ABMA:cAmmACAAAAAE"}) {
            QList<QList<Shape>> looks;
            for (const char *name : {"classic", "book", "dark", "contrast", "wood"}) {
                const Theme theme = loadTheme(name).value();
                QVERIFY(theme.sheet.warnings.isEmpty() && !themeSummary(name).isEmpty());
                QList<Shape> look;
                for (const Glyph &glyph : layOut(elementsOf(source), theme.sheet).glyphs)
                    look += glyph.shapes;
                QVERIFY2(!look.isEmpty() && !looks.contains(look), name);
                looks.append(look);
            }
        }
    }

    void theManualNamesEveryPropertyElementAndAttribute()
    {
        const QString manual = readFile("../docs/themes.md").value();
        for (const QString &property : propertyNames())
            QVERIFY2(manual.contains('`' + property + '`'), qPrintable(property));
        for (const char *source :
             {"(;SZ[5]AB[aa]TR[aa]LB[bb:a]DD[cc]AR[aa:cc]TB[dd])", "x = 3, y = 1\n3o!",
              "XGID=aA----------------------a-:1:1:1:D:0:0:0:0:10\nArrows: 1/off", "4HPwATDgc/ABMA:cAmmACAAAAAE"}) {
            const Element root = elementsOf(source);
            for (const StyledElement &styled : styleTree(root, {})) {
                QVERIFY2(manual.contains(QRegularExpression("\\n {4}[^\\n]*\\b" + styled.element->type + "\\b")),
                         qPrintable(styled.element->type));
                for (const auto &[name, value] : styled.element->attributes) {
                    QVERIFY2(manual.contains('[' + name), qPrintable(name));
                    const QString rule = QString("%1[%2='%3'] {}").arg(styled.element->type, name, value);
                    QVERIFY2(sheetOf(rule).warnings.isEmpty(), qPrintable(rule));
                }
            }
        }
    }

    void theWorkedExampleGivesTheTraceThatTheManualShows()
    {
        const QString example = QString(readFile("../docs/themes.md").value()).section("## A worked example", 1);
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("garden.css"), example.section("```css\n", 1).section("```", 0, 0).toUtf8()));
        const Theme theme = loadTheme(folder.filePath("garden.css")).value();
        QVERIFY(theme.sheet.warnings.isEmpty());
        const Element board = elementsOf(*readFile(":/samples/opening-roll.xgid"));
        const QStringList shown = example.section("```text\n", 1).section("\n```", 0, 0).split('\n');
        QCOMPARE_GE(shown.size(), 2);
        QVERIFY2(traceOf(board, theme.sheet).contains(shown.join('\n')), qPrintable(traceOf(board, theme.sheet)));
    }
};

QTEST_GUILESS_MAIN(BoxesTest)
#include "BoxesTest.moc"
