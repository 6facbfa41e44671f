#include "core/go/Description.h"
#include "core/go/FigureEditing.h"
#include "core/go/MoveSign.h"
#include "core/go/Variations.h"
#include "core/go/formats/Sgf.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using namespace stonecell::go;
using test::Input;
using test::with;

namespace {

Cursor open(const QByteArray &record)
{
    return Cursor::resume(Input(record).go().games().first());
}

QList<PagePart> partsOf(const QByteArray &record, const GivenOptions &options)
{
    const Input input(record, options);
    return input.go().parts(input.options()).value();
}

QStringList captionsOf(const QByteArray &record, const GivenOptions &options)
{
    QStringList captions;
    for (const PagePart &part : partsOf(record, options))
        captions.append(part.diagram.caption);
    return captions;
}

QByteArray exported(const Input &input, const QString &format)
{
    Warnings warnings;
    return exportBoards({input.in(format)}, {}, warnings).value().join();
}

QString marksOf(const Diagram &diagram)
{
    return describe(diagram).section("Marks: ", 1);
}

} // namespace

class TeachingTest : public QObject
{
    Q_OBJECT

private slots:
    void aRecordOpensWhereAReaderBegins_data()
    {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<int>("moves");
        const auto add = [](const char *name, const QByteArray &nodes, int moves) {
            QTest::newRow(name) << QByteArray("(;SZ[9]" + nodes + ')') << moves;
        };
        add("figures", ";B[aa];W[bb];B[cc]FG[];W[dd]", 2);
        add("diagram", "AB[ee]AW[ff];B[aa];W[bb]", 2);
        add("whole game", "PB[Kuro]" + QByteArray(";B[];W[]").repeated(40), 50);
        add("long diagram", QByteArray(";B[];W[]").repeated(40), 80);
        add("review", ";B[aa](;W[bb]BM[1];B[cc])(;W[dd]TE[1])", 3);
        add("judged problem", "AW[ee];B[aa];W[bb];B[cc]C[Correct]", 0);
        add("forked problem", "AW[ee](;B[aa])(;B[bb])", 0);
        add("marked start", ";B[aa]SCPROBLEM[];W[bb]", 1);
        add("bookmark", "AW[ee](;B[aa]SCAT[figure];W[cc])(;B[bb])", 1);
    }

    void aRecordOpensWhereAReaderBegins()
    {
        QFETCH(QByteArray, record);
        Cursor cursor = open(record);
        QTEST(cursor.position().moveCount, "moves");
        cursor.node = cursor.tree.lastNodeAfter(rootNode);
        QCOMPARE(open(writeSgf({cursor.bookmarked()})).node, cursor.node);
    }

    void aSignIsStoredAndLeadsTheComment()
    {
        for (const QString &sign : moveSigns()) {
            Cursor cursor = open("(;SZ[9];B[aa]BM[1]C[Look.])");
            setSign(cursor.tree.edit(cursor.node), sign);
            QCOMPARE(partsOf(writeSgf({cursor.tree}), {}).first().commentary.first().lead, "Black 1" + sign);
        }
        const Paragraph own = partsOf("(;SZ[9];B[aa]TE[2]C[Black 1 lives.])", {}).first().commentary.first();
        QCOMPARE(own.lead + own.text, "Black 1!! lives.");
        QCOMPARE(partsOf("(;SZ[9];B[aa]DO[])", with("replay", {})).first().steps[1].title, "Black 1?! at A9");
    }

    void aVariationIsLinkedFromAMoveWithASign()
    {
        for (const char *comment : {"Slow.", "Black 1 is slow."}) {
            const QByteArray record = "(;SZ[9](;B[aa]BM[1]C[" + QByteArray(comment) + "])(;B[bb]))";
            const QByteArray page = exported(Input(record, with("variations", {})), "html");
            QVERIFY2(QString::fromUtf8(page).contains("low.\u2002<a "), comment);
        }
    }

    void aNumberedStoneTakesAMarkAndKeepsWhatWasThereBefore()
    {
        Cursor cursor = open("(;SZ[9];B[aa]LB[bb:x]SQ[cc];W[bb];B[cc]CR[cc])");
        QCOMPARE(marksOf(cursor.diagram()), "");
        cursor.setMark({1, 1}, Mark::Triangle);
        cursor.setMark({2, 2}, Mark::Circle);
        const QByteArray saved = writeSgf({cursor.tree});
        QVERIFY(saved.contains("LB[bb:x]SQ[cc]"));
        QCOMPARE(marksOf(Input(saved).diagram()), "triangle on white stone at B8; circle on black stone at C7.");
        cursor.erase({2, 2});
        QCOMPARE(marksOf(cursor.diagram()), "triangle on white stone at B8.");
        QCOMPARE(cursor.position().moveCount, 3);
    }

