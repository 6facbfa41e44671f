#include "core/go/formats/Sgf.h"
#include "core/go/GameInfo.h"
#include "core/go/Values.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

using namespace stonecell;
using namespace stonecell::go;
using test::Input;

namespace {

QByteArray resaved(const QByteArray &record)
{
    return Input(record).as("sgf").replace("\n", "").replace("FF[4]GM[1]CA[UTF-8]", "");
}

GameTree drawTree()
{
    const auto point = [] { return writePoint({test::draw(0, 18), test::draw(0, 18)}); };
    GameTree tree;
    tree.edit(rootNode).properties = {{"FF", {"4"}}, {"GM", {"1"}}, {"CA", {"UTF-8"}}};
    for (int count = test::draw(0, 30); count > 0; --count) {
        Node &node = tree.edit(tree.addChild(test::drawBool(3) ? test::draw(0, tree.size() - 1) : tree.size() - 1));
        if (test::drawBool())
            node.set(test::drawBool() ? u"B" : u"W", {test::drawBool(8) ? QString() : point()});
        if (test::drawBool(3))
            node.set(u"C", {writeText(test::drawText() + '\n' + test::drawText())});
        if (test::drawBool(4))
            node.set(u"LB", {composeValue(point(), test::drawText()), composeValue(point(), test::drawText())});
        if (test::drawBool(4))
            node.set(u"AB", {point() + ':' + point(), point()});
        if (test::drawBool(4))
            node.set(u"UNKNOWNID", {writeText(test::drawText()), QString()});
    }
    return tree;
}

bool areAlike(const GameTree &one, const GameTree &other)
{
    return std::ranges::equal(one.allNodes(), other.allNodes(), [&](NodeId a, NodeId b) {
        return one.node(a).properties == other.node(b).properties && one.children(a).size() == other.children(b).size();
    });
}

} // namespace

class SgfTest : public QObject
{
    Q_OBJECT

private slots:
    void randomCollectionsRoundTrip()
    {
        QVERIFY(test::holds([] {
            QList<GameTree> games;
            for (int count = test::draw(1, 3); count > 0; --count)
                games.append(drawTree());
            const Input input(writeSgf(games));
            const bool isSame = input.error.isEmpty() && input.warnings.isEmpty()
                                && std::ranges::equal(games, input.go().games(), areAlike);
            return isSame ? QString() : writeSgf(games) + input.error + input.warnings.join('\n');
        }));
    }

    void filesAsPeopleSaveThemReadAlike_data()
    {
        const QString clean = "(;SZ[9]\nPB[é]AB[bb:cb]\n;W[ee])\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("CRLF") << QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder("UTF-16LE", QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("Latin-1") << clean.toLatin1().replace("PB", "CA[ISO-8859-1]PB");
        QTest::newRow("no-break spaces") << QString(clean).replace("\n", "\n\u00a0\u00a0").toUtf8();
        QTest::newRow("Markdown fence") << "```sgf\n" + clean.toUtf8() + "```\n";
        QTest::newRow("forum tags") << "[code]" + clean.toUtf8() + "[/code]";
        QTest::newRow("long ids") << QByteArray("(;SiZe[9]PlayerBlack[é]AddBlack[bb:cb];White[ee])");
        QTest::newRow("spaced out") << QByteArray("( ; SZ [9] PB [é] AB [bb:cb] ; W [ee] )");
    }

