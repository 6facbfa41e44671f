#include "app/life/LifeView.h"
#include "core/life/engines/Engine.h"
#include "tests/support/Reading.h"
#include "tests/support/WindowTest.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QSettings>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;
using test::cellsOf;

class LifeWorkbenchTest : public test::WindowTest
{
    Q_OBJECT

    LifeView *view() const { return find<LifeView>("board"); }
    LifeDocument &document() const { return static_cast<LifeDocument &>(workspace().currentEditor()->document()); }
    const CellPlanes &cells() const { return document().pattern().cells; }
    QString generation() const { return toString(document().pattern().generation); }
    void dragCells(const BigPoint &from, const BigPoint &to)
    {
        drag(view(), view()->positionOf(from), view()->positionOf(to));
    }

    void open(const QByteArray &text)
    {
        workspace().open(makeFile("pattern.rle", text));
        QCoreApplication::processEvents();
    }

    void goTo(const QString &text)
    {
        press(Qt::Key_G, Qt::ControlModifier);
        auto *dialog = find<QInputDialog>("goToDialog");
        dialog->setTextValue(text);
        dialog->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void linesAndTheEraser()
    {
        click("new-life");
        click("lineTool");
        dragCells({0, 0}, {2, 2});
        QVERIFY(cells() == cellsOf({"O", ".O", "..O"}));
        press(Qt::Key_F3);
        dragCells({0, 1}, {3, 1});
        QVERIFY(cells() == cellsOf({"O", "", "..O"}));
        press(Qt::Key_Z);
        press(Qt::Key_Z);
        QVERIFY(cells().isEmpty());
    }

    void aSelectionMovesTurnsAndClears()
    {
        open("3o$o4$4bo!");
        press(Qt::Key_F4);
        dragCells({0, 0}, {2, 1});
        dragCells({1, 0}, {2, 1});
        QVERIFY(cells() == cellsOf({"", ".OOO", ".O", "", "", "....O"}));
        press(Qt::Key_X);
        QVERIFY(cells() == cellsOf({"", ".OOO", "...O", "", "", "....O"}));
        const CellPlanes before = cells();
        press(Qt::Key_Greater);
        QVERIFY(cells() == cellsOf({"", "..O", "..O", ".OO", "", "....O"}));
        press(Qt::Key_Less);
        QVERIFY(cells() == before);
        press(Qt::Key_Delete, Qt::ShiftModifier);
        QVERIFY(cells().population() == 4);
        press(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(cells() == cells().within(*document().selection()));
        press(Qt::Key_Delete);
        QVERIFY(cells().isEmpty());
    }

    void aTurnDoesNotSwallowOtherCells()
    {
        open("2bo2$5o!");
        document().setSelection(BigRect{0, 2, 5, 3});
        press(Qt::Key_Greater);
        QVERIFY(!window().isWindowModified());
    }

    void aPasteFloatsAndHasModes()
    {
        open("3o!");
        press(Qt::Key_A);
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(view()->tools().isFloating() && workspace().count() == 1);
        press(Qt::Key_Escape);
        QVERIFY(!view()->tools().isFloating() && !window().isWindowModified());

        press(Qt::Key_M, Qt::ShiftModifier);
        press(Qt::Key_V);
        dragCells({2, 0}, {2, 0});
        QVERIFY(cells() == cellsOf({"O..O"}));
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(cells() == cellsOf({"...O"}));
        press(Qt::Key_Escape);
        QVERIFY(!view()->hasFocus());
    }

    void goingForthBackAndHome()
    {
        open("b2o$2o$bo!");
        const Pattern start = document().pattern();
        goTo("10^3");
        QTRY_COMPARE(generation(), "1000");
        press(Qt::Key_Backspace);
        press(Qt::Key_Backspace);
        QTRY_COMPARE(generation(), "998");
        QVERIFY(document().pattern() == evolve(start, 998).value());

        document().edit("Edit", [](Pattern &pattern) { pattern.cells = {}; });
        press(Qt::Key_Backspace);
        QCOMPARE(generation(), "998");
        press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(document().pattern() == start);
        for (int i = 0; i < 3; ++i)
            press(Qt::Key_Z);
        QCOMPARE(generation(), "999");
    }

    void aSlowWayBackIsAWholeUndoStepOrNone()
    {
        open("x = 3, y = 3, rule = B2/S:T500,500\n2o$obo!");
        goTo("2^60");
        QTRY_VERIFY(find<QWidget>("progress")->isVisible());
        click("cancelRun");
        const BigInt reached = document().pattern().generation;
        document().stepBy(-1);
        document().stepBy(-1);
        QTRY_VERIFY_WITH_TIMEOUT(document().pattern().generation == reached - 2, 60'000);
        QCOMPARE(document().undoStack().count(), 3);
        document().stepBy(-1);
        document().stop();
        QCOMPARE(document().undoStack().count(), document().pattern().generation == reached - 2 ? 3 : 4);
        document().undoStack().setIndex(2);
        QVERIFY(document().pattern().generation == reached - 1);
    }

    void thePlotCountsTheGenerationsOfAJump()
    {
        open("b2o$2o$bo!");
        goTo("1200");
        QTRY_COMPARE(generation(), "1200");
        QCOMPARE(toString(document().populations().peak()), "319");
        QCOMPARE(document().populations().samples().size(), 1201);
    }

    void thePlotCountsWithinLongerSteps()
    {
        open("b2o$2o$bo!");
        document().setPace({60, 3});
        click("run");
        QTRY_VERIFY(document().frame().generation > 20);
        QVERIFY(!document().populations().hasGaps());
    }

    void anAdvancedSelectionKeepsWhatLeavesIt()
    {
        open("bo$2bo$3o!");
        const Pattern start = document().pattern();
        press(Qt::Key_A);
        for (int i = 0; i < 8; ++i)
            press(Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(cells() == evolve(start, 8)->cells);
    }

    void anIdentityGoesWithWhatItWasOf()
    {
        open("2o$2o4$3o!");
        const auto *behaviour = find<QLabel>("behaviour");
        const QList<std::function<void()>> changes{[this] { document().setSelection(BigRect{0, 0, 2, 2}); },
                                                   [this] { document().setSelection(std::nullopt); },
                                                   [this] { document().run(); }, [this] { dragCells({4, 2}, {4, 2}); }};
        for (const std::function<void()> &change : changes) {
            click("identify");
            QTRY_VERIFY(behaviour->isVisible());
            change();
            QTRY_VERIFY(!behaviour->isVisible());
        }
    }

    void aLongWayShowsProgressAndCanBeCancelled()
    {
        open("x = 3, y = 3, rule = B2/S:T500,500\n2o$obo!");
        const Pattern start = document().pattern();
        goTo("2^60");
        QTRY_VERIFY(find<QWidget>("progress")->isVisible());
        click("cancelRun");
        QVERIFY(!find<QWidget>("progress")->isVisible() && document().pattern().generation > 0);
        QVERIFY(document().pattern() == evolve(start, document().pattern().generation).value());

        goTo("2^60");
        click("identify");
        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(workspace().count(), 0);
    }

    void theViewFollowsASpaceship()
    {
        open("bo$2bo$3o!");
        press(Qt::Key_T, Qt::ShiftModifier);
        goTo("2^100");
        QTRY_VERIFY(document().pattern().generation == powerOfTwo(100));
        QVERIFY(view()->rect().contains(view()->positionOf(cells().bounds().centre()).toPoint()));
    }

    void studyingAPattern()
    {
        open("2o$2o4$3o!");
        click("identify");
        QTRY_VERIFY(find<QLabel>("behaviour")->text().startsWith("Oscillator of period 2"));
        for (int i = 0; i < Ages::old; ++i) {
            press(Qt::Key_Space);
            document().stop();
        }
        QCOMPARE(view()->grab().toImage().pixelColor(view()->positionOf({0, 0}).toPoint()).name(), "#b94140");
        QTest::mouseMove(view(), view()->positionOf({1, 5}).toPoint());
        QTRY_VERIFY(workspace().currentEditor()->status().contains("Alive, age 50, 2 neighbours, will survive"));

        click("copyFates");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("..B..\n.dsd.\n..B..\n"));
        willChooseFile(path("counts.csv"));
        click("saveCsv");
        QVERIFY(contentOf("counts.csv").endsWith("49,7\n50,7\n"));
        click("clear");
        press(Qt::Key_Z);
        QCOMPARE(document().populations().csv({}), contentOf("counts.csv"));
    }

    void notesAndRulesKeepWhatTheyDoNotShow()
    {
        open("#C A remark\nx = 1, y = 1, rule = B2-a/S12:K20*,30\no!");
        typeInto("patternName", "Dot");
        click("survival5");
        QCOMPARE(document().pattern().ruleText(), "B2-a/S125:K20*,30");
        QCOMPARE(document().pattern().name, "Dot");
        QCOMPARE(document().pattern().comments, QStringList{"A remark"});
    }

    void notesReachTheDocumentWhileTheirFieldHasTheFocus()
    {
        open("x = 1, y = 1\no!");
        reveal("patternName");
        find<QWidget>("patternName")->setFocus();
        type("Dot ");
        QTRY_COMPARE(document().pattern().name, "Dot");
        press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(find<QWidget>("publishDock")->isVisible());
    }

    void returnChoosesFromAnOpenList()
    {
        click("new-life");
        reveal("rulePreset");
        auto *presets = find<QComboBox>("rulePreset");
        presets->showPopup();
        QTest::keyClick(presets->view(), Qt::Key_Down);
        QTest::keyClick(presets->view(), Qt::Key_Return);
        QCOMPARE(document().pattern().ruleText(), "B36/S23");
    }

    void theLibraryIsSearchedStampedAndOpened()
    {
        makeFile("mine.cells", "!Name: My own\nOO");
        QSettings().setValue("life/libraryFolders", QStringList{path(".")});
        click("new-life");
        reveal("library");
        QTRY_COMPARE(find<QListWidget>("library")->count(), 44);
        typeInto("librarySearch", "guy spaceship");
        click("stamp");
        press(Qt::Key_Return);
        QVERIFY(cells().population() == 5 && !document().isRunning());
        typeInto("librarySearch", "pulsar");
        click("openEntry");
        QCOMPARE(document().pattern().name, "Pulsar");
        QVERIFY(document().origin().path.isEmpty());
    }

    void aSelectionIsPublishedAsALoop()
    {
        open("3o9$2o$2o!");
        document().setSelection(BigRect{0, 0, 3, 1});
        click("publish");
        choose("publishFormat", "GIF");
        choose("publishChoice", "The selection");
        QTRY_VERIFY(find<QLabel>("publishSummary")->text().startsWith("2 frames · 98 × 98 px"));
    }
};

QTEST_MAIN(LifeWorkbenchTest)
#include "LifeWorkbenchTest.moc"