    void aNotationKeepsTheNumberAndTellsOfTheMark()
    {
        for (const char *format : {"goban", "senseis", "position", "table"}) {
            Input input("(;SZ[5];B[aa];W[bb]TR[aa])");
            QCOMPARE(Input(input.as(format)).diagram().at({0, 0}).number.value_or(0), 1);
            QVERIFY2(input.warnings.join(' ').contains("triangle"), format);
        }
    }

    void aCommentsMarkOnAnEarlierMoveNeedsNoDiagramOfItsOwn()
    {
        const QList<PagePart> parts = partsOf("(;SZ[9];B[aa];W[bb]TR[aa]C[The marked stone is weak.])", {});
        QCOMPARE(parts.size(), 1);
        QCOMPARE(marksOf(parts.first().diagram), "triangle on black stone at A9.");
    }

    void aVariationIsCroppedToItsAction()
    {
        const auto viewOf = [](const QByteArray &variation, const GivenOptions &options = with("variations", {})) {
            const QList<PagePart> parts = partsOf("(;SZ[19];B[dd](;W[pp])(" + variation + "))", options);
            return parts.first().diagram.view.width() == 19 ? parts.last().diagram.view : QRect();
        };
        QCOMPARE(viewOf(";W[qc];B[pc]"), QRect(10, 0, 9, 9));
        QCOMPARE(viewOf(";W[qc]LB[qk:a]"), QRect(10, 0, 9, 13));
        QCOMPARE(viewOf(";W[qc];B[cq]"), QRect(0, 0, 19, 19));
        QCOMPARE(viewOf(";W[qc]VW[]"), QRect(0, 0, 19, 19));
        QCOMPARE(viewOf(";W[qc]", {{"variations", {}}, {"crop", "none"}}), QRect(0, 0, 19, 19));
    }

    void aVariationCanBeLeftOutWithAllWithinIt()
    {
        QCOMPARE(captionsOf("(;SZ[9](;B[aa]SCOMIT[])(;B[bb]SCOMIT[](;W[cc])(;W[dd]))(;B[ee]))", with("variations", {})),
                 QStringList({"", "Dia. 1 (instead of Black 1)"}));
    }

    void theEditorNumbersVariationsAsTheArticleDoes()
    {
        QVERIFY(test::holds([] {
            GameTree tree = Cursor::newGame({5, 5}).tree;
            for (int count = test::draw(1, 20); count > 0; --count) {
                const NodeId id = tree.addChild(test::draw(0, tree.size() - 1));
                writeMove(tree.edit(id), {Stone::Black});
                tree.edit(id).set(u"N", {QString("node %1").arg(id)});
                if (test::drawBool(4))
                    tree.edit(id).set(u"FG", {test::drawFrom<QString>({"", "0:Mine", "2:Hidden"})});
                setLeftOut(tree, id, test::drawBool(6));
            }
            QMap<NodeId, int> printed;
            const GoContent content({tree});
            const Options options{.board = GoOptions{.hasVariations = true}};
            const QList<PagePart> parts = content.parts(options).value();
            for (const PagePart &part : parts) {
                if (part.name.startsWith("Dia. "))
                    printed.insert(part.commentary.first().lead.section("node ", 1).toInt(), part.name.mid(5).toInt());
            }
            QMap<NodeId, int> shown;
            const VariationNames names = variationNames(tree);
            for (const NodeId id : names.keys()) {
                if (names[id].number > 0)
                    shown.insert(id, names[id].number);
            }
            return shown == printed ? QString() : QString(writeSgf({tree}));
        }));
    }

    void answersSayWhichLinesAreRight()
    {
        const QByteArray problem = "(;SZ[9]AW[aa](;B[bb];W[cc])(;B[ab]TE[1]FG[0:Key]))";
        QCOMPARE(captionsOf(problem, with("problem", {})),
                 QStringList({"Black to play", "Line 1 (wrong)", "Key (right)"}));
        QCOMPARE(captionsOf(problem, {{"problem", {}}, {"language", "de"}}).last(), "Key (richtig)");
    }

    void aCaptionKeepsItsLinesInEveryOutput()
    {
        Cursor cursor = open("(;SZ[9];B[aa])");
        setFigureSettings(cursor, {.caption = "One\nTwo"});
        QByteArray saved = writeSgf({cursor.tree});
        QVERIFY(saved.contains("FG[257:One Two]"));
        Input input(saved);
        QVERIFY(exported(input, "html").contains("One<br>Two"));
        QVERIFY(exported(input, "svg").contains(">Two</text>"));
        QVERIFY(input.as("psgo").contains("{One}\n\\par\\textbf{Two}"));
        for (const char *format : {"goban", "position", "table"})
            QCOMPARE(Input(input.as(format)).diagram().caption, "One\nTwo");
        QCOMPARE(Input(input.as("senseis")).diagram().caption, "One Two");
        QVERIFY(input.warnings.join(' ').contains("lines of the caption"));
        QCOMPARE(Input(saved.replace(":One Two", ":Changed")).diagram().caption, "Changed");
    }
};

QTEST_GUILESS_MAIN(TeachingTest)
#include "TeachingTest.moc"