    void filesAsPeopleSaveThemReadAlike()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(Input(bytes).warnings, QStringList());
        QCOMPARE(resaved(bytes), "(;SZ[9]PB[é]AB[bb:cb];W[ee])");
    }

    void damageIsRepairedWithALocatedWarning_data()
    {
        QTest::addColumn<QByteArray>("repaired");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char *damaged, const QByteArray &repaired, const QString &warning) {
            QTest::newRow(damaged) << repaired << warning;
        };
        add("(TE[Open];B[aa])", "(;TE[Open];B[aa])", "1:2: a \";\" is missing");
        add("(;B[aa]W[bb])", "(;B[aa];W[bb])", "1:8: a \";\" is missing");
        add("(;PW[ko[2d]]PB[x];B[aa])", "(;PW[ko[2d\\]]PB[x];B[aa])", "1:11: this \"]\"");
        add("(;C[ko [2d]: hi (see [1]) ok];B[aa])", "(;C[ko [2d\\]: hi (see [1\\]) ok];B[aa])", "1:11: this \"]\"");
        add("(;C[hi] oops ;B[aa])", "(;C[hi];B[aa])", "1:9: the stray text \"oops\"");
        add("My game ;-)\n(;B[aa])", "(;B[aa])", "1:1: text outside");
        add("(;B[aa])\nBye (for now)", "(;B[aa])", "2:1: text outside");
        add("(;B[aa];W[bb]", "(;B[aa];W[bb])", "1:14: the record ends");
        add("(;B[aa]);W[bb])", "(;B[aa];W[bb])", "1:8: this \")\"");
        add("(;SZ[9]\nAB[aa][pp])", "(;SZ[9]AB[aa][pp])", "2:7: \"AB[pp]\" is not on the 9×9 board");
        add("(;B[aa](;W[bb]))(;W[cc]))", "(;B[aa](;W[bb])(;W[cc]))", "1:16: this \")\"");
        add("(;C[hi;W[bb];B[cc])", "(;C[hi;W[bb];B[cc])", "1:3: \"C[hi;W[bb]\" seems to lack");
        add("(;PB[x PW[y])", "(;PB[x PW[y])", "1:3: \"PB[x PW[y]\" seems to lack");
        add("(;PB[x],PW[y])", "(;PB[x]PW[y])", "1:8: the stray text");
        add("(;GN[x];SZ[9];B[cc])", "(;GN[x]SZ[9];;B[cc])", "1:9: the size belongs");
        add("(;PL[X];W[ee])", "(;PL[X];W[ee])", "1:3: \"PL[X]\" names neither");
    }

    void damageIsRepairedWithALocatedWarning()
    {
        QFETCH(QString, warning);
        QTEST(resaved(QTest::currentDataTag()), "repaired");
        QCOMPARE(Input(QTest::currentDataTag()).warnings.join('\n').left(warning.size()), warning);
    }

    void theRestGetsALocatedError_data()
    {
        QTest::addColumn<QString>("error");
        QTest::newRow("(;B[aa]\n;C[cut") << "2:3: this value of C is never closed";
        QTest::newRow("(;AB[aa]SZ[53])") << "1:9: \"SZ[53]\" is not a board size";
        QTest::newRow("(;SZ[9]\n;B[pd])") << "2:2: \"B[pd]\" is not on the 9×9 board";
        QTest::newRow("(;SZ[x]GM[6];B[31])") << "1:8: this is not a record of Go";
        QTest::newRow("(;B[aa];[bb])") << "1:9: expected a property";
        QTest::newRow("(;B[aa][bb])") << "1:3: a move has one point";
        QTest::newRow("\n<html>Not found</html>") << "2:1: this is in none of the formats";
    }

    void theRestGetsALocatedError()
    {
        QFETCH(QString, error);
        QCOMPARE(Input(QTest::currentDataTag()).error.left(error.size()), error);
    }

    void anEscapedBackslashDoesNotEscapeTheBracket()
    {
        const QJsonObject facts = Input("(;SZ[9]C[a\\\nb\r\nc\\\\];B[dd];W[ff])").facts();
        QCOMPARE(facts["comments"].toArray(), QJsonArray{"ab\nc\\"});
        QCOMPARE(facts["moves"].toInt(), 2);
    }

    void rangesFillRectangles()
    {
        QCOMPARE(Input("(;SZ[5]AB[ba:cb]AW[ee:de];AE[bb:cb])").description(),
                 "Go board, 5 by 5. Black stones: B5, C5. White stones: D1, E1.");
    }

    void halfACharacterIsNotAnEscape()
    {
        // In Shift-JIS the second byte of 能 is a backslash.
        const Input input(QStringEncoder("Shift_JIS")(u"(;SZ[9]PB[まさの能]PW[y];B[dd])"));
        QCOMPARE(GameInfo::of(input.go().games().first()).black, "まさの能");
        QCOMPARE(GameInfo::of(input.go().games().first()).white, "y");
    }

    void serversHaveTheirOwnKomi()
    {
        const auto details = [](const QByteArray &root) {
            return GameInfo::of(Input("(" + root + ")").go().games().first()).details().join(" · ");
        };
        QCOMPARE(details(";KM[375]AP[x]AP[foxwq]"), "komi 7.5");
        QCOMPARE(details(";KM[650]AP[foxwq]"), "komi 6.5");
        QCOMPARE(details(";KM[50]AP[foxwq]"), "komi 0.5");
        QCOMPARE(details(";KM[50]"), "komi 50");
        QCOMPARE(details("TE[Open]RD[2020-01-02]KO[6.5]"), "Open · 2020-01-02 · komi 6.5");
    }

    void anOldFoxRecordOnlyImpliesItsHandicap()
    {
        QCOMPARE(resaved("(;AP[foxwq]HA[2];W[pp])"), "(;AP[foxwq]HA[2]AB[dp][pd];W[pp])");
        QVERIFY(Input("(;AP[foxwq]HA[2];W[pp])").warnings.value(0).contains("handicap"));
        for (const char *record : {"(;HA[2];W[pp])", "(;AP[foxwq]HA[2];B[dp];B[pd];W[pp])", "(;AP[foxwq]HA[1];B[dp])"})
            QCOMPARE(resaved(record), record);
    }

    void optionsPickWhatIsWritten()
    {
        const QByteArray games = "(;SZ[5];B[aa];W[bb];B[cc])(;SZ[6];B[dd];W[ee])";
        QCOMPARE(resaved(Input(games, test::with("crop", "A3:C5")).as("sgf")),
                 "(;SZ[5]VW[aa:cc];B[aa];W[bb];B[cc])(;SZ[6]VW[ab:cd];B[dd];W[ee])");
        QCOMPARE(resaved(Input(games, {{"index", "1"}, {"caption", "X"}}).as("sgf")),
                 "(;SZ[5]FG[257:X];B[aa];W[bb];B[cc])");
        QCOMPARE(resaved(Input(games, {{"index", "2"}}).as("sgf")), "(;SZ[6];B[dd];W[ee])");
        QCOMPARE(resaved(Input(games, test::with("moves", "2-2")).as("sgf")),
                 "(;SZ[5]AB[aa];W[bb]MN[2])(;SZ[6]AB[dd];W[ee]MN[2])");
    }

    void repeatedAndUnknownPropertiesAreKept()
    {
        QCOMPARE(resaved("(;AB[aa]VERYLONGID[x\\:y]AB[bb];W[ee])"), "(;VERYLONGID[x\\:y]AB[aa][bb];W[ee])");
    }

    void oldMarkupIsUnderstood()
    {
        QCOMPARE(
            Input("(;FF[3]SZ[5]AB[aa]L[bb][cc]M[aa][dd]VW[aa][dd])").description(),
            "Go board, 4 by 4. Black stones: A5. Marks: triangle on black stone at A5; letter A at B4; letter B at C3; X at D2.");
    }

    void nestingEveryMoveNeedsNoStack()
    {
        const QByteArray record = "(;SZ[9]" + QByteArray("(;B[](;W[]").repeated(40'000) + QByteArray(80'001, ')');
        QCOMPARE(Input(Input(record).as("sgf")).facts()["moves"].toInt(), 80'000);
    }
};

QTEST_GUILESS_MAIN(SgfTest)
#include "SgfTest.moc"
