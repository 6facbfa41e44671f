#include "tests/support/Reading.h"
#include "core/backgammon/publish/BackgammonContent.h"
#include "core/go/GameInfo.h"
#include "core/go/Notes.h"

#include <QStringEncoder>
#include <QTest>

using namespace stonecell;
using test::Input;

namespace {

const QByteArray xgid = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10";

QStringList kindsOf(const Input &input)
{
    QStringList kinds;
    for (const ContentPtr &content : input.reading.all)
        kinds.append(content->kind().name);
    return kinds;
}

const backgammon::Diagram &backgammonOf(const Input &input)
{
    return dynamic_cast<const BackgammonContent &>(input.content()).diagram();
}

} // namespace

class ReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBlockOfAPostCounts()
    {
        const QByteArray post =
            "# Lesson\n\n```sgf\n(;SZ[9];B[cc])\n```\nA ship:\n[CODE]x = 3, y = 3\nbo$2bo$3o![/CODE]\n"
            "~~~sh\nls -l\n~~~\n> ```\n> "
            + xgid + "\n> ```\n";
        const Input all(post);
        QCOMPARE(kindsOf(all), QStringList({"go", "life", "backgammon"}));
        QCOMPARE(all.reading.count, 3);
        QCOMPARE(all.warnings, QStringList());
        QCOMPARE(Input(post, {{"index", "2"}}).pattern().cells.population(), 5);
        QCOMPARE(Input(post, {{"index", "3"}}).reading.format, "xgid");
        QVERIFY(Input(post, {{"index", "4"}}).error.contains("the input has 3"));
    }

    void markdownIsNotTakenForPlaintext()
    {
        for (const QByteArray opening : {"![A board](a.png)", "!!! note", "***", "..."})
            QCOMPARE(kindsOf(Input("# Title\n\n" + opening + "\n\nWords\n\n```sgf\n(;SZ[5])\n```\n")),
                     QStringList{"go"});
    }

    void anRleInProseCountsBesideBlocks()
    {
        const QByteArray prose = "\nMine:\nx = 3, y = 3\nbo$2bo$3o!\n";
        QCOMPARE(kindsOf(Input("[code](;SZ[5])[/code]" + prose)), QStringList({"go", "life"}));
        QCOMPARE(kindsOf(Input(prose + "[code](;SZ[5])[/code]")), QStringList({"life", "go"}));
    }

    void aRuleMayComeFirstInAnRleHeader()
    {
        QCOMPARE(Input("rule = B36/S23, x = 3, y = 3\nbo$2bo$3o!").pattern().ruleText(), "B36/S23");
        QCOMPARE(Input("rule = B36/S23\nx = 3, y = 1\n3o!").pattern().ruleText(), "B36/S23");
    }

    void aBadBlockKeepsItsNumberAndItsLine()
    {
        const QByteArray post =
            "Words\n\n```sgf\n(;SZ[9]\n;B[kk])\n```\n\n```sgf\nnonsense\n```\n\n```sgf\n(;SZ[9];B[ee])\n```\n";
        const Input input(post);
        QCOMPARE(input.warnings.size(), 2);
        QVERIFY2(input.warnings[0].startsWith("5:2: game 1 cannot be read"), qPrintable(input.warnings[0]));
        QVERIFY2(input.warnings[1].startsWith("9:1: diagram 2 cannot be read"), qPrintable(input.warnings[1]));
        QCOMPARE(input.description(), "Go board, 9 by 9. Moves: 1 black E5.");
        QCOMPARE(Input(post, {{"index", "3"}}).description(), input.description());
    }

    void aBlockWithinACommentIsPartOfTheRecord()
    {
        const Input input("(;SZ[9]C[See\n```\nx = 1, y = 1\no!\n```\n];B[cc])");
        QCOMPARE(kindsOf(input), QStringList{"go"});
        QVERIFY(input.reading.isWhole);
    }

    void onlyWhatCanBeWrittenBackIsWhole_data()
    {
        QTest::addColumn<bool>("isWhole");
        for (const char *text :
             {"(;SZ[9];B[cc])(;SZ[9])", "(;SZ[9]B[cc]W[dd]", "(;SZ[9])(;GM[2])", "x = 1, y = 1\no!", xgid.constData()})
            QTest::newRow(text) << true;
        for (const QByteArray &text : QByteArrayList{"```\n(;SZ[9])\n```", "Hello\n(;SZ[9])", "> (;SZ[9])",
                                                     "(;SZ[9]PB[J\xfcrgen])", "x = 1, y = 1\no!\n\nx = 2, y = 1\n2o!",
                                                     xgid + '\n' + xgid, xgid + "\nA note", "$$ X .\n$$ ---"})
            QTest::newRow(text) << false;
    }

    void onlyWhatCanBeWrittenBackIsWhole()
    {
        QFETCH(bool, isWhole);
        const Input input(QTest::currentDataTag());
        QCOMPARE(input.error, "");
        QCOMPARE(input.reading.isWhole, isWhole);
    }

    void eachGameHasItsOwnEncoding()
    {
        const QList<std::pair<const char *, QString>> games{
            {"GB2312", "古力"}, {"EUC-KR", "이세돌"}, {"UTF-8", "José"}, {"Shift_JIS", "表"}, {"ISO-8859-1", "Jürgen"}};
        QByteArray file;
        for (const auto &[encoding, name] : games)
            file += QStringEncoder(encoding)(QString("(;PB[%1]CA[%2];B[pd])\n").arg(name, encoding));
        const Input input(file);
        QCOMPARE(input.warnings, QStringList());
        for (qsizetype i = 0; i < games.size(); ++i)
            QCOMPARE(go::GameInfo::of(input.go().games()[i]).black, games[i].second);
    }

    void aBadGameSpoilsNoOtherAndIsKept_data()
    {
        QTest::addColumn<QByteArray>("bad");
        for (const char *game : {"(;GM[2]SZ[8];B[dc])", "(;SZ[9];B[kk](;W[aa])(;W[bb]))", "(;SZ[99])",
                                 "(;SZ[9];[cc];W[dd])", "(;SZ[9];B[aa][bb])"})
            QTest::newRow(game) << QByteArray(game);
    }

    void aBadGameSpoilsNoOtherAndIsKept()
    {
        QFETCH(QByteArray, bad);
        const QByteArray file = "(;SZ[9];B[cc])\n" + bad + "\n(;SZ[9];B[ee])";
        Input input(file);
        QCOMPARE(input.warnings.size(), 1);
        QVERIFY(input.warnings.first().startsWith("2:") && input.warnings.first().contains("game 2"));
        QCOMPARE(input.description(), "Go board, 9 by 9. Moves: 1 black C7.\nGo board, 9 by 9. Moves: 1 black E5.");
        QCOMPARE(Input(file, {{"index", "3"}}).description(), "Go board, 9 by 9. Moves: 1 black E5.");
        QVERIFY(Input(file, {{"index", "2"}}).error.startsWith("2:"));
        QVERIFY(input.as("sgf").contains("\n" + bad + "\n"));
    }

    void aGameThatIsCutShortSwallowsNoOther()
    {
        for (const QByteArray cut : {"(;GM[1]SZ[9];B[aa]\n", "(;GM[1]SZ[9];B[aa]C[cut here\n"}) {
            const QByteArray file = cut + "(;GM[1]SZ[13];B[mm]\n(;GM[1]SZ[9];B[ee])";
            QCOMPARE(Input(file).reading.count, 3);
            QCOMPARE(Input(file, {{"index", "2"}}).description(), "Go board, 13 by 13. Moves: 1 black N1.");
        }
    }

    void aSizeInAVariationStartsNoGame()
    {
        QCOMPARE(Input("(;GM[1]SZ[9]AB[aa](;SZ[9]B[bb])(;B[cc])").reading.count, 1);
    }

    void aCommentMayMentionCodeTags()
    {
        const Input input("#N Mine\n#C posted in [code]x = 1, y = 1[/code] tags\nx = 3, y = 1\n3o!\n");
        QCOMPARE(input.pattern().name, "Mine");
        QVERIFY(input.reading.isWhole);
    }

    void aBlockThatIsCommentedOutStaysHidden()
    {
        const QByteArray hidden = "Text\n\n<!-- draft\n\n```sgf\n(;SZ[9];B[ee])\n```\n\n-->\n";
        QCOMPARE(Input(hidden + "```sgf\n(;SZ[9];B[cc])\n```\n").description(), "Go board, 9 by 9. Moves: 1 black C7.");
        QVERIFY(Input(hidden).error.contains("commented out"));
        for (const QByteArray opening : {"Use `<!--` here.\n", "<!-->\n"})
            QCOMPARE(Input(opening + "```\n3o!\n```\na --> b\n```\n2o!\n```\n").reading.count, 2);
    }

    void aBadMoveInAVariationIsKeptAndIsNoPass()
    {
        Input input("(;SZ[9];B[cc](;W[gg])(;W[gc];B[dundefined];W[aa]))", test::with("variations", {}));
        QCOMPARE(input.warnings.size(), 1);
        QCOMPARE(go::notesOf(input.diagrams().last()), QStringList{"2 unknown"});
        input.given = {};
        QVERIFY(input.as("sgf").contains("B[dundefined]"));
    }

    void aBadPositionSpoilsNoOther()
    {
        const Input input(xgid + "\nXGID=-b--\n" + xgid);
        QCOMPARE(input.reading.count, 3);
        QCOMPARE(input.reading.all.size(), 2);
        QVERIFY(input.warnings.first().startsWith("2:"));
    }

    void aBoardInPlainTextOpens_data()
    {
        QTest::addColumn<QByteArray>("board");
        for (const char *board :
             {"   A B C D E\n 5 . . . . . 5\n 4 . X . . . 4     WHITE (O) has captured 0 stones\n 3 . . +(O). 3\n"
              " 2 . . . . . 2\n 1 . . . . . 1\n   A B C D E\n",
              "Move 2\n    a b c d e\n  +-----------+\n5 | . . . . . |\n4 | . # . . . |\n3 | . . . O . |\n"
              "2 | . . . . . |\n1 | . . . . . |\n  +-----------+\n",
              "5 . . . . .\n4 . X1. . .\n3 . . . O2.\n2 . . . . .\n1 . . . . .\n  A B C D E"})
            QTest::newRow(board) << QByteArray(board);
    }

    void aBoardInPlainTextOpens()
    {
        QFETCH(QByteArray, board);
        QCOMPARE(Input(board).description(), "Go board, 5 by 5. Black stones: B4. White stones: D3.");
        QVERIFY(Input("A B C\n3 . . .\n2 . X .\n").error.contains("row 1 of this board is missing"));
    }

    void commentedDiagramsAreNotRead()
    {
        const QByteArray call = "document.write(POSITION(\"EC_BS\"))";
        const QByteArray page = "<p>See files/*.htm<script><!--\n/* " + call + " */ x = 1 // " + call + "\n" + call
                                + "\n//--></script><!-- <script>" + call + "</script>\n$$ | X .\n$$ +----\n -->";
        QCOMPARE(Input(page).reading.count, 1);
        QCOMPARE(Input("/* " + call + " */\n" + call + " // " + call).reading.count, 1);
    }

    void identifiersOpenFromASentence_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char *text : {"The position id is 4HPwATDgc/ABMA and the match id is cAmmACAAAAAE.",
                                 "With match ID `cAmmACAAAAAE`, try position ID `4HPwATDgc/ABMA`!",
                                 "My IDs were 4HPwATDgc/ABMA and cAmmACAAAAAE, distinguishing nothing conventional."})
            QTest::newRow(text) << QByteArray(text);
    }

    void identifiersOpenFromASentence()
    {
        QFETCH(QByteArray, text);
        const Input input(text);
        QCOMPARE(input.facts()["gnubgId"].toString(), "4HPwATDgc/ABMA:cAmmACAAAAAE");
        QCOMPARE(input.reading.count, 1);
    }

    void backgammonKeepsItsPlayersNames()
    {
        using Names = std::array<QString, 2>;
        static_assert(backgammon::Bottom == 0);
        Input exported(xgid + "\n\nX:Ann Lee   O:Bo\nScore is X:0 O:0 7 pt.(s) match.\n");
        QCOMPARE(backgammonOf(exported).names, (Names{"Ann Lee", "Bo"}));
        QCOMPARE(backgammonOf(Input(exported.as("xml"))).names, (Names{"Ann Lee", "Bo"}));
        QCOMPARE(backgammonOf(Input(QByteArray(xgid).replace(":1:31", ":-1:31") + "\nX:Ann   O:Bo")).names,
                 (Names{"Bo", "Ann"}));
        const Input printed(" Position ID: 4HPwATDgc/ABMA\n Match ID   : cAmmACAAAAAE\n"
                            " +13-14-15-16-17-18------19-20-21-22-23-24-+     O: Bo (Cube: 2)\n"
                            " +12-11-10--9--8--7-------6--5--4--3--2--1-+     X: Ann\n");
        QCOMPARE(backgammonOf(printed).names, (Names{"Ann", "Bo"}));
    }

    void aNodeWithEndlessPropertiesIsRefused()
    {
        QByteArray record = "(;SZ[9]";
        for (int i = 0; i < 2000; ++i)
            record += 'Q' + QByteArray::number(i) + "[x]";
        QVERIFY(Input(record + ')').error.contains(QString("limit of %L1 properties").arg(1000)));
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "ReadingTest.moc"
