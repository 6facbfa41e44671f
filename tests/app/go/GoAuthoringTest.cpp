#include "app/go/TreeView.h"
#include "tests/app/go/GoWindowTest.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPlainTextEdit>
#include <QTextEdit>

using namespace stonecell;
using namespace stonecell::go;

class GoAuthoringTest : public test::GoWindowTest
{
    Q_OBJECT

    QString spoken() const { return QAccessible::queryAccessibleInterface(board())->text(QAccessible::Name); }

    void moveCursor(Qt::Key key, int times = 1)
    {
        for (int i = 0; i < times; ++i)
            press(key, Qt::ShiftModifier);
    }

private slots:
    void aCommentedGameBecomesAnArticleAndAPdf()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[cc];W[gg](;B[cg];W[gc])(;B[ee]C[Side line]))"));
        press(Qt::Key_Left);
        press(Qt::Key_F);
        typeInto("caption", "The end");
        typeInto("firstNumber", "1");
        typeInto("infoPB", "Kuro");
        press(Qt::Key_1, Qt::ControlModifier);
        type("Calm <b>");
        QVERIFY(saved("game.sgf").contains("PB[Kuro];B[cc];W[gg](;B[cg]FG[257:The end]MN[1]C[Calm <b>]"));

        click("publish");
        choose("publishChoice", "Article with");
        QTRY_VERIFY(find<QLabel>("publishSummary")->text().contains("3 figures"));
        const QString page = find<QPlainTextEdit>("publishText")->toPlainText();
        for (const char *text :
             {"Kuro", "Figure 1 (1–2)", "The end", "Calm &lt;b&gt;", "(instead of Black 1)", "Side line"})
            QVERIFY2(page.contains(text), text);

        choose("publishFormat", "PDF");
        willChooseFile(path("game"));
        click("publishSave");
        QVERIFY(contentOf("game.pdf").startsWith("%PDF-"));
    }

    void aWideForkListsTheVariationsNearby()
    {
        workspace().open(makeFile("wide.sgf", "(;SZ[9]" + QByteArray("(;B[cc])").repeated(5000) + ')'));
        auto *list = find<QComboBox>("variations");
        const int listed = list->count();
        QVERIFY(listed < 1000);
        choose("variations", QString("%1/5000").arg(listed));
        press(Qt::Key_Down);
        QCOMPARE(list->currentText(), QString("%1/5000 C7").arg(listed + 1));
    }

    void aProblemStartsWhereTheEditorIs()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[aa];W[bb];B[cc];W[dd])"));
        press(Qt::Key_Left);
        click("publish");
        choose("publishChoice", "Problem");
        QTRY_VERIFY(find<QPlainTextEdit>("publishText")->toPlainText().contains("White to play"));
        QVERIFY(find<QPlainTextEdit>("publishText")
                    ->toPlainText()
                    .contains(">Go board, 9 by 9. Black stones: A9, C7. White stones: B8.<"));
    }

    void thePreviewHasThePagesFiguresAndWords()
    {
        workspace().open(
            makeFile("games.sgf", "(;SZ[9]GN[One]FG[1:Opening];B[aa]C[Low.];W[bb]FG[1:Fight])(;SZ[9]GN[Two])"));
        click("publish");
        const auto shown = [this] {
            return find<QTextEdit>("publishPicture")->toPlainText().replace(QChar(0xfffc), '#').simplified();
        };
        choose("publishChoice", "Article");
        QTRY_COMPARE(shown(), "Go games One # Opening Black 1 Low. # Fight Two #");
        choose("publishChoice", "Only the current one");
        QTRY_COMPARE(shown(), "One # Opening Black 1 Low. # Fight");
    }

    void anUnreadableGameSurvivesEditingAndSaving()
    {
        workspace().open(makeFile("games.sgf", "(;SZ[9])(;GM[2];B[dc])"));
        clickPoints("A1");
        document().showGame(1);
        clickPoints("A1");
        QCOMPARE(document().undoStack().count(), 1);
        QVERIFY(saved("games.sgf").endsWith("AB[ai])(;GM[2];B[dc])"));
    }

    void thePrintPreviewCountsItsPages()
    {
        workspace().open("sample:ear-reddening");
        press(Qt::Key_P, Qt::ControlModifier);
        QTRY_COMPARE(find<QLabel>("printSummary")->text(), "One page");
        choose("publishChoice", "Figures of 50");
        QTRY_COMPARE(find<QLabel>("printSummary")->text(), "2 pages");
        choose("publishChoice", "Every figure");
        choose("publishChoice", "Replay");
        QTRY_VERIFY(find<QLabel>("printSummary")->text().contains("--replay does not apply to Go written as pdf"));
    }

    void theStripFollowsTheFiguresAndLeadsToThem()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[aa];W[bb];B[cc];W[dd])"));
        const auto *strip = find<QListView>("figures");
        const auto thumbnail = [strip] {
            return strip->model()->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().toImage();
        };
        QTRY_VERIFY(thumbnail().pixelColor(52, 52).alpha() > 0);
        const QImage whole = thumbnail();
        press(Qt::Key_Left);
        click("startFigure");
        QTRY_COMPARE(strip->model()->index(1, 0).data().toString(), "2 (3–4)");
        QTRY_VERIFY(thumbnail() != whole);

        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                          strip->visualRect(strip->model()->index(0, 0)).center());
        QCOMPARE(shown(), "Moves: 1 black A9; 2 white B8.");
        press(Qt::Key_End);
        press(Qt::Key_F, Qt::ShiftModifier);
        QTRY_COMPARE(strip->model()->rowCount(), 1);
        QCOMPARE(document().position().moveCount, 4);
    }

    void theTreeLeadsToAnyNode()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[aa](;W[bb])(;W[cc])(;W[dd]))"));
        const auto *tree = find<TreeView>("gameTree");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->centreOf(4));
        QCOMPARE(shown(), "Black stones: A9. Moves: 1 white D6.");
        press(Qt::Key_Up, Qt::AltModifier);
        press(Qt::Key_Down);
        press(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(saved("game.sgf").endsWith("SCAT[figure](;W[bb])(;W[dd]))"));
    }

    void draggingCropsOneFigure()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[aa];W[bb]FG[])"));
        press(Qt::Key_K);
        drag(board(), positionOf("D5"), positionOf("A9") - QPointF(200, 200));
        QCOMPARE(document().diagram().view, QRect(0, 0, 4, 5));
        drag(board(), positionOf("A9"), positionOf("F3"));
        QCOMPARE(document().diagram().view, QRect(0, 0, 6, 7));
        press(Qt::Key_Right);
        QCOMPARE(document().diagram().view, QRect(0, 0, 9, 9));
    }

    void aSelectionFloatsOverWhatItPasses()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9]AB[aa][ba]AW[ca]TR[aa])"));
        press(Qt::Key_V);
        drag(board(), positionOf("A9"), positionOf("B9"));
        press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(shown(), "Black stones: B9, C9. Marks: triangle on black stone at B9.");
        drag(board(), positionOf("B9"), positionOf("E5"));
        press(Qt::Key_X, Qt::ShiftModifier);
        QCOMPARE(shown(), "Black stones: E5, F5. White stones: C9. Marks: triangle on black stone at F5.");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!window().isWindowModified());
    }

    void aSelectionIsCutAndPastedIntoAnotherGame()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9]AB[aa]AW[ba])"));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(shown().isEmpty());
        find<QAction>("addGame")->trigger();
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_W, Qt::ShiftModifier);
        QCOMPARE(shown(), "Black stones: B9. White stones: A9.");
        QCOMPARE(games()->count(), 2);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(games()->count(), 1);
    }

    void theKeyboardAloneEditsAndIsSpoken()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        press(Qt::Key_M);
        moveCursor(Qt::Key_Left, 2);
        QCOMPARE(spoken(), "D5, empty point. Go board");
        press(Qt::Key_Space);
        QCOMPARE(spoken(), "Black 1 at D5. D5, black stone, move 1. Go board");
        press(Qt::Key_Space);
        QTRY_VERIFY(spoken().startsWith("D5 is occupied"));

        press(Qt::Key_R);
        press(Qt::Key_Space);
        moveCursor(Qt::Key_Up, 2);
        press(Qt::Key_Space);
        press(Qt::Key_L);
        press(Qt::Key_Return);
        type("a b");
        press(Qt::Key_Return);
        moveCursor(Qt::Key_Right);
        press(Qt::Key_Y);
        press(Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(shown(), "Moves: 1 black D5. Marks: label a b at D7; white territory at E7; arrow from D5 to D7.");
    }

    void aBoardPaintedInPartsLooksAsOnePaintedWhole()
    {
        const QByteArray record = "(;SZ[9];B[aa];W[ba];B[ee]AR[ee:hh];W[ab]LB[ii:wide]DD[cc:dd];B[ff])";
        workspace().open(makeFile("stepped.sgf", record));
        for (const Qt::Key key :
             {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}) {
            press(key);
            board()->repaint();
        }
        const QImage stepped = board()->grab().toImage();
        workspace().open(makeFile("fresh.sgf", record));
        QCoreApplication::processEvents();
        QCOMPARE(board()->grab().toImage(), stepped);
    }

    void aMenusLettersAreNotTheBoardsKeys()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[aa])"));
        press(Qt::Key_F, Qt::AltModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(window().windowHandle(), Qt::Key_P);
        QVERIFY(!window().isWindowModified());
        QVERIFY(find<QLabel>("printSummary")->isVisible());
    }

    void theBoardTurnsAndTakesAHandicap()
    {
        click("new-go");
        typeInto("handicap", "2");
        click("rotateRight");
        QCOMPARE(shown(), "Black stones: D16, Q4.");
        QCOMPARE(find<QLabel>("editorStatus")->text(), "White to play");
    }
};

QTEST_MAIN(GoAuthoringTest)
#include "GoAuthoringTest.moc"
