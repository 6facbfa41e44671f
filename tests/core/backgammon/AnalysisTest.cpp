#include "core/backgammon/publish/AnalysisTable.h"
#include "core/backgammon/publish/BackgammonContent.h"
#include "core/io/Files.h"
#include "tests/support/Reading.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace stonecell;
using backgammon::Diagram;
using test::Input;

namespace {

const QByteArray entering = "XGID=-a-BBBCB----bB---c-db-b-AA:0:0:1:21:0:2:0:7:10\n";
const QByteArray doubling = "XGID=-a-BBBCB----bC---c-db-b-A-:0:0:1:00:0:2:0:7:10\n";

const QByteArray twoMoves = entering + R"(
X:Spieler 1   O:Spieler 2
Punktzahl ist  X:0 O:2 7 Pkt (e) match.
 +13-14-15-16-17-18------19-20-21-22-23-24-+
 | X           O    |   | O  O     O     X |
Pip count  X: 131  O: 114 X-O: 0-2/7
Dopplerwürfel: 1
X zu spielen 21

    1. Rollout¹    Bar/23 24/23                 eq:+0,494
      Spieler: 67,80% (G:0,10% B:0,00%)
      Gegner:  32,20% (G:8,40% B:0,50%)
      Konfidenz: ±0,004 (+0,490..+0,498) - [100,0%]

    2. 3-Züge      Bar/24 13/11                 eq:+0,400 (-0,094)
      Spieler: 65,10% (G:0,00% B:0,00%)
      Gegner:  34,90% (G:10,40% B:1,00%)

eXtreme Gammon Version: 2.10, MET: Kazaross XG2
)";

QByteArray cube(const QByteArray &noDouble, const QByteArray &take, const QByteArray &pass)
{
    return doubling + "No double: " + noDouble + "\nDouble/Take: " + take + "\nDouble/Pass: " + pass + '\n';
}

QByteArray fromGnubg(const QString &name)
{
    return readFile("core/backgammon/gnubg/" + name + ".txt").value();
}

Diagram diagramOf(const Input &input)
{
    return dynamic_cast<const BackgammonContent &>(input.content()).diagram();
}

/// Its caption, then each row.
QStringList tableOf(const Input &input)
{
    const Diagram diagram = diagramOf(input);
    if (!diagram.analysis)
        return {};
    const Table table = backgammon::analysisTable(diagram);
    QStringList lines{table.caption};
    for (const QStringList &cells : table.rows)
        lines.append(cells.join('|').replace('\n', ' '));
    return lines;
}

Page pageOf(const Input &input, const QString &format, Warnings &warnings)
{
    return input.content().page(input.in(format).options, warnings, {}).value();
}

const Blocks &inside(const Blocks &blocks)
{
    return std::get<Group>(blocks.front()).blocks;
}

