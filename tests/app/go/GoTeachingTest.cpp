#include "app/go/TreeView.h"
#include "tests/app/go/GoWindowTest.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>

using namespace stonecell;
using namespace stonecell::go;

class GoTeachingTest : public test::GoWindowTest
{
    Q_OBJECT

    void open(const QByteArray &record) { workspace().open(makeFile("game.sgf", record)); }
    QString beneath() const { return find<QLabel>("captionAndNotes")->text(); }
    TreeView *tree() const { return find<TreeView>("gameTree"); }

    QString titles() const
    {
        QStringList all;
        for (int row = 0; row < games()->count(); ++row)
            all.append(games()->item(row)->text() + (row == games()->currentRow() ? "*" : ""));
        return all.join(' ');
    }

private slots:
    void theTreeNumbersItsMoves()
    {
        open("(;SZ[9];B[aa];AB[ee];B[bb];B[cc])");
        const TreeLayout layout(document().cursor().tree);
        QCOMPARE(layout.moveCountAt(3), 2);
        const QImage picture = tree()->viewport()->grab().toImage();
        const auto stone = [&](NodeId id) {
            return picture.copy({tree()->centreOf(id) - QPoint(5, 5), QSize(10, 10)});
        };
        QVERIFY(stone(1) != stone(3));
    }

    void aForkShowsOnTheBoardAndLeadsOn()
    {
        open("(;SZ[9];B[aa]SCAT[figure](;W[bb])(;W[ff];B[gg]))");
        const QImage picture = board()->grab().toImage();
        const auto lightness = [&](const char *name) {
            return picture.pixelColor((positionOf(name) + QPointF(6, 6)).toPoint()).lightness();
        };
        QVERIFY(lightness("B8") > lightness("D4") + 30 && lightness("F4") > lightness("D4") + 30);
        clickPoints("F4");
        QCOMPARE(find<QLabel>("moveCount")->text(), "Move 2 of 3");
        QVERIFY(!document().isModified());
    }

    void goToMoveAndBackToTheMainLine()
    {
        open("(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ff];W[gg]SCAT[figure])))");
        press(Qt::Key_G);
        find<QInputDialog>("goToMoveDialog")->setIntValue(3);
        find<QInputDialog>("goToMoveDialog")->accept();
        QVERIFY(shown().endsWith("2 black F4."));
        press(Qt::Key_Backspace);
        QCOMPARE(shown(), "Moves: 1 black A9; 2 white B8.");
        QVERIFY(!find<QAction>("backToMainLine")->isEnabled());
    }

    void aMoveTakesASignAndANumberedStoneAMark()
    {
        open("(;SZ[9];B[aa];W[bb];B[cc])");
        press(Qt::Key_Left);
        press(Qt::Key_Question);
        QCOMPARE(beneath(), "White 2? at B8");
        QCOMPARE(tree()->verdictAt(3), Verdict::None);
        click("brilliantMove");
        press(Qt::Key_T);
        clickPoints("A9");
        QVERIFY(shown().endsWith("Marks: triangle on black stone at A9."));
        QVERIFY(saved("game.sgf").contains(";W[bb]TE[2]TR[aa]"));
        click("brilliantMove");
        clickPoints("A9");
        QVERIFY(saved("game.sgf").contains(";W[bb]SCAT"));
    }

    void aCollectionIsAddedToCopiedReorderedAndDeleted()
    {
        open("(;SZ[9]GN[A])");
        click("addGame");
        typeInto("infoGN", "B");
        click("copyGame");
        typeInto("infoGN", "C");
        click("moveGameUp");
        QCOMPARE(titles(), "1. A 2. C* 3. B");
        chooseGame("1. A");
        click("removeGame");
        QCOMPARE(titles(), "1. C* 2. B");
        QVERIFY(saved("game.sgf").endsWith("GN[B])"));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titles(), "1. A 2. B 3. C*");
    }

    void aVariationShowsItsNumberAndItsCropAndCanBeLeftOut()
    {
        open("(;SZ[19];B[dd](;W[pp])(;W[qc])(;W[cq]))");
        press(Qt::Key_Down);
        QCOMPARE(beneath(), "Dia. 1");
        QCOMPARE(document().printedView(), QRect(10, 0, 9, 9));
        click("wholeBoard");
        QCOMPARE(document().printedView(), QRect(0, 0, 19, 19));
        click("cropToAction");
        QCOMPARE(document().printedView(), QRect(10, 0, 9, 9));
        click("leftOut");
        QCOMPARE(beneath(), "Left out");
        QVERIFY(saved("game.sgf").contains(";W[qc]SCOMIT[]"));
        press(Qt::Key_Down);
        QCOMPARE(beneath(), "Dia. 1");
        QVERIFY(!find<QCheckBox>("leftOut")->isChecked());
    }

    void aCaptionIsTypedOnSeveralLines()
    {
        open("(;SZ[9];B[aa])");
        press(Qt::Key_2, Qt::ControlModifier);
        type("One");
        press(Qt::Key_Return);
        type("Two");
        QCOMPARE(document().diagram().caption, "One\nTwo");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(find<QPlainTextEdit>("caption")->toPlainText().isEmpty());
    }
};

QTEST_MAIN(GoTeachingTest)
#include "GoTeachingTest.moc"
