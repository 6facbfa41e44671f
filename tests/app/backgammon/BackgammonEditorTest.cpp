#include "app/backgammon/BackgammonView.h"
#include "tests/support/WindowTest.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace stonecell;
using namespace stonecell::backgammon;

class BackgammonEditorTest : public test::WindowTest
{
    Q_OBJECT

    BackgammonView *board() const { return find<BackgammonView>("board"); }
    QTreeWidget *findAnalysis() const { return workspace().currentEditor()->findChild<QTreeWidget *>("analysis"); }
    QString xgid() const { return find<QLineEdit>("xgid")->text(); }
    QPointF middleOf(int number) const { return board()->areaOf({Bottom, number}).center(); }
    const Diagram &diagram() const
    {
        return static_cast<BackgammonDocument &>(workspace().currentEditor()->document()).diagram();
    }

    void start()
    {
        press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(xgid(), "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10");
    }

    void pasteAnalysedPosition()
    {
        start();
        QVERIFY(!findAnalysis()->isVisible());
        QGuiApplication::clipboard()->setText("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10\n"
                                              "1. Cubeful 0-ply 8/5 6/5 Eq.: +0.316\n"
                                              "   0.551 0.174 0.013 - 0.449 0.124 0.005\n"
                                              "2. Cubeful 0-ply 13/9 Eq.: +0.070 (-0.246)\n"
                                              "   0.491 0.143 0.009 - 0.509 0.143 0.008\n");
        press(Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void aPastedAnalysisShowsAndItsRowsDrawArrows()
    {
        pasteAnalysedPosition();
        QTreeWidget *rows = findAnalysis();
        QTRY_VERIFY(rows->isVisible());
        QCOMPARE(find<QLabel>("analysisVerdict")->text(), "Best move: 8/5 6/5");
        QCOMPARE(rows->topLevelItem(1)->text(2), "-0.246");
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualItemRect(rows->topLevelItem(1)).center());
        QCOMPARE(writeMoves(diagram().arrows, Bottom), "13/9");
        QVERIFY(find<QLabel>("analysisDetails")->text().simplified().contains("White wins 49.1% (G 14.3, B 0.9)"));
        QTest::keyClick(rows, Qt::Key_Up);
        QCOMPARE(writeMoves(diagram().arrows, Bottom), "8/5 6/5");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(diagram().arrows.isEmpty() && rows->selectedItems().isEmpty());
    }

    void anAnalysisGoesWithItsPositionAndUndoBringsItBack()
    {
        pasteAnalysedPosition();
        press(Qt::Key_H);
        typeInto("xgid", "XGID=-b----E-C---eE---c-e----B-:0:0:1:13:0:0:0:7:10");
        QVERIFY(diagram().analysis);
        const QList<std::function<void()>> edits{[this] { drag(board(), middleOf(13), middleOf(7)); },
                                                 [this] { click("changeTurn"); }, [this] { choose("cubeValue", "2"); },
                                                 [this] { typeInto("xgid", "AQAADAAAAAAAAA:EQHgADAACAAE"); },
                                                 [this] { find<QAction>("clearAnalysis")->trigger(); }};
        for (const auto &edit : edits) {
            edit();
            QVERIFY(!diagram().analysis && !findAnalysis()->isVisible());
            workspace().currentEditor()->document().undoStack().undo();
            QVERIFY(diagram().analysis && findAnalysis()->isVisible());
        }
    }

    void clicksStackAndEraseChequers()
    {
        start();
        QTest::mouseClick(board(), Qt::LeftButton, {}, middleOf(2).toPoint());
        QCOMPARE(diagram().position, Position::opening()); // There is none to spare.
        click("clearBoard");
        QTest::mouseClick(board(), Qt::LeftButton, {}, middleOf(2).toPoint());
        QTest::mouseClick(board(), Qt::LeftButton, {}, middleOf(2).toPoint());
        QTest::mouseClick(board(), Qt::RightButton, {}, middleOf(20).toPoint());
        QTest::mouseClick(board(), Qt::LeftButton, Qt::ShiftModifier, middleOf(20).toPoint());
        QTest::mouseClick(board(), Qt::LeftButton, {}, middleOf(barNumber).toPoint());
        QCOMPARE(xgid().left(31), "XGID=--D-----------------b----A");
    }

    void draggingMovesBearsOffAndUndoes()
    {
        start();
        drag(board(), middleOf(13), middleOf(7));
        drag(board(), middleOf(6), middleOf(trayNumber));
        drag(board(), middleOf(1), middleOf(7));
        drag(board(), middleOf(8), middleOf(12));
        QCOMPARE(xgid().left(31), "XGID=-a----DaC---eD---c-e----BA");
        for (int step = 0; step < 3; ++step)
            press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(diagram().position, Position::opening());
        QVERIFY(!workspace().currentEditor()->document().isModified());
    }

    void theKeyboardAloneMovesAndDrawsArrows()
    {
        start();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Return, Qt::Key_Left, Qt::Key_Return, Qt::Key_R, Qt::Key_Space,
                                  Qt::Key_Up, Qt::Key_Space})
            press(key);
        QCOMPARE(xgid().left(9), "XGID=-aa-");
        QCOMPARE(diagram().arrows, QList<Move>({{Top, 23, 2}}));
    }

    void thePanelSetsDiceCubeAndScore()
    {
        start();
        choose("die1", "6");
        choose("die2", "4");
        choose("onRoll", "Black");
        choose("cubeValue", "4");
        choose("cubeOwner", "Black");
        typeInto("matchLength", "11");
        typeInto("score0", "10");
        click("crawford");
        QCOMPARE(xgid().mid(32), "2:-1:-1:64:10:0:1:11:10");
        QVERIFY(find<QLabel>("doubts")->text().contains("Crawford"));
        choose("offer", "Double");
        QVERIFY(xgid().contains(":D:"));
    }

    void identifiersPasteCopyAndExplainThemselves()
    {
        start();
        press(Qt::Key_H);
        QGuiApplication::clipboard()->setText("AQAADAAAAAAAAA:EQHgADAACAAE");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(workspace().count() == 1 && diagram().homeIsLeft);
        click("copy-xgid");
        QCOMPARE(QGuiApplication::clipboard()->text(), "XGID=-A----------------------b-:1:1:-1:00:1:3:0:7:10");
        const Diagram before = diagram();
        typeInto("xgid", "XGID=-P----------------------b-:1:1:-1:00:1:3:0:7:10");
        QVERIFY(find<QLabel>("idMistake")->text().contains("16 chequers"));
        QCOMPARE(diagram(), before);
    }

    void aSavedPositionOpensAsItWas()
    {
        start();
        press(Qt::Key_R);
        drag(board(), middleOf(24), middleOf(18));
        press(Qt::Key_V);
        typeInto("caption", "Run");
        const Diagram saved = diagram();
        QVERIFY(saved.arrows.size() == 1 && saved.nearPlayer == Top && saved.caption == "Run");
        willChooseFile(path("run.xgid"));
        press(Qt::Key_S, Qt::ControlModifier);
        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(workspace().count(), 0);
        workspace().open(path("run.xgid"));
        QCOMPARE(diagram(), saved);
    }
};

QTEST_MAIN(BackgammonEditorTest)
#include "BackgammonEditorTest.moc"
