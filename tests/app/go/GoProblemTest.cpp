#include "app/go/TreeView.h"
#include "app/go/TryBoard.h"
#include "core/go/ProblemEditing.h"
#include "tests/app/go/GoWindowTest.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStatusBar>

using namespace stonecell;
using namespace stonecell::go;

namespace {

/// B9 takes a stone and is right. E5 is answered at B9.
const QByteArray problem = "(;SZ[9]AB[ab]AW[aa]C[Black to play]"
                           "(;B[ba];W[cc]TR[cc]C[Now what?];B[dd]C[Correct!])(;B[ee]C[Slow.];W[ba]C[White escapes.]))";

} // namespace

class GoProblemTest : public test::GoWindowTest
{
    Q_OBJECT

    void open(const QByteArray &record) { workspace().open(makeFile("problem.sgf", record)); }
    Verdict verdict() const { return find<TreeView>("gameTree")->verdictAt(document().cursor().trail().line().last()); }
    QString message() const { return window().statusBar()->currentMessage(); }

    TryBoard *tryBoard() const { return find<TryBoard>("tryBoard"); }
    QString tried() const { return tryBoard()->accessibleDescription().section("9 by 9. ", 1); }
    QString state() const { return find<QLabel>("tryState")->text(); }
    QString comment() const { return find<QPlainTextEdit>("tryComment")->toPlainText(); }

    void startTrying()
    {
        press(Qt::Key_Q);
        QVERIFY(QTest::qWaitForWindowActive(tryBoard()->window()));
    }

    void tryPoint(const QString &name)
    {
        QTest::mouseClick(tryBoard(), Qt::LeftButton, {},
                          tryBoard()->cellRect(parsePointName(name, 9).value()).center().toPoint());
    }

private slots:
    void oneKeyCyclesALineFromAnywhereAlongIt()
    {
        open("(;SZ[9]AW[aa](;B[ba];W[cc];B[dd]DO[])(;B[ee]))");
        press(Qt::Key_Left);
        press(Qt::Key_J);
        QCOMPARE(verdict(), Verdict::Right);
        QCOMPARE(message(), "This line is marked right");
        QVERIFY(saved("problem.sgf").contains(";B[dd]TE[1])(;B[ee])"));
        press(Qt::Key_J);
        QCOMPARE(verdict(), Verdict::Wrong);
        QVERIFY(saved("problem.sgf").contains(";B[dd]BM[1])"));
        press(Qt::Key_J);
        QCOMPARE(verdict(), Verdict::None);
        QVERIFY(saved("problem.sgf").contains(";B[dd])"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(verdict(), Verdict::Wrong);
    }

    void aLineThatEndsWithTheReplyIsJudgedByItsPosition()
    {
        open("(;SZ[9]AB[aa];W[ba];B[cc])");
        press(Qt::Key_J);
        QCOMPARE(verdict(), Verdict::Right);
        QVERIFY(saved("problem.sgf").contains(";B[cc]GW[1])"));
        press(Qt::Key_J);
        QCOMPARE(verdict(), Verdict::Wrong);
        QVERIFY(saved("problem.sgf").contains(";B[cc]GB[1])"));
    }

    void aMarkOverrulesTheWordsOfAComment()
    {
        open(problem);
        QCOMPARE(verdict(), Verdict::Right);
        press(Qt::Key_End);
        find<QAction>("markWrong")->trigger();
        QCOMPARE(verdict(), Verdict::Wrong);
        QVERIFY(find<TreeView>("gameTree")->accessibleName().contains("wrong"));
        press(Qt::Key_J);
        QCOMPARE(verdict(), Verdict::Right);
        QVERIFY(message().contains("unmarked, but the rest of the record makes it right"));
    }

    void aMarkDoesNotHandTheProblemToTheOtherPlayer()
    {
        open("(;SZ[9]AW[aa];B[ba](;W[cc])(;W[dd]))");
        for (const Verdict expected : {Verdict::Right, Verdict::Wrong}) {
            press(Qt::Key_J);
            QCOMPARE(verdict(), expected);
            QCOMPARE(problemStart(document().cursor().tree), rootNode);
        }
    }

    void aGameHasOneStartAndKeepsIt()
    {
        open("(;SZ[9];B[aa];W[bb];B[cc];W[dd])");
        for (int i = 0; i < 3; ++i) {
            press(Qt::Key_Left);
            press(Qt::Key_J, Qt::ShiftModifier);
        }
        QVERIFY(find<QAction>("problemStart")->isChecked());
        const QByteArray record = saved("problem.sgf");
        QCOMPARE(record.count("SCPROBLEM"), 1);

        workspace().open(makeFile("again.sgf", record));
        QVERIFY(document().origin().warnings.list().isEmpty());
        startTrying();
        QCOMPARE(state(), "White to play");
        QCOMPARE(tried(), "Black stones: A9.");
    }

    void aPositionWithoutMovesIsNeitherMarkedNorTried()
    {
        open("(;SZ[9]AB[aa])");
        press(Qt::Key_J);
        QVERIFY(message().contains("no move"));
        press(Qt::Key_Q);
        QVERIFY(message().contains("nothing to try"));
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(!document().isModified());
    }

    void tryingAnswersAndJudgesAndChangesNothing()
    {
        open(problem);
        const Cursor before = document().cursor();
        startTrying();
        QVERIFY(tryBoard()->window()->isModal());
        QVERIFY(tryBoard()->window()->geometry().contains(window().geometry()));
        QCOMPARE(tried(), "Black stones: A8. White stones: A9.");
        QCOMPARE(comment(), "Black to play");

        tryPoint("E5");
        QCOMPARE(state(), "Wrong");
        QCOMPARE(comment(), "Slow.\n\nWhite escapes.");
        click("tryUndo");
        tryPoint("B9");
        QCOMPARE(state(), "Black to play");
        QCOMPARE(find<QLabel>("tryNews")->text(), "White answers at C7");
        QCOMPARE(tried(), "Black stones: A8, B9. White stones: C7. Marks: triangle on white stone at C7.");
        tryPoint("C7");
        QCOMPARE(find<QLabel>("tryNews")->text(), "C7 is occupied");
        tryPoint("J1");
        QCOMPARE(state(), "The record lacks this move");
        QVERIFY(tried().contains("J1"));
        QTest::keyClick(tryBoard(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(comment(), "Now what?");
        tryPoint("D6");
        QCOMPARE(state(), "Right");
        click("tryAgain");
        QCOMPARE(tried(), "Black stones: A8. White stones: A9.");

        QTest::keyClick(tryBoard(), Qt::Key_Escape);
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(document().undoStack().count(), 0);
        QCOMPARE(document().cursor().node, before.node);
        QVERIFY(document().cursor().tree.differences(before.tree).isEmpty());
    }

    void aRecordThatMarksNothingIsTriedByKeyboardAndNotJudged()
    {
        open("(;SZ[9]AW[aa];B[fe];W[cc])");
        startTrying();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(tryBoard(), key);
        QCOMPARE(state(), "The line ends here");
        QCOMPARE(tryBoard()->accessibleName(), "White answers at C7. The line ends here. Go board");
    }
};

QTEST_MAIN(GoProblemTest)
#include "GoProblemTest.moc"
