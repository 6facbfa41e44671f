#include "app/life/LifeView.h"
#include "core/life/engines/Engine.h"
#include "tests/support/Reading.h"
#include "tests/support/WindowTest.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;

class LifeEditorTest : public test::WindowTest
{
    Q_OBJECT

    LifeView *view() const { return find<LifeView>("board"); }
    LifeDocument &document() const { return static_cast<LifeDocument &>(workspace().currentEditor()->document()); }
    const CellPlanes &cells() const { return document().pattern().cells; }
    void clickCell(const BigPoint &cell)
    {
        QTest::mouseClick(view(), Qt::LeftButton, {}, view()->positionOf(cell).toPoint());
    }

private slots:
    void fromAClickToTheExportedPicture()
    {
        click("new-life");
        drag(view(), view()->positionOf({0, 0}), view()->positionOf({3, 0}));
        clickCell({3, 0});
        QVERIFY(cells() == test::cellsOf({"OOO"}));
        press(Qt::Key_Space);
        QTRY_COMPARE(find<QLabel>("generation")->text(), "1");
        QCOMPARE(find<QLabel>("population")->text(), "3");

        click("publish");
        choose("publishFormat", "PNG");
        QTRY_VERIFY(find<QLabel>("publishSummary")->text().startsWith("445 × 623 px"));
        willChooseFile(path("blinker.png"));
        click("publishSave");
        const QImage picture(path("blinker.png"));
        QCOMPARE(picture.pixelColor(222, 222).name(), "#0064ff");
        QCOMPARE(picture.pixelColor(133, 311).name(), "#aaebf5");
        QVERIFY(picture.text("Description").contains("Generation 1: 3 live cells, 1 wide and 3 high"));
    }

    void aRunGivesTheEnginesCellsAndUndoesAsOne()
    {
        click("glider-gun");
        const Pattern start = document().pattern();
        for (int i = 0; i < 4; ++i)
            press(Qt::Key_Plus);
        press(Qt::Key_Return);
        QTRY_VERIFY(document().frame().generation > 40);
        press(Qt::Key_F);
        click("run");
        QVERIFY(!document().isRunning());
        QVERIFY(document().pattern() == evolve(start, document().pattern().generation).value());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().pattern() == start && !window().isWindowModified());
    }

    void undoStopsARunAndRedoReturnsToItsEnd()
    {
        click("crab");
        click("run");
        QTRY_VERIFY(document().frame().generation > 1);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!document().isRunning());
        QVERIFY(document().frame().generation == 0);
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(document().frame().generation > 1);
    }

    void editingDoesNotEndARun()
    {
        click("new-life");
        click("run");
        drag(view(), view()->positionOf({0, 0}), view()->positionOf({2, 0}));
        const BigInt drawnAt = document().pattern().generation;
        QTRY_VERIFY(document().frame().generation > drawnAt + 1);
        QVERIFY(document().frame().cells.population() == 3);
    }

    void thePublishPanelFollowsARun()
    {
        click("crab");
        click("publish");
        click("run");
        QTRY_VERIFY(
            find<QPlainTextEdit>("publishText")->toPlainText().contains(QRegularExpression("Generation [1-9]")));
        QVERIFY(document().isRunning());
        QCOMPARE(document().undoStack().count(), 1);
    }

    void aTabCanCloseInMidRun()
    {
        click("replicator");
        click("run");
        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(workspace().count(), 0);
    }

    void checkBoxesAndTheRuleFieldKeepInStep()
    {
        click("new-life");
        auto *field = find<QLineEdit>("rule");
        click("birth6");
        QCOMPARE(field->text(), "B36/S23");
        choose("gridShape", "Torus");
        QCOMPARE(field->text(), "B36/S23:T100,100");

        field->setFocus();
        field->selectAll();
        type("B9");
        press(Qt::Key_Return);
        QVERIFY(find<QLabel>("ruleError")->isVisible());
        field->selectAll();
        type("seeds");
        press(Qt::Key_Return);
        QCOMPARE(document().pattern().ruleText(), "B2/S:T100,100");
        QVERIFY(find<QCheckBox>("birth2")->isChecked() && !find<QCheckBox>("survival2")->isChecked());
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(field->text(), "B36/S23:T100,100");
    }

    void theTextPaneWritesAndReads()
    {
        click("new-life");
        clickCell({0, 0});
        choose("textFormat", "Life 1.05");
        click("writeText");
        auto *pane = find<QPlainTextEdit>("patternText");
        QCOMPARE(pane->toPlainText(), "#Life 1.05\n#N\n#P 0 0\n*\n");

        pane->setFocus();
        press(Qt::Key_End, Qt::ControlModifier);
        type(".*?");
        click("readText");
        QVERIFY(find<QLabel>("textReport")->text().startsWith("Line 5, column 3"));
        QVERIFY(cells() == test::cellsOf({"O"}));
        press(Qt::Key_Delete);
        click("readText");
        QVERIFY(cells() == test::cellsOf({"O", ".O"}));

        press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("o$bo!\n"));
        click("clear");
        QVERIFY(cells().isEmpty());
    }

    void zoomKeepsThePointerOnItsCellAndPanMovesTheView()
    {
        click("traffic-circle");
        const QPointF at = view()->positionOf({20, -13});
        QWheelEvent wheel(at, view()->mapToGlobal(at), {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        const double before = view()->viewport().tilePixels();
        QCoreApplication::sendEvent(view(), &wheel);
        QVERIFY(view()->viewport().tilePixels() > 2 * before);
        QVERIFY(view()->viewport().cellAt(at) == (BigPoint{20, -13}));

        const QPointF origin = view()->positionOf({});
        drag(view(), {50, 50}, {80, 40}, Qt::RightButton);
        QCOMPARE(view()->positionOf({}), origin + QPointF(30, -10));
        QVERIFY(!window().isWindowModified());
    }

    void cellsAreRoundCountersOnAGrid()
    {
        click("new-life");
        clickCell({0, 0});
        const QImage image = view()->grab().toImage();
        const QPoint corner = view()->viewport().pixelOf({0, 0}).toPoint();
        QCOMPARE(image.pixelColor(view()->positionOf({0, 0}).toPoint()).name(), "#0064ff");
        QCOMPARE(image.pixelColor(corner + QPoint(2, 2)).name(), "#aaebf5");
        QCOMPARE(image.pixelColor(corner + QPoint(0, -5)).name(), "#e6e6ff");
    }

    void farApartCellsBothShow()
    {
        workspace().open(makeFile("far.rle", "o4000000000bo!"));
        QCoreApplication::processEvents();
        const QImage image = view()->grab().toImage();
        const Viewport &viewport = view()->viewport();
        for (const qint64 x : {0LL, 4'000'000'001LL}) {
            const QPointF tile = viewport.pixelOf(viewport.cellAt(viewport.pixelOf({big(x), 0}) + QPointF(0.01, 0.01)));
            QVERIFY(image.pixelColor(qCeil(tile.x()), qCeil(tile.y())).red() < 120);
        }
    }

    void theOldestHistoryIsForgottenBeyondItsBudget()
    {
        click("new-life");
        document().setUndoBudget(2 * sizeof(Quad::Rows));
        for (int x = 0; x < 5; ++x)
            clickCell({x, 0});
        for (int i = 0; i < 5; ++i)
            press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(cells() == test::cellsOf({"OO"}));
        QVERIFY(window().isWindowModified());
    }
};

QTEST_MAIN(LifeEditorTest)
#include "LifeEditorTest.moc"
