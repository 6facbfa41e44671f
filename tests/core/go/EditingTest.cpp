#include "core/go/Description.h"
#include "core/go/FigureEditing.h"
#include "core/go/Region.h"
#include "core/go/TreeLayout.h"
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
        [&] { setFigureSettings(cursor, {test::drawText(), test::drawBool()}); },
        [&] { startFigure(cursor); },
        [&] { joinFigure(cursor); },
        [&] { setFirstNumber(cursor, test::draw(1, 120)); },
        [&] { cropFigure(cursor, {Crop::Kind::Area, QRect::span(point, {1, 2})}); },
        [&] { cursor.setTerritory(point, Stone(test::draw(0, 2))); },
        [&] { cursor.setDimmed(point, test::drawBool()); },
        [&] { cursor.toggleConnector({point, {3, 3}, test::drawBool()}); },
        [&] { cursor.shiftVariation(test::draw(-1, 1)); },
        [&] { cursor.deleteVariation(); },
        [&] { turnBoard(cursor.tree, Turn(test::draw(0, 3))); },
        [&] { pasteRegion(cursor, copyRegion(cursor, {0, 0, 2, 2}), point); },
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
        QVERIFY(resizeBoard(cursor.tree, {5, 9}).error().message.contains("6 × 2"));
        QVERIFY(resizeBoard(cursor.tree, {21, 20}));
        QCOMPARE(written(cursor.tree), "(;SZ[21:20]LB[fb:x];B[])");
    }

    void figuresAreStoredAsOtherEditorsReadThem()
    {
        Cursor cursor = open("(;SZ[9];B[aa];W[bb];B[cc];W[dd];B[ee])");
        splitEvery(cursor.tree, 2);
        cursor.node = cursor.tree.mainLine()[4];
        setFigureSettings(cursor, {"Middle"});
        setFirstNumber(cursor, 1);
        cropFigure(cursor, {Crop::Kind::Area, {0, 0, 5, 4}});
        setWrapsNumbers(cursor.tree, true);
        QCOMPARE(written(cursor.tree),
                 "(;SZ[9]PM[2];B[aa];W[bb];B[cc]FG[257:Middle]MN[1]VW[aa:ed];W[dd];B[ee]FG[]VW[])");

        cropFigure(cursor, {Crop::Kind::WholeBoard});
        joinFigure(cursor);
        setWrapsNumbers(cursor.tree, false);
        QCOMPARE(written(cursor.tree), "(;SZ[9];B[aa];W[bb];B[cc];W[dd];B[ee]FG[]VW[])");
    }

    void variationsChangePlacesAndGo()
    {
        Cursor cursor = open("(;SZ[9](;B[aa])(;B[bb])(;B[cc];W[dd]SCAT[figure]))");
        cursor.shiftVariation(-1);
        QCOMPARE(written(cursor.tree), "(;SZ[9](;B[aa])(;B[cc];W[dd])(;B[bb]))");
        cursor.deleteVariation();
        QCOMPARE(written(cursor.tree), "(;SZ[9](;B[aa])(;B[bb]))");
        QCOMPARE(cursor.node, rootNode);
    }

    void turningMovesEverythingOnTheBoard()
    {
        Cursor cursor = open("(;SZ[4:3]SCOPEN[left]AB[aa:ba]LB[cb:x\\:y]AR[aa:cb]VW[aa:cb];W[dc];B[tt])");
        turnBoard(cursor.tree, Turn::Clockwise);
        QCOMPARE(written(cursor.tree), "(;SZ[3:4]SCOPEN[top]AB[ca:cb]LB[bc:x\\:y]AR[ca:bc]VW[ba:cc];W[ad];B[])");
    }

    void swappingColoursTakesTheNamesAndTheResultAlong()
    {
        Cursor cursor = open("(;SZ[9]PB[One]PW[Two]RE[B+R]AB[aa]PL[W];W[bb]TB[cc])");
        swapColors(cursor.tree);
        QCOMPARE(written(cursor.tree), "(;SZ[9]PW[One]PB[Two]RE[W+R]AW[aa]PL[B];B[bb]TW[cc])");
    }

    void aHandicapReplacesTheLastOne()
    {
        Cursor cursor = Cursor::newGame({19, 19});
        QVERIFY(placeHandicap(cursor.tree, 9) && placeHandicap(cursor.tree, 3));
        QCOMPARE(describe(cursor.diagram()), "Go board, 19 by 19. Black stones: D4, Q4, Q16.");
        QVERIFY(cursor.play({cursor.position().toPlay, QPoint(3, 3)}) && cursor.tree.node(cursor.node).has(u"W"));
        QVERIFY(placeHandicap(cursor.tree, 2).error().message.contains("before the first move"));
    }

    void aRegionTakesItsMarkupAlong()
    {
        Cursor cursor = open("(;SZ[5]AB[aa]AW[ba][ee]TR[aa]LB[bb:q])");
        const auto mirror = [](GameTree &tree) { turnBoard(tree, Turn::MirrorSides); };
        const Diagram region = edited(edited(copyRegion(cursor, {0, 0, 2, 2}), mirror), swapColors);
        clearRegion(cursor, {0, 0, 2, 2});
        pasteRegion(cursor, region, {3, 3});
        QCOMPARE(describe(cursor.diagram()), "Go board, 5 by 5. Black stones: D2. White stones: E1, E2. "
                                             "Marks: letter q at D1; triangle on white stone at E2.");
    }

    void aRegionOfAnyShapeComesBackFromFourTurns()
    {
        // The black stone in the corner has no liberties.
        const Cursor cursor = open("(;SZ[5]AB[aa]AW[ba][ab]TB[cc]CR[aa]LB[bb:q]SCLABEL[bb:bold]AR[aa:cb]LN[ab:cb])");
        const auto turn = [](GameTree &tree) { turnBoard(tree, Turn::Clockwise); };
        for (const QSize size : {QSize(1, 1), QSize(1, 3), QSize(3, 2), QSize(5, 5)}) {
            const Diagram before = copyRegion(cursor, {{}, size});
            Diagram after = edited(before, turn);
            QCOMPARE(after.board().size(), size.transposed());
            for (int count = 1; count < 4; ++count)
                after = edited(after, turn);
            for (const QPoint at : before.visiblePoints())
                QVERIFY(after.at(at) == before.at(at));
            QVERIFY(after.connectors == before.connectors);
        }
    }

    void whatACursorRemembersIsWhatAFreshOneFinds()
    {
        // Longer than a page of the arena, and than the way from one checkpoint to the next.
        const Cursor start = open("(;SZ[4]" + QByteArray(";B[aa];W[ba];B[cc];W[ab];B[];W[dd]").repeated(50) + ")");
        QVERIFY(test::holds([&start] {
            Cursor cursor = start;
            for (int count = test::draw(1, 8); count > 0; --count) {
                editAtRandom(cursor);
                Cursor fresh(cursor.tree, cursor.node);
                fresh.showsNumbers = cursor.showsNumbers;
                const Trail &trail = cursor.trail();
                if (fresh.position().board != cursor.position().board
                    || describe(fresh.diagram()) != describe(cursor.diagram())
                    || trail.positionAfter(trail.last()).board
                           != Cursor(cursor.tree, trail.line().last()).position().board)
                    return QString(written(cursor.tree));
            }
            return QString();
        }));
    }

    void everyNodeOfATreeHasAPlaceOfItsOwn()
    {
        QVERIFY(test::holds([] {
            GameTree tree;
            for (int count = test::draw(0, 40); count > 0; --count)
                tree.addChild(test::draw(0, tree.size() - 1));
            const TreeLayout layout(tree);
            const auto isPlaced = [&](NodeId id) {
                const QPoint fromParent =
                    id == rootNode ? QPoint(1, 0) : layout.placeOf(id) - layout.placeOf(tree.node(id).parent);
                return layout.nodeAt(layout.placeOf(id)) == id && fromParent.x() == 1 && fromParent.y() >= 0;
            };
            return std::ranges::all_of(tree.allNodes(), isPlaced) ? QString() : QString(written(tree));
        }));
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
