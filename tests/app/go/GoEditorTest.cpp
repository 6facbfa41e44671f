#include "tests/app/go/GoWindowTest.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStatusBar>
#include <QTest>

using namespace stonecell;
using namespace stonecell::go;

class GoEditorTest : public test::GoWindowTest
{
    Q_OBJECT

private slots:
    void fromAClickToTheExportedPage()
    {
        click("new-go");
        clickPoints("D4");
        clickPoints("Q16", Qt::RightButton);
        click("triangleTool");
        clickPoints("D4");
        typeInto("caption", "A <b>bold</b> start");

        click("publish");
        const QString description =
            "Go board, 19 by 19. Black stones: D4. White stones: Q16. Marks: triangle on black stone at D4.";
        QTRY_VERIFY(find<QPlainTextEdit>("publishText")->toPlainText().contains(description));
        willChooseFile(path("diagram"));
        click("publishSave");
        const QByteArray page = contentOf("diagram.html");
        QVERIFY(page.startsWith("<!DOCTYPE html>") && page.contains(description.toUtf8()));
        QVERIFY(page.contains("A &lt;b&gt;bold&lt;/b&gt; start"));

        clickPoints("K10");
        QTRY_VERIFY(find<QPlainTextEdit>("publishText")->toPlainText().contains("triangle at K10"));
    }

    void aDragPaintsAndUndoesAsOne()
    {
        click("new-go");
        drag(board(), positionOf("A1"), positionOf("D4"));
        QCOMPARE(shown(), "Black stones: A1, B2, C3, D4.");
        drag(board(), positionOf("B2"), positionOf("C3"));
        QCOMPARE(shown(), "Black stones: A1, D4.");
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(shown().isEmpty() && !window().isWindowModified());
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(shown(), "Black stones: A1, B2, C3, D4.");
    }

    void aGhostStoneFollowsThePointer()
    {
        click("new-go");
        const QPoint inStone = (positionOf("F6") + QPointF(5, 5)).toPoint();
        const auto lightness = [&] { return board()->grab().toImage().pixelColor(inStone).lightness(); };
        const int wood = lightness();
        QTest::mouseMove(window().windowHandle(), board()->mapTo(&window(), inStone));
        QTRY_VERIFY(find<QLabel>("editorStatus")->text().startsWith("F6"));
        const int ghost = lightness();
        clickPoints("F6");
        QVERIFY(lightness() < ghost - 20 && ghost < wood - 20);
    }

    void movesAlternateCaptureAndLeaveNotes()
    {
        click("new-go");
        press(Qt::Key_M);
        clickPoints("A1 A2 C3 B1");
        QCOMPARE(document().position().board.at({0, 18}), Stone::None);
        clickPoints("A1");
        QVERIFY(window().statusBar()->currentMessage().contains("no liberties"));
        click("pass");
        clickPoints("A1");
        QCOMPARE(find<QLabel>("captionAndNotes")->text(), "5 passes; 6 at 1");
        QCOMPARE(shown(), "Moves: 1 black A1; 2 white A2; 3 black C3; 4 white B1.");
        click("moveNumbers");
        QCOMPARE(shown(), "Black stones: C3. White stones: A1, A2, B1.");
    }

