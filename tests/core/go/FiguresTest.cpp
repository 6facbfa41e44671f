#include "core/go/Coordinates.h"
#include "core/go/Description.h"
#include "core/go/Notes.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using test::Input;
using test::with;

namespace {

constexpr auto koFight = "(;SZ[9]AB[bc][cb][cd]AW[cc][db][dd][ec];B[dc];W[hh];B[hg];W[cc];B[bh];W[bg];B[dc])";

}

class FiguresTest : public QObject
{
    Q_OBJECT

private slots:
    void describesInTheWordingOfModuleGoban_data()
    {
        QTest::addColumn<QString>("description");
        QTest::newRow("(;)") << "Go board, 19 by 19, empty.";
        QTest::newRow("(;SZ[7:11]AB[ga][ak]AW[bb])") << "Go board, 7 by 11. Black stones: A1, G11. White stones: B10.";
        QTest::newRow("(;SZ[9];B[ii];W[aa])") << "Go board, 9 by 9. Moves: 1 black J1; 2 white A9.";
        QTest::newRow("(;SZ[9]AW[ai]SQ[ai]LB[bi:A][ci:12]MA[di]CR[ei]AR[aa:bb])")
            << "Go board, 9 by 9. White stones: A1. Marks: square on white stone at A1; letter A at B1; label 12 at C1; "
               "X at D1; circle at E1; arrow from A9 to B8.";
        QTest::newRow("(;SZ[52]AB[Za][za])") << "Go board, 52 by 52. Black stones: AA52, BB52.";
        QTest::newRow("(;SZ[1]AB[aa])") << "Go board, 1 by 1. Black stones: A1.";
    }

    void describesInTheWordingOfModuleGoban() { QTEST(Input(QTest::currentDataTag()).description(), "description"); }

    void everyColumnNameReadsBack()
    {
        for (int column = 0; column < 52; ++column)
            QCOMPARE(go::parsePointName(go::pointName({column, 3}, 52), 52).value(), QPoint(column, 3));
        QVERIFY(!go::parsePointName(u"I5", 19));
    }

    void capturedStonesStayAndReplaysBecomeNotes()
    {
        const go::Diagram figure = Input(koFight).diagram();
        QCOMPARE(go::notesOf(figure), QStringList({"4 at a", "7 at 1"}));
        QCOMPARE(figure.at({3, 2}).number.value(), 1);
        QCOMPARE(figure.at({2, 2}).stone, go::Stone::White);
        QCOMPARE(figure.at({2, 2}).label, "a");
    }

    void notesNameOnlyWhatTheFigureShows()
    {
        const go::Diagram figure = Input(koFight, with("moves", "4-7")).diagram();
        QCOMPARE(go::notesOf(figure), QStringList{"7 at a"});
        QCOMPARE(figure.at({2, 2}).number.value(), 4);
        QCOMPARE(figure.at({3, 2}).label, "a");
        QCOMPARE(go::notesOf(Input(koFight, with("crop", "A5:F9")).diagram()),
                 QStringList({"2, 3, 5, 6 elsewhere", "4 at a", "7 at 1"}));
    }

    void aPositionHasNoCapturedStones()
    {
        QCOMPARE(Input(koFight, with("at", "end")).description(),
                 "Go board, 9 by 9. Black stones: B2, B7, C6, C8, D7, H3. White stones: B3, D6, D8, E7, H2.");
        QCOMPARE(Input("(;SZ[3]AW[ab][ba];B[aa])", with("at", "1")).description(),
                 "Go board, 3 by 3. White stones: A2, B3.");
    }

    void passesUseUpANumber()
    {
        const go::Diagram figure = Input("(;SZ[9];B[];W[aa];B[tt])").diagram();
        QCOMPARE(go::notesOf(figure), QStringList{"1, 3 pass"});
        QCOMPARE(figure.at({0, 0}).number.value(), 2);
    }

    void markupShowsBesideNumbersButNotOverThem()
    {
        QCOMPARE(Input("(;SZ[9];B[cc]CR[cc];W[dd]LB[ee:a]TR[ff])").description(),
                 "Go board, 9 by 9. Moves: 1 black C7; 2 white D6. Marks: letter a at E5; triangle at F4.");
    }

    void theRecordCutsAndNumbersItsOwnFigures()
    {
        const QList<go::Diagram> figures = Input("(;SZ[9]PM[2];B[aa];W[bb];B[cc]FG[0:Later]MN[148];W[dd])").diagrams();
        QCOMPARE(figures.size(), 2);
        QCOMPARE(figures[0].caption, "Figure 1 (1–2)");
        QCOMPARE(figures[1].caption, "Later");
        QCOMPARE(go::describe(figures[1]),
                 "Go board, 9 by 9. Black stones: A9. White stones: B8. Moves: 48 black C7; 49 white D6.");
        QCOMPARE(Input(koFight, with("figures", "3")).diagrams().size(), 3);
    }

    void aViewKeepsTheBoardsCoordinates()
    {
        const Input input("(;VW[pa:se]AB[qb])");
        QCOMPARE(input.description(), "Go board, 4 by 5. Black stones: R18.");
        QCOMPARE(input.diagram().edges(), Qt::TopEdge | Qt::RightEdge);
        QCOMPARE(Input("(;AB[qb][oc])", with("crop", "auto")).diagram().view, QRect(13, 0, 6, 4));
    }

    void starPointsFollowCustom()
    {
        const auto count = [](const QByteArray &size) {
            const go::Diagram diagram = Input("(;SZ[" + size + "])").diagram();
            return std::ranges::count_if(diagram.visiblePoints(), [&](QPoint at) { return diagram.at(at).isStar; });
        };
        QCOMPARE(count("19"), 9);
        QCOMPARE(count("13"), 5);
        QCOMPARE(count("9"), 5);
        QCOMPARE(count("4"), 0);
    }
};

QTEST_GUILESS_MAIN(FiguresTest)
#include "FiguresTest.moc"
