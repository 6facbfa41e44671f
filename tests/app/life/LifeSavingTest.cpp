#include "app/life/LifeDocument.h"
#include "core/life/engines/Engine.h"
#include "tests/support/Reading.h"
#include "tests/support/WindowTest.h"

#include <QAction>
#include <QLabel>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;

/// Running is viewing.
class LifeSavingTest : public test::WindowTest
{
    Q_OBJECT

    LifeDocument &document() const { return static_cast<LifeDocument &>(workspace().currentEditor()->document()); }
    Pattern saved(const QString &name = "r.rle") const { return test::Input(contentOf(name)).pattern(); }
    void save() { press(Qt::Key_S, Qt::ControlModifier); }
    void reset() { press(Qt::Key_R, Qt::ControlModifier); }

    Pattern open(const QByteArray &text = "b2o$2o$bo!")
    {
        workspace().open(makeFile("r.rle", text));
        QCoreApplication::processEvents();
        return document().pattern();
    }

    void goTo(int generation)
    {
        document().goTo(generation);
        QTRY_VERIFY(document().pattern().generation == generation);
    }

    void addCell()
    {
        document().beginStroke({40, 40});
        document().endStroke();
    }

private slots:
    void aRunChangesNothingThatIsSaved()
    {
        const Pattern start = open();
        click("run");
        QTRY_VERIFY(document().frame().generation > 1);
        QVERIFY(!window().isWindowModified());
        save();
        QVERIFY(saved() == start && document().pattern().generation > 1 && !window().isWindowModified());
        reset();
        QVERIFY(document().pattern() == start && !window().isWindowModified());
    }

    void notesThemeAndRuleApplyToTheStart()
    {
        Pattern expected = open();
        goTo(9);
        typeInto("patternName", "R");
        document().setThemeName("book");
        click("birth6");
        QVERIFY(window().isWindowModified());
        save();
        expected.name = "R";
        expected.theme = "book";
        expected.setRule(*parseRule("B36/S23"));
        QVERIFY(saved() == expected && !window().isWindowModified());
    }

    void aNewDrawingIsSavedAsItWasDrawn()
    {
        click("new-life");
        addCell();
        const Pattern drawn = document().pattern();
        goTo(1);
        willChooseFile(path("new.rle"));
        save();
        QVERIFY(saved("new.rle") == drawn);
    }

    void saveAsKeepsTheGenerationOnScreenAndStartsThere()
    {
        click("crab");
        const Pattern start = document().pattern();
        const Pattern later = evolve(start, 9).value();
        goTo(9);
        willChooseFile(path("later.rle"));
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(saved("later.rle") == later && !window().isWindowModified());
        goTo(20);
        save();
        reset();
        QVERIFY(saved("later.rle") == later && document().pattern() == later && !window().isWindowModified());
    }

    void aLaterGenerationCanBeMadeTheFirst()
    {
        const Pattern start = open();
        goTo(9);
        find<QAction>("makeGenerationZero")->trigger();
        QVERIFY(window().isWindowModified());
        press(Qt::Key_Z);
        QVERIFY(document().pattern().generation == 9 && !window().isWindowModified());
        press(Qt::Key_Z, Qt::ShiftModifier);
        goTo(5);
        save();
        QVERIFY(saved() == Pattern{.cells = evolve(start, 9)->cells});
        reset();
        QVERIFY(document().pattern() == saved());
    }

    void anInvertedGenerationCannotBeMadeTheFirst()
    {
        open("x = 1, y = 1, rule = B0/S\no!");
        goTo(1);
        find<QAction>("makeGenerationZero")->trigger();
        QVERIFY(document().pattern().generation == 1);
    }

    void anEditOfALaterGenerationReplacesTheStartOnlyByChoice()
    {
        const Pattern start = open();
        goTo(9);
        addCell();
        const Pattern edited = document().pattern();
        goTo(20);
        QVERIFY(window().isWindowModified());
        willAnswer("Cancel");
        save();
        QVERIFY(saved() == start);
        reset();
        QVERIFY(document().pattern() == start && !window().isWindowModified());
        press(Qt::Key_Z);
        willAnswer("Overwrite");
        save();
        QVERIFY(saved() == edited && !window().isWindowModified());
        reset();
        QVERIFY(document().pattern() == edited);
    }

    void aPastedPatternStaysUnsavedThroughARun()
    {
        workspace().openText("Pasted", "3o!");
        QVERIFY(window().isWindowModified());
        goTo(1);
        press(Qt::Key_Z);
        QVERIFY(window().isWindowModified());
    }

    void aGridMovesThePatternAndItsStartOrIsRefused()
    {
        open("#CXRLE Pos=50,50\n5o!");
        goTo(1);
        typeInto("rule", "B3/S23:T2,9");
        QVERIFY(find<QLabel>("ruleError")->text().contains("do not fit"));
        typeInto("rule", "B3/S23:T4,4");
        QVERIFY(find<QLabel>("ruleError")->text().contains("at generation 0"));
        QVERIFY(!window().isWindowModified());
        typeInto("rule", "B3/S23:T5,5");
        QVERIFY(document().pattern().cells.population() == 9);
        save();
        QVERIFY(saved().cells.bounds() == (BigRect{-2, 0, 3, 1}) && saved().generation == 0);
    }

    void theFirstTorusHoldsThePattern()
    {
        open("300o!");
        choose("gridShape", "Torus");
        QVERIFY(document().pattern().grid.isFinite() && document().pattern().cells.population() == 300);
    }
};

QTEST_MAIN(LifeSavingTest)
#include "LifeSavingTest.moc"