    void steppingBackThenPlayingBranches()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9];B[aa];W[bb]C[Second];B[cc])"));
        QCOMPARE(find<QLabel>("moveCount")->text(), "Move 3 of 3");
        press(Qt::Key_Left);
        QCOMPARE(find<QPlainTextEdit>("comment")->toPlainText(), "Second");
        QVERIFY(!window().isWindowModified());
        press(Qt::Key_M);
        clickPoints("E5");
        press(Qt::Key_Home);
        press(Qt::Key_End);
        QCOMPARE(shown(), "Black stones: A9. White stones: B8. Moves: 1 black E5.");
        press(Qt::Key_Up);
        QCOMPARE(shown(), "Moves: 1 black A9; 2 white B8; 3 black C7.");
        QVERIFY(saved("game.sgf").endsWith(";B[aa];W[bb]C[Second](;B[cc])(;B[ee]))"));
    }

    void everyToolsWorkSurvivesSave()
    {
        click("new-go");
        typeInto("columns", "7");
        typeInto("rows", "5");
        click("rightEdge");
        click("coordinates");
        choose("toPlay", "White");
        const QList<std::pair<Qt::Key, QString>> strokes{
            {Qt::Key_W, "A1 G5"}, {Qt::Key_M, "B1 C1"}, {Qt::Key_S, "A1"}, {Qt::Key_C, "A2"},
            {Qt::Key_X, "A3"},    {Qt::Key_A, "B2 B3"}, {Qt::Key_H, "D3"}, {Qt::Key_E, "G5"}};
        for (const auto &[key, points] : strokes) {
            press(key);
            clickPoints(points);
        }
        click("labelBold");
        press(Qt::Key_L);
        clickPoints("E4");
        type("ko]");
        press(Qt::Key_Return);

        const Diagram before = document().diagram();
        QCOMPARE(describe(before),
                 "Go board, 7 by 5. White stones: A1. Moves: 1 white B1; 2 black C1. Marks: square on white "
                 "stone at A1; circle at A2; X at A3; letter a at B2; letter b at B3; label ko] at E4.");
        QVERIFY(before.at({3, 2}).isStar && before.at({4, 1}).labelStyle.isBold && before.showsCoordinates);
        QCOMPARE(before.openEdges, Qt::RightEdge);

        willChooseFile(path("all.sgf"));
        press(Qt::Key_S, Qt::ControlModifier);
        press(Qt::Key_W, Qt::ControlModifier);
        workspace().open(path("all.sgf"));
        QVERIFY(document().diagram() == before);
    }

    void saveTakesALabelThatIsStillBeingTyped()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9])"));
        press(Qt::Key_L);
        clickPoints("A9");
        type("zz");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentOf("game.sgf").contains("LB[aa:zz]"));
    }

    void undoReachesCommentsAndMoveNumbers()
    {
        click("new-go");
        click("moveNumbers");
        find<QWidget>("comment")->setFocus();
        type("one two");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(find<QPlainTextEdit>("comment")->toPlainText().isEmpty() && window().isWindowModified());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().cursor().showsNumbers && !window().isWindowModified());
    }

    void aVariationIsPublishedAndCanBecomeTheMainLine()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9]VW[aa:ee];B[aa](;W[bb])(;W[cc];B[dd];W[ee]))"));
        press(Qt::Key_Down);
        click("publish");
        choose("publishChoice", "These moves");
        QTRY_VERIFY(find<QPlainTextEdit>("publishText")->toPlainText().contains("2 white C7; 3 black D6; 4 white E5."));
        press(Qt::Key_Up, Qt::ControlModifier);
        press(Qt::Key_End);
        press(Qt::Key_Delete);
        click("wholeBoard");
        QVERIFY(saved("game.sgf").endsWith("SZ[9];B[aa](;W[cc];B[dd])(;W[bb]))"));
    }

    void aBoardDoesNotShrinkOverItsStones()
    {
        click("new-go");
        clickPoints("K10");
        typeInto("columns", "9");
        QCOMPARE(find<QSpinBox>("columns")->value(), 19);
        QVERIFY(window().statusBar()->currentMessage().contains("10 × 10"));
    }

    void aHandicapOfOneCanBecomeTheFirstMove()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9]HA[1]AB[dd];W[ff];B[bb])"));
        QCOMPARE(shown(), "Black stones: D6. Moves: 1 white F4; 2 black B8.");
        click("numberHandicap");
        QCOMPARE(shown(), "Moves: 1 black D6; 2 white F4; 3 black B8.");
        QVERIFY(!find<QWidget>("numberHandicap")->isVisible());
    }

    void aPastedPageListsItsDiagramsAndCopiesAsAnyNotation()
    {
        QGuiApplication::clipboard()->setText("First:\n$$B One\n$$ . X\n\nand then\n$$B Two\n$$ | O .\n$$ +----\n");
        press(Qt::Key_V, Qt::ControlModifier);
        chooseGame("2. Two");
        QCOMPARE(shown(), "White stones: A1.");

        auto *menu = find<QMenu>("copyAs");
        emit menu->aboutToShow();
        for (const auto &[format, start] : {std::pair{"goban", "{{#invoke:Goban|board|rows=1|cols=2\n | w|"},
                                            {"senseis", "$$B Two"},
                                            {"position", "<script>"},
                                            {"table", "<TABLE"}}) {
            const QList<QAction *> actions = menu->actions();
            (*std::ranges::find(actions, QVariant(format), &QAction::data))->trigger();
            QVERIFY2(QGuiApplication::clipboard()->text().startsWith(start), format);
        }
    }

    void publishWarnsOfChangesAndWritesAPositionFolder()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[5]AB[aa]LB[aa:k])"));
        click("publish");
        choose("publishFormat", "Wikipedia");
        QTRY_VERIFY(find<QLabel>("publishSummary")->text().contains("letter k on a black stone becomes triangle"));

        choose("publishFormat", "POSITION.JS call");
        click("publishAssets");
        willChooseFile(path("page"));
        click("publishSave");
        QVERIFY(contentOf("page.html").contains("src=\"POSITION.JS\"")
                && contentOf("POSITION.JS").contains("function POSITION"));
        QCOMPARE(QDir(path({})).entryList({"*.JPG"}).size(), 20);
        QCOMPARE(QImage(path("BS.JPG")).size(), QSize(33, 33));
        QCOMPARE(QImage(path("RT.JPG")).size(), QSize(33, 8));
        QCOMPARE(QImage(path("RBL.JPG")).size(), QSize(8, 8));
    }

    void theEncodingIsShownAndCanBeOverruled()
    {
        workspace().open(makeFile("game.sgf", "(;SZ[9]GN[caf\xe9])"));
        QVERIFY(find<QLabel>("fileStatus")->text().endsWith("windows-1252"));
        auto *menu = find<QMenu>("encodings");
        emit menu->aboutToShow();
        const QList<QAction *> actions = menu->actions();
        (*std::ranges::find(actions, QVariant("windows-1251"), &QAction::data))->trigger();
        QCOMPARE(workspace().count(), 1);
        QCOMPARE(find<QLabel>("gameInfo")->text(), "cafй");
        QVERIFY(find<QLabel>("fileStatus")->text().endsWith("windows-1251"));
    }

    void aCollectionIsListedAndSavedWhole()
    {
        workspace().open(makeFile("two.sgf", "(;SZ[9]GN[One])(;SZ[5]GN[Two])"));
        chooseGame("2. Two");
        clickPoints("A1");
        press(Qt::Key_C, Qt::ControlModifier);
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(copied.contains("GN[One])") && copied.contains("GN[Two]AB[ae])"));
    }
};

QTEST_MAIN(GoEditorTest)
#include "GoEditorTest.moc"
