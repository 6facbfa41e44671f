#include "core/go/Editing.h"
#include "core/go/formats/Sgf.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using namespace stonecell::go;

namespace {

Cursor open(const QByteArray &record)
{
    return Cursor::resume(test::Input(record).go().games().first());
}

QByteArray written(const GameTree &tree)
{
    return writeSgf({tree}).replace("\n", "").replace("FF[4]GM[1]CA[UTF-8]", "");
}

void editAtRandom(Cursor &cursor)
{
    const QPoint point(test::draw(0, 3), test::draw(0, 3));
    const QList<std::function<void()>> edits{
        [&] { std::ignore = cursor.play({cursor.position().toPlay, point}); },
        [&] { cursor.setStone(point, Stone(test::draw(0, 2))); },
        [&] { cursor.setMark(point, Mark(test::draw(0, 4))); },
        [&] { cursor.setLabel(point, test::drawText(), {test::drawBool(), test::drawBool(), Color::parse(u"#c01")}); },
        [&] { cursor.setStar(point, test::drawBool()); },
        [&] { cursor.erase(point); },
        [&] { cursor.setPlayer(Stone(test::draw(1, 2))); },
        [&] { cursor.setFigure({test::drawText(), test::drawBool()}); },
        [&] { cursor.node = test::drawFrom(cursor.tree.allNodes()); },
        [&] { cursor.showsNumbers = test::drawBool(); },
    };
    test::drawFrom(edits)();
}

} // namespace

class EditingTest : public QObject
{
    Q_OBJECT

private slots:
    void inMidGameAMoveBranchesAndASetUpStoneAddsANode()
    {
        Cursor cursor = open("(;SZ[9];B[aa];W[bb])");
        cursor.node = cursor.tree.root().firstChild;
        QVERIFY(cursor.play({Stone::White, QPoint(2, 2)}));
        cursor.setStone({3, 3}, Stone::Black);
        cursor.setStone({4, 4}, Stone::White);
        QCOMPARE(written(cursor.tree), "(;SZ[9];B[aa](;W[bb])(;W[cc];AB[dd]AW[ee]))");
    }

    void aMoveThatTheRecordHasIsFollowed()
    {
        Cursor cursor = open("(;SZ[9];B[aa]SCAT[figure];W[bb])");
        QVERIFY(cursor.play({Stone::White, QPoint(1, 1)}));
        QCOMPARE(written(cursor.bookmarked()), "(;SZ[9];B[aa];W[bb])");
    }

    void anIllegalMoveSaysWhy()
    {
        Cursor cursor = open("(;SZ[9]AB[bc][cb][cd][ba][ab]AW[cc][db][dd][ec];B[dc])");
        QCOMPARE(cursor.play({Stone::White, QPoint(3, 2)}).error().message, "D7 is occupied");
        QCOMPARE(cursor.play({Stone::White, QPoint(2, 2)}).error().message, "The ko at C7 cannot be retaken at once");
        QCOMPARE(cursor.play({Stone::White, QPoint(0, 0)}).error().message, "A stone at A9 would have no liberties");
    }

    void anOpenEdgeIsALiberty()
    {
        QCOMPARE(open("(;SZ[2]AW[aa]AB[ab];B[ba])").position().board.at({0, 0}), Stone::None);
        QCOMPARE(open("(;SZ[2]SCOPEN[left]AW[aa]AB[ab];B[ba])").position().board.at({0, 0}), Stone::White);
    }

    void erasingPeelsOneLayerAtATime()
    {
        Cursor cursor = open("(;SZ[9]AB[cc:dc]TR[cc])");
        for (const char *expected : {"(;SZ[9]AB[cc:dc])", "(;SZ[9]AB[dc])", "(;SZ[9]AB[dc]SCSTARS[gc][cg][gg][ee])"}) {
            cursor.erase({2, 2});
            QCOMPARE(written(cursor.tree), expected);
        }
    }

    void erasingTheLastMoveTakesItBack()
    {
        Cursor cursor = open("(;SZ[9];B[aa];W[bb])");
        cursor.erase({1, 1});
        QCOMPARE(written(cursor.tree), "(;SZ[9];B[aa])");
    }

    void erasingSparesMarkupThatANumberHides()
    {
        Cursor cursor = open("(;SZ[9]LB[cc:a];B[cc];W[dd])");
        cursor.erase({2, 2});
        QCOMPARE(written(cursor.tree), "(;SZ[9]LB[cc:a];B[cc];W[dd];AE[cc])");
    }

    void resizingLosesNothing()
    {
        Cursor cursor = open("(;SZ[9]LB[fb:x];B[tt])");
        QVERIFY(cursor.resizeBoard({5, 9}).error().message.contains("6 × 2"));
        QVERIFY(cursor.resizeBoard({21, 20}));
        QCOMPARE(written(cursor.tree), "(;SZ[21:20]LB[fb:x];B[])");
    }

    void whateverIsShownSurvivesASave()
    {
        QVERIFY(test::holds([] {
            Cursor cursor = Cursor::newGame({4, 4});
            for (int count = test::draw(1, 25); count > 0; --count)
                editAtRandom(cursor);
            const QByteArray saved = writeSgf({cursor.bookmarked()});
            const Cursor reopened = open(saved);
            const bool isSame =
                reopened.diagram() == cursor.diagram() && reopened.position().toPlay == cursor.position().toPlay;
            return isSame ? QString() : QString(saved);
        }));
    }

    void aPatchIsItsOwnInverse()
    {
        QVERIFY(test::holds([] {
            Cursor cursor = open("(;SZ[4]AB[aa:bb];W[cc](;B[dd])(;B[cd]))");
            const GameTree before = cursor.tree;
            for (int count = test::draw(1, 5); count > 0; --count)
                editAtRandom(cursor);
            GameTree tree = before;
            TreePatch patch(before, cursor.tree);
            patch.swapWith(tree);
            if (written(tree) != written(cursor.tree))
                return QString("redo gave " + written(tree));
            patch.swapWith(tree);
            return written(tree) == written(before) ? QString() : QString("undo gave " + written(tree));
        }));
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "EditingTest.moc"