qsizetype arrowsIn(const Figure &figure, int frame)
{
    return std::ranges::count(figure.elements(frame, 30).children.last().children, "arrow", &Element::type);
}

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private slots:
    void anExportIsReadWholeAndSaved_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("start");
        const QStringList moves{"Best move: Bar/23 24/23",
                                "Bar/23 24/23 Rollout|+0.494|67.80% 0.10 · 0.00|32.20% 8.40 · 0.50",
                                "Bar/24 13/11 3-ply|+0.400 -0.094|65.10% 0.00 · 0.00|34.90% 10.40 · 1.00"};
        QTest::newRow("German, with commas") << twoMoves << moves;
        QTest::newRow("with its spaces squeezed")
            << QString(twoMoves).replace(QRegularExpression(" +"), "\u00a0").toUtf8() << moves;
        QTest::newRow("from Windows") << QByteArray(twoMoves).replace('\n', "\r\n") << moves;
        QTest::newRow("another word for the bar") << entering + "1. 2-plis Barre/24 6/4 éq:−0.100"
                                                  << QStringList{"Best move: bar/24 6/4", "bar/24 6/4 2-ply|-0.100|"};
        QTest::newRow("repeats and chains")
            << QByteArray("XGID=-a---aE-C---eE--ac-d----B-:0:0:1:44:0:0:0:7:10\n"
                          "1. XG Roller++ 13/5*(2) eq:+0.300\n2. Book 13/5*/1* 24/20 eq:+0.250")
            << QStringList{"Best move: 13/5*(2)", "13/5*(2) XG Roller++|+0.300|",
                           "13/5*/1* 24/20 Opening book|+0.250|-0.050"};
        QTest::newRow("no move") << QByteArray(entering).replace(":21:", ":66:") + "1. 4-ply Cannot Move eq:-0.250"
                                 << QStringList{"Best move: Cannot move", "Cannot move 4-ply|-0.250|"};
        QTest::newRow("Japanese, too good")
            << QByteArray(doubling).replace(":0:0:1:", ":1:1:1:")
                   + "ノーリダブル:  +1.100\nリダブル/テイク: +1.900 (+0.800)\nリダブル/パス: +1.000 (-0.100)\n"
                     "ベストキューブアクション：トゥーグッド / パス\n"
            << QStringList{"Best cube action: Too good to redouble, pass", "No redouble|+1.100|"};
        QTest::newRow("a rollout of the cube")
            << doubling
                   + "Analyzed in Rollout\nNo double\n Player Winning Chances: 75.40% (G:0.00% B:0.00%)\n"
                     " Opponent Winning Chances: 24.60% (G:4.90% B:0.00%)\nDouble/Take\n"
                     " Player Winning Chances: 71.20% (G:0.00% B:0.00%)\n"
                     " Opponent Winning Chances: 28.80% (G:4.20% B:0.00%)\nCubeful Equities:\nNo double: +0.794\n"
                     "Double/Take: +0.560 (-0.234)\nDouble/Pass: +1.000 (+0.206)\nBest Cube action: No double / Take\n"
                     "Rollout:\n648 Games rolled with Variance Reduction.\nConfidence Double: ± 0.013 (+0.547..+0.573)"
            << QStringList{"Best cube action: No double, take",
                           "No double|+0.794|75.40% 0.00 · 0.00|24.60% 4.90 · 0.00",
                           "Double, take|+0.560 -0.234|71.20% 0.00 · 0.00|28.80% 4.20 · 0.00"};
        QTest::newRow("a beaver") << cube("+0.099", "-0.342", "+1.000").replace("Take", "Beaver")
                                  << QStringList{"Best cube action: No double, beaver", "No double|+0.099|",
                                                 "Double, beaver|-0.342|-0.441"};
        QTest::newRow("a tie") << cube("+0.700 (+0.000)", "+0.700", "+1.000 (+0.300)")
                               << QStringList{"Best cube action: Double, take"};
        QTest::newRow("for the taker") << cube("-0.600", "-0.800", "-1.000")
                                       << QStringList{"Best cube action: Double, take", "No double|-0.600|+0.200"};
        QTest::newRow("gnubg, bearing off")
            << fromGnubg("off")
            << QStringList{"Best move: 6/off 4/1 3/off",
                           "6/off 4/1 3/off 0-ply|+0.865|77.6% 0.0 · 0.0|22.4% 0.0 · 0.0"};
        QTest::newRow("gnubg, the taker's chances")
            << fromGnubg("take-mwc")
            << QStringList{"Best cube action: Redouble, pass", "No redouble|24.92%|+1.13%",
                           "Redouble, take|22.98%|-0.81%", "Redouble, pass|23.79%|"};
        QTest::newRow("gnubg, the taker's equities")
            << fromGnubg("take") << QStringList{"Best cube action: Redouble, pass", "No redouble|-0.913|+0.087"};
        QTest::newRow("gnubg, the cube and then the move") << fromGnubg("both") << QStringList{"Best move: 24/13"};
        QTest::newRow("gnubg, moves rolled out")
            << fromGnubg("moves-rollout-mwc")
            << QStringList{"Best move: bar/24 13/11", "bar/24 13/11 Rollout|39.82%|66.1% 0.0 · 0.0|33.9% 11.0 · 1.1"};
        QTest::newRow("gnubg, the cube rolled out")
            << fromGnubg("cube-rollout")
            << QStringList{"Best cube action: Redouble, pass",
                           "No redouble|+0.922 -0.078|76.7% 0.0 · 0.0|23.3% 5.2 · 0.2",
                           "Redouble, take|+1.012 +0.012|75.7% 0.0 · 0.0|24.3% 5.0 · 0.2"};
    }

    void anExportIsReadWholeAndSaved()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, start);
        Input input(text);
        QCOMPARE(input.warnings, QStringList());
        QCOMPARE(tableOf(input).mid(0, start.size()), start);
        const Input saved(input.as("xgid"));
        QCOMPARE(saved.warnings, QStringList());
        QVERIFY(saved.reading.isWhole && diagramOf(saved) == diagramOf(input));
    }

    void whatIsNotUnderstoodIsLeftOutWithAWarning_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<int>("rows");
        const auto changed = [](const char *from, const char *to) { return QByteArray(twoMoves).replace(from, to); };
        QTest::newRow("no such chequer") << changed("13/11", "12/10") << "16:5: a move of the analysis" << 1;
        QTest::newRow("another roll") << changed("13/11", "13/8") << "16:5: a move of the analysis" << 1;
        QTest::newRow("a held point") << changed("Bar/24 13/11", "Bar/22") << "16:5: a move of the analysis" << 1;
        QTest::newRow("cut short") << twoMoves.left(twoMoves.indexOf("00 (-0,094")) << "16:5: a move of" << 1;
        QTest::newRow("no equity") << changed("eq:+0,400", "?") << "16:5: figures that are not understood" << 1;
        QTest::newRow("impossible chances") << changed("65,10", "55,10") << "17:7: figures that are not" << 2;
        QTest::newRow("twice") << twoMoves + "1. 1-ply bar/23 6/5 eq:+0.100" << "21:1: a second list" << 2;
        QTest::newRow("a move that is possible")
            << entering + "1. 2-ply Cannot move eq:+0.100" << "2:1: a move of" << 0;
        QTest::newRow("two actions") << doubling + "No double: +0.500\nDouble/Take: +0.400" << "2:1: figures that" << 0;
        QTest::newRow("a lost sign") << cube("+0.500", "0.400 (-0.900)", "+1.000") << "2:1: a cube decision" << 0;
        QTest::newRow("another verdict") << cube("+0.500", "+0.600", "+1.000") + "Best Cube action: Double / Pass"
                                         << "2:1: a cube decision is left out: its verdict" << 0;
        QTest::newRow("after another board")
            << doubling + "Position ID: 4HPwATDgc/ABMA\n" + cube("+0.500", "+0.600", "+1.000").mid(doubling.size())
            << "3:1: figures that" << 0;
        QTest::newRow("before its position")
            << QByteArray("1. Cubeful 0-ply 8/5 6/5 Eq.: +0.316\n4HPwATDgc/ABMA:cInlACAAAAAE") << "1:1: figures before"
            << 0;
    }

    void whatIsNotUnderstoodIsLeftOutWithAWarning()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, warning);
        QFETCH(int, rows);
        const Input input(text);
        QCOMPARE(input.warnings.value(0).left(warning.size()), warning);
        QCOMPARE(tableOf(input).mid(1).size(), rows);
        QVERIFY(!input.reading.isWhole);
    }

    void eachPositionOfAFileKeepsItsOwn()
    {
        const QByteArray text = twoMoves + doubling + cube("+0.500", "+0.600", "+1.000");
        QCOMPARE(tableOf(Input(text, {{"index", "1"}})).size(), 3);
        QCOMPARE(tableOf(Input(text, {{"index", "2"}})).size(), 0);
        QCOMPARE(tableOf(Input(text, {{"index", "3"}})).size(), 4);
        const Input second(fromGnubg("off") + fromGnubg("take"), {{"index", "2"}});
        QCOMPARE(tableOf(second), tableOf(Input(fromGnubg("take"))));
    }

    void aRollThatOnlyTheAnalysisTellsOfIsThePositions()
    {
        const Diagram diagram = diagramOf(Input(fromGnubg("both")));
        QCOMPARE(diagram.position.dice, (std::array{6, 5}));
        QCOMPARE(backgammon::analysisTable(diagram).notes[0], "Best cube action before the roll: Redouble, pass.");
    }

    void theTableSaysWhoseTheFiguresAre()
    {
        const QStringList notes = backgammon::analysisTable(diagramOf(Input(fromGnubg("take")))).notes;
        QCOMPARE(notes.mid(0, 2),
                 QStringList({"The figures are for Ann.", "Ann wins 23.3% (gammon 5.3%, backgammon 0.2%)."}));
        QCOMPARE(backgammon::analysisTable(diagramOf(Input(twoMoves))).header[2], "Player 1 wins\ngammon · bg");
    }

    void theFactsAndTheDescriptionGiveIt()
    {
        const QJsonValue analysis = Input(twoMoves).facts().value("analysis");
        QCOMPARE(analysis["program"], "eXtreme Gammon");
        QCOMPARE(analysis["moves"][1]["error"], -0.094);
        QCOMPARE(analysis["moves"][1]["opponent"]["gammon"], 10.4);
        QCOMPARE(Input(fromGnubg("take-mwc")).facts().value("analysis")["cube"]["take"]["mwc"], 22.98);
        QVERIFY(Input(twoMoves).description().contains("Bar/24 13/11: 3-ply, Equity +0.400, Error -0.094"));
        QVERIFY(!Input(twoMoves, {{"no-analysis", ""}}).facts().contains("analysis"));
    }

    void formatsWithoutAPlaceForItWarn()
    {
        for (const char *format : {"gnubg", "xml"}) {
            Input input(cube("+0.500", "+0.600", "+1.000"));
            input.as(format);
            QVERIFY(input.warnings.value(0).contains("no place for the analysis"));
        }
        Warnings warnings;
        pageOf(Input(twoMoves), "html", warnings);
        QVERIFY(warnings.isEmpty());
        pageOf(Input(twoMoves), "svg", warnings);
        QCOMPARE(warnings.list().size(), 1);
    }

    void theAuthorsArrowsAreTheChosenRow()
    {
        Warnings warnings;
        const Page known = pageOf(Input(twoMoves + "Arrows: 13/11 bar/24"), "html", warnings);
        QCOMPARE(std::get<Table>(inside(known.blocks)[1]).chosenRow, 1);
        const Page other = pageOf(Input(twoMoves + "Arrows: 6/5"), "html", warnings);
        const auto &table = std::get<Table>(inside(other.blocks)[1]);
        QCOMPARE(table.rows.value(table.chosenRow).value(0), "6/5\nAs drawn");
        QCOMPARE(arrowsIn(*figuresOf(other).first(), 2), 2);
        QCOMPARE(arrowsIn(*figuresOf(other).first(), 3), 1);
    }

    void aProblemGivesNothingAway()
    {
        const Input input(twoMoves + "Arrows: bar/23 24/23", {{"problem", ""}});
        QCOMPARE(input.description(), Input(twoMoves, {{"no-analysis", ""}}).description());
        for (const char *format : {"html", "pdf", "png"}) {
            Warnings warnings;
            const Page page = pageOf(input, format, warnings);
            QVERIFY(warnings.isEmpty());
            QCOMPARE(figuresOf(page).first()->description, input.description());
            QCOMPARE(arrowsIn(*figuresOf(page).first(), 0), 0);
        }
    }

    void onPaperTheAnswerHasTheBestMoveOnItsOwnBoard()
    {
        Warnings warnings;
        const Page page = pageOf(Input(twoMoves, {{"problem", ""}}), "pdf", warnings);
        const Blocks &answer = std::get<Fold>(inside(inside(page.blocks))[1]).blocks;
        QCOMPARE(arrowsIn(std::get<Figure>(answer[0]), 0), 2);
        QVERIFY(!std::get<Table>(answer[1]).choosesFrames);
    }

    void aPositionRemembersItsLanguage()
    {
        for (const QString &code : Language::codes()) {
            const Input saved(Input(doubling, {{"language", code}}).as("xgid"));
            QCOMPARE(saved.content().language({}), Language::of(code).codeToStore());
        }
        QVERIFY(Input(doubling + "Language: tlh").warnings.value(0).contains("no language"));
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "AnalysisTest.moc"
