#include "core/life/Ages.h"
#include "core/life/Behaviour.h"
#include "core/life/Clip.h"
#include "core/life/Description.h"
#include "core/life/FlatPlanes.h"
#include "core/life/Outlook.h"
#include "core/life/PopulationChart.h"
#include "core/life/Timeline.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace stonecell;
using namespace stonecell::life;
using test::cellsOf;
using test::Input;

namespace {

Pattern patternOf(const QString &rule, const QString &runs, const QString &before = {})
{
    return Input(QString(before + "x = 0, y = 0, rule = " + rule + '\n' + runs).toUtf8()).pattern();
}

constexpr Color white{255, 255, 255, 255};

QList<QList<QPointF>> piecesOf(const Populations &populations, int columns)
{
    return bandsOf(populations, {}, columns, white).first().curves.first().pieces;
}

Populations populationsOf(const Pattern &pattern, int generations)
{
    Populations populations;
    for (int age = 0; age <= generations; ++age)
        populations.record(Populations::Sample::of(evolve(pattern, age)->cells, age));
    return populations;
}

} // namespace

class StudyTest : public QObject
{
    Q_OBJECT

private slots:
    void identifies_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("apgcode");
        QTest::newRow("b2o$o2bo$b2o!") << "Life" << "Still life" << "xs6_696";
        QTest::newRow("3o!") << "Life" << "Oscillator of period 2" << "xp2_7";
        QTest::newRow("bo$2bo$3o!") << "Life" << "Spaceship of period 4, moving diagonally" << "xq4_153";
        QTest::newRow("bo2bo$o$o3bo$4o!")
            << "Life:T30,30" << "Spaceship of period 4, moving orthogonally" << "xq4_6frc";
        QTest::newRow("6bo$2o$bo3b3o!") << "Life" << "Dies out at generation 130" << "";
        QTest::newRow("2o$o!") << "Life" << "Becomes a still life at generation 1" << "";
        QTest::newRow("b2o$2o$bo!") << "Life" << "No repeat was found up to generation 200" << "";
        // This lives only by the seam, and has no counterpart on the plane.
        QTest::newRow("2o$2o!") << "B/S5:T2,9" << "Still life" << "";
    }

    void identifies()
    {
        QFETCH(QString, rule);
        const Behaviour behaviour = identify(patternOf(rule, QTest::currentDataTag()), {.generations = 200});
        QTEST(inWords(behaviour), "words");
        QTEST(behaviour.apgcode, "apgcode");
    }

    void aSpaceshipAcrossTheSeamIsStillOne()
    {
        Pattern glider = patternOf("Life:T20,20", "bo$2bo$3o!");
        glider.cells = movedOnGrid(glider.cells, {-1, -1}, glider.grid);
        const Behaviour behaviour = identify(glider);
        QVERIFY(behaviour.type == Behaviour::Type::Spaceship && behaviour.period == 4);
        QVERIFY(behaviour.shift == (Point{1, 1}));
    }

    void aSearchCanBeCancelled()
    {
        int polls = 0;
        const Behaviour behaviour =
            identify(patternOf("Life", "b2o$2o$bo!"), {}, Job().until([&polls] { return ++polls > 10; }));
        QVERIFY(behaviour.type == Behaviour::Type::Unknown && behaviour.generation < 11);
    }

    void settledGridsSkipWholeCycles()
    {
        for (const char *rule : {"Life:T20,20", "Life:T0,100", "Life:K20*,20"}) {
            const Pattern start = patternOf(rule, "3o!", "#CXRLE Pos=0,0\n");
            QVERIFY(evolve(start, powerOfTwo(80) + 1).value().cells == evolve(start, 1).value().cells);
        }
        const Pattern glider = patternOf("Life:T21,21", "bo$2bo$3o!");
        QVERIFY(evolve(glider, 84 * powerOfTwo(70) + 5).value().cells == evolve(glider, 5).value().cells);
    }

    void fatesAreWhatTheEngineDoes()
    {
        QVERIFY(test::holds([] {
            Pattern pattern{.rule = test::drawRule(), .grid = test::drawGrid(9, 9), .generation = test::draw(0, 1)};
            const BigRect area = pattern.onGrid({-7, -7, 7, 7});
            pattern.cells =
                pasted({}, randomClip({12, 12}, 0.4, Symmetry::None, test::draw(0, 999)), {-6, -6}, PasteMode::Or)
                    .within(area);
            const Outlook outlook(pattern, area);
            const Cells next = evolve(pattern, 1, {.threads = 1}).value().cells.plane(0).window(area);
            for (int y = 0; y < outlook.size().height(); ++y) {
                for (int x = 0; x < outlook.size().width(); ++x) {
                    const Fate fate = outlook.at(x, y).fate;
                    if (next.at({x, y}) != (fate == Fate::Birth || fate == Fate::Survival))
                        return pattern.ruleText();
                }
            }
            return QString();
        }));
    }

    void aCensusAsText()
    {
        const Outlook outlook(patternOf("Life", "3o!"), {0, -1, 3, 2});
        QCOMPARE(outlook.text(Outlook::Aspect::Cells), "...\nOOO\n...\n");
        QCOMPARE(outlook.text(Outlook::Aspect::Neighbours), "232\n121\n232\n");
        QCOMPARE(outlook.text(Outlook::Aspect::Fates), ".B.\ndsd\n.B.\n");
    }

    void clipsTurnAndPaste()
    {
        const Clip clip = Clip::of(cellsOf({"....", ".OOO", ".O.."}), {1, 1, 4, 3});
        QVERIFY(turned(clip, Turn::Clockwise) == (Clip{cellsOf({"OO", ".O", ".O"}), 2, 3}));
        QVERIFY(turned(turned(clip, Turn::Clockwise), Turn::Anticlockwise) == clip);
        QVERIFY(turned(clip, Turn::FlipSides).cells == cellsOf({"OOO", "..O"}));
        QVERIFY(turned(clip, Turn::FlipTop).cells == cellsOf({"O..", "OOO"}));
        const CellTree under = cellsOf({"O...", "..OO"});
        QVERIFY(pasted(under, clip, {}, PasteMode::Or) == cellsOf({"OOO.", "O.OO"}));
        QVERIFY(pasted(under, clip, {}, PasteMode::Xor) == cellsOf({".OO.", "O.OO"}));
        QVERIFY(pasted(under, clip, {}, PasteMode::Copy) == cellsOf({"OOO.", "O..O"}));
    }

    void randomFillsHaveTheirDensityAndSymmetry()
    {
        const auto fill = [](Symmetry symmetry) { return randomClip({101, 70}, 0.3, symmetry, 1); };
        const auto keeps = [](const Clip &clip, Turn turn) { return turned(clip, turn) == clip; };
        QVERIFY(abs(fill(Symmetry::None).cells.population() - 2121) < 150);
        QVERIFY(keeps(fill(Symmetry::Sides), Turn::FlipSides) && !keeps(fill(Symmetry::Sides), Turn::FlipTop));
        QVERIFY(keeps(fill(Symmetry::SidesAndTop), Turn::FlipTop));
        QVERIFY(turned(fill(Symmetry::HalfTurn), Turn::FlipSides) == turned(fill(Symmetry::HalfTurn), Turn::FlipTop));
        QVERIFY(fill(Symmetry::Diagonal).cells.transposed() == fill(Symmetry::Diagonal).cells);
        QVERIFY(keeps(fill(Symmetry::QuarterTurn), Turn::Clockwise)
                && !keeps(fill(Symmetry::QuarterTurn), Turn::FlipTop));
        QVERIFY(keeps(fill(Symmetry::Full), Turn::Clockwise) && keeps(fill(Symmetry::Full), Turn::FlipTop));
    }

    void agesCountSingleSteps()
    {
        const Pattern blinker = patternOf("Life", "3o!");
        Ages ages;
        for (int generation = 0; generation <= 7; ++generation)
            ages.follow(evolve(blinker, generation).value().cells, generation);
        QCOMPARE((QList{ages.at({1, 0}), ages.at({1, -1}), ages.at({0, 0}), ages.at({99, 99})}), (QList{7, 0, 0, 7}));
        ages.follow(blinker.cells, 100);
        QCOMPARE(ages.at({1, 0}), 0);
    }

    void aTimelineKeepsItsStart()
    {
        Timeline timeline;
        for (int generation = 0; generation < 1000; generation += 2)
            timeline.remember({generation, cellsOf({"O"})});
        QVERIFY(timeline.leadingTo(997)->generation == 996 && timeline.leadingTo(300)->generation == 0);
        timeline.breakAt(998);
        QVERIFY(!timeline.leadingTo(997) && timeline.start()->generation == 0);
    }

    void populationsFollowUndoAndKeepTheirPeak()
    {
        Populations populations;
        for (const auto &[generation, population] : {std::pair{0, 5}, {1, 6}, {2, 9}, {2, 3}})
            populations.record({generation, population});
        QCOMPARE(populations.csv({}), "generation,population\n0,5\n1,6\n2,3\n");
        QCOMPARE(piecesOf(populations, 10).first().mid(1), (QList<QPointF>{{0.5, 0}, {1, 0.5}}));
        QXmlStreamReader xml(svgOf(populations, {}));
        QVERIFY(xml.readNextStartElement() && xml.readNextStartElement());
        QCOMPARE(xml.readElementText(), "Population from generation 0 to 2, at most 6");
    }

    void noLineIsDrawnOverGenerationsThatWereNotCounted()
    {
        Populations populations;
        for (const int generation : {0, 1, 100})
            populations.record({generation, 5});
        QCOMPARE(piecesOf(populations, 100), (QList<QList<QPointF>>{{{0, 0}, {0.01, 0}}, {{1, 0}}}));
        QVERIFY(populations.hasGaps() && !svgOf(populations, {}).contains("at most"));
    }

    void aSampleCountsEveryState()
    {
        QVERIFY(Populations::Sample::of(cellsOf({"OO"}), 0).byState.isEmpty());
        for (const int states : {4, 7, 256}) {
            FlatPlanes cells;
            for (int i = 1; i < states; ++i)
                cells.addRun({-40 + i % 3, 5 * i - 100}, i, State(i));
            cells.addRun({1000, -95}, 2, 2);
            const Populations::Sample sample = Populations::Sample::of(cells.trees(), 0);
            for (int state = 1; state < states; ++state)
                QCOMPARE(sample.countOf(state).get_si(), state == 2 ? 4 : state);
            QCOMPARE(sample.population, cells.trees().population());
        }
    }

    void lifeIsPlottedApartFromItsTrail()
    {
        const Pattern pattern = patternOf("LifeHistory", "ACA$$30B!");
        const Populations populations = populationsOf(pattern, 1);
        QCOMPARE(populations.csv(pattern.rule),
                 "generation,population,alive,state 1 (alive),state 2 (once alive),\"state 3 (marked, alive)\"\n"
                 "0,33,3,2,30,1\n1,35,3,2,32,1\n");
        const QList<Band> bands = bandsOf(populations, pattern.rule, 10, white);
        QCOMPARE(bands.size(), 2);
        QVERIFY(bands[0].peak == 3 && bands[1].peak == 32);
        QCOMPARE(bands[0].curves[0].name, "all alive");
        QCOMPARE(bands[0].curves[0].pieces, (QList<QList<QPointF>>{{{0, 0}, {1, 0}}}));
        QCOMPARE(bands[1].curves[0].color->hex(), "#000080");
        const Color green = *bands[0].curves[1].color;
        QVERIFY(green.red == 0 && green.green > 140 && green.green < 175);
        const QByteArray svg = svgOf(populations, pattern.rule);
        QVERIFY(svg.contains(">2: once alive<") && svg.contains("stroke=\"#000080\""));
    }

    void ofManyStatesOnlyTheMostNumerousArePlotted()
    {
        const Pattern pattern = patternOf("LifeSuper", "ABDFHJLN9X!");
        const Populations populations = populationsOf(pattern, 0);
        const QList<Band> bands = bandsOf(populations, pattern.rule, 10, white);
        QCOMPARE(bands.last().curves.size(), 5);
        QVERIFY(bands.last().curves.last().name.contains("24"));
        QCOMPARE(leftOutInWords(bands), "and 3 more states");
        QVERIFY(populations.csv(pattern.rule).endsWith("\n0,17,1,1,1,1,1,1,1,1,1,9\n"));
    }

    void dyingStatesHaveOneCurve()
    {
        const Pattern pattern = patternOf("/2/30", "ABCDEFGH9X!");
        const Band dying = bandsOf(populationsOf(pattern, 0), pattern.rule, 10, white).last();
        QVERIFY(dying.curves.size() == 1 && dying.peak == 16 && dying.statesLeftOut == 0);
        QVERIFY(
            populationsOf(pattern, 0).carriedOver(pattern.rule, patternOf("WireWorld", "A!").rule).samples().isEmpty());
    }

    void aBoundaryBeyondTheEffortLeavesTheBehaviourUnknown()
    {
        using Type = Behaviour::Type;
        const auto typeOf = [](const QString &runs, Effort effort) {
            return identify(patternOf("LifeHistory", runs), effort).type;
        };
        const Effort brief{.generations = 600, .takesCensus = true};
        QCOMPARE(typeOf(".A$2.A$3A300$290.30F!", brief), Type::Unknown);
        QCOMPARE(typeOf("2A$2A9$.A$2.A$3A300$290.30F!", brief), Type::Unknown);
        QCOMPARE(typeOf("3A$.F!", {.leaves = 32}), Type::Unknown); // too large to watch
        // What stays in its place, or has passed the boundary, is known.
        QCOMPARE(typeOf("3A9$F!", brief), Type::Oscillator);
        QCOMPARE(typeOf("F9$.A$2.A$3A!", brief), Type::Spaceship);
        QCOMPARE(typeOf("2A7.F$2A9$.A$2.A$3A!", brief), Type::Settles);
        QCOMPARE(typeOf("24.A$22.A.A$12.2A6.2A12.2A$11.A3.A4.2A12.2A$2A8.A5.A3.2A$2A8.A3.A.2A4.A.A$10.A5.A7.A$"
                        "11.A3.A$12.2A9$F!",
                        brief),
                 Type::Gun);
    }

    void thinningKeepsThePeak()
    {
        Populations populations;
        for (int generation = 0; generation < 30'000; ++generation)
            populations.record({generation, generation == 1 ? 9 : 5});
        QVERIFY(populations.samples().size() <= 20'000 && !populations.hasGaps());
        QVERIFY(populations.peak() == 9 && populations.samples()[1].population == 9);
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "StudyTest.moc"
