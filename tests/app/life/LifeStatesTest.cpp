#include "app/life/LifeView.h"
#include "core/life/formats/Formats.h"
#include "tests/support/WindowTest.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;

class LifeStatesTest : public test::WindowTest
{
    Q_OBJECT

    LifeView *view() const { return find<LifeView>("board"); }
    LifeDocument &document() const { return static_cast<LifeDocument &>(workspace().currentEditor()->document()); }
    QByteArray runs() const
    {
        return writeRle({document().pattern().cells, document().pattern().rule})->split('\n').at(2);
    }
    void dragCells(const BigPoint &from, const BigPoint &to)
    {
        drag(view(), view()->positionOf(from), view()->positionOf(to));
    }
    QRgb colorAt(const BigPoint &cell) const
    {
        return view()->grab().toImage().pixel(view()->positionOf(cell).toPoint()) & 0xffffff;
    }

    void open(const QByteArray &rule, const QByteArray &body)
    {
        workspace().open(makeFile("pattern.rle", "x = 0, y = 0, rule = " + rule + '\n' + body));
        QCoreApplication::processEvents();
    }

private slots:
    void statesAreChosenDrawnAndUndone()
    {
        open("WireWorld", "AB!");
        auto *palette = find<QListWidget>("states");
        QVERIFY(palette->isVisible());
        QCOMPARE(palette->item(3)->text(), "3  wire");
        press(Qt::Key_3);
        dragCells({1, 0}, {3, 0});
        QCOMPARE(runs(), "A3C!");
        QCOMPARE(colorAt({2, 0}), 0xff8000U);
        press(Qt::Key_F6);
        dragCells({0, 0}, {0, 0});
        QCOMPARE(palette->currentRow(), 1);
        press(Qt::Key_Z);
        QCOMPARE(runs(), "AB!");
    }

    void arrowsTurnWithTheSelectionByGosKeys()
    {
        open("JvN29", "MIQ!");
        press(Qt::Key_A);
        press(Qt::Key_BracketRight);
        QCOMPARE(runs(), "P$L$T!");
        press(Qt::Key_Y, Qt::ShiftModifier);
        QCOMPARE(runs(), "R$J$N!");
    }

    void undoTurnsTheSelectionBack()
    {
        open("B3/S23", "5o!");
        press(Qt::Key_A);
        const std::optional<BigRect> level = document().selection();
        press(Qt::Key_BracketRight);
        const std::optional<BigRect> upright = document().selection();
        QVERIFY(upright != level);
        press(Qt::Key_Z);
        QVERIFY(document().selection() == level);
        press(Qt::Key_Z, Qt::ShiftModifier);
        QVERIFY(document().selection() == upright);
    }

    void theStudyTabFollowsTheStates()
    {
        open("LifeHistory", ".2A$2A$.A!");
        QVERIFY(find<QWidget>("showAges")->isHidden());
        document().goTo(300);
        auto *legend = find<QLabel>("plotLegend");
        QTRY_VERIFY(document().frame().generation == 300 && legend->text().contains("2: once alive"));
        QVERIFY(legend->isVisible());
        willChooseFile(path("counts.csv"));
        click("saveCsv");
        QVERIFY(contentOf("counts.csv")
                    .startsWith(
                        "generation,population,alive,state 1 (alive),state 2 (once alive)\n0,5,5,5,0\n1,7,6,6,1\n"));
        document().toggleHistory();
        QVERIFY(find<QWidget>("showAges")->isVisible());
        QTRY_VERIFY(legend->isHidden());
        QVERIFY(document().populations().csv({}).startsWith("generation,population\n0,5\n1,6\n")); // without the trail
        document().undoStack().setIndex(0);
        document().undoStack().redo();
        QCOMPARE(document().populations().samples().size(), 301);
    }

    void historyIsOneKeyAway()
    {
        open("B36/S23", "3o!");
        press(Qt::Key_H);
        press(Qt::Key_Space);
        QTRY_COMPARE(runs(), ".A$BAB$.A!");
        QCOMPARE(document().pattern().ruleText(), "B36/S23History");
        const QSignalSpy messages(&document(), &LifeDocument::message);
        press(Qt::Key_H);
        QCOMPARE(runs(), "o$o$o!");
        QVERIFY(messages.value(0).value(0).toString().contains("Undo brings them back"));
        QVERIFY(!find<QListWidget>("states")->isVisible());
    }

    void aFamilyHasPresetsAndARuleFileIsCheckedAsItIsTyped()
    {
        open("B3/S23", "o!");
        choose("ruleFamily", "Generations");
        choose("rulePreset", "Star Wars");
        QCOMPARE(document().pattern().ruleText(), "345/2/4");
        choose("ruleFamily", "Rule files");
        auto *editor = find<QPlainTextEdit>("ruleFileText");
        QPushButton *accept = editor->window()->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
        const QString text = editor->toPlainText();
        editor->setPlainText(QString(text).replace("n_states:3", "n_states:1"));
        QVERIFY(find<QLabel>("ruleFileReport")->text().startsWith("Line 4"));
        QCOMPARE(editor->extraSelections().first().cursor.blockNumber(), 3);
        QVERIFY(!accept->isEnabled());
        editor->setPlainText(text);
        accept->click();
        QCOMPARE(document().pattern().rule.nameOf(1), "spark");
        QVERIFY(writeRle(document().pattern())->contains("@TABLE"));
    }

    void aHexagonalRowLiesHalfACellAside()
    {
        open("34/2/4H", "A$B!");
        const double side = view()->viewport().tilePixels();
        QCOMPARE(view()->positionOf({0, 1}) - view()->positionOf({0, 0}), QPointF(-side / 2, side));
        QCOMPARE(colorAt({0, 0}), 0xff0000U);
        dragCells({2, 3}, {2, 3});
        QCOMPARE(runs(), "A$B2$2.A!");
    }

    void aPasteIsSteppedAsItFloats()
    {
        click("new-life");
        view()->startFloating({CellTree(lineTo({2, 0})), 3, 1});
        press(Qt::Key_Space);
        press(Qt::Key_Return);
        QCOMPARE(runs(), "o$o$o!");
        QCOMPARE(document().pattern().generation, 0);
    }

    void aScriptSetsTheViewAndIsEditedByHand()
    {
        open("B3/S23", "3o!\n#C [[ ZOOM 30 LABEL 0 -3 8 \"in\" ]]");
        QCOMPARE(view()->viewport().tilePixels(), 30);
        press(Qt::Key_F7);
        dragCells({0, -3}, {2, -2});
        dragCells({0, 3}, {0, 3});
        find<QInputDialog>("labelDialog")->setTextValue("out");
        find<QInputDialog>("labelDialog")->accept();
        click("arrowTool");
        dragCells({-3, 0}, {-1, 0});
        QCOMPARE(document().pattern().comments,
                 QStringList(
                     {"[[ ZOOM 30 LABEL 2 -2 8 \"in\" ]]", "[[ LABEL 0 3 30 \"out\" ]]", "[[ ARROW -3 0 -1 0 30 ]]"}));
    }

    void thePreviewPlaysItsLoop()
    {
        open("B3/S23", "3o!");
        click("publish");
        choose("publishChoice", "Loop of one period");
        choose("publishChoice", "So many milliseconds");
        QTRY_VERIFY(find<QLabel>("publishSummary")->text().contains("2 frames"));
        const auto picture = [this] { return find<QWidget>("publishPicture")->grab().toImage(); };
        const QImage first = picture();
        QTRY_VERIFY(picture() != first);
        QTRY_VERIFY(picture() == first);
    }
};

QTEST_MAIN(LifeStatesTest)
#include "LifeStatesTest.moc"
