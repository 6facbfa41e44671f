#include "core/catalog/Catalog.h"
#include "core/life/engines/Circuit.h"
#include "core/life/engines/Engine.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QRandomGenerator>
#include <QTest>
#include <hwy/targets.h>

using namespace stonecell;
using namespace stonecell::life;
using test::soup;

namespace {

/// The oracle: the rule as it is stated, one cell at a time, with the real background of a B0 rule.
class NaiveStepper
{
public:
    explicit NaiveStepper(const Pattern &pattern) : m_pattern(pattern), m_cells(*pattern.cells.plane(0).flattened()) {}

    const Cells &cells() const { return m_cells; }

    void step()
    {
        const Grid &grid = m_pattern.grid;
        const Rect near = m_cells.bounds().grownBy(1);
        const Rect across = grid.width ? grid.area() : near;
        const Rect down = grid.height ? grid.area() : near;
        const Rect area{across.left, down.top, across.right, down.bottom};
        const Rect seen = area.grownBy(1);
        std::vector<char> bytes(seen.width() * seen.height());
        char *states = bytes.data();
        const qint64 width = seen.width();
        const auto indexOf = [&](Point cell) { return (cell.y - seen.top) * width + cell.x - seen.left; };
        m_cells.forEachRun([&](Point start, qint64 length) { std::fill_n(states + indexOf(start), length, 1); });
        for (qint64 y = seen.top; y < seen.bottom; ++y) {
            for (qint64 x = seen.left; x < seen.right; x += y == seen.top || y == area.bottom ? 1 : width - 1) {
                if (const auto source = grid.area().contains(Point{x, y}) ? std::nullopt : grid.seenAt({x, y}))
                    states[indexOf({x, y})] = char(m_cells.at(*source));
            }
        }

        const bool before = isBackgroundAlive();
        m_pattern.generation += 1;
        const bool after = isBackgroundAlive();
        const qint64 offsets[] = {-width, 1 - width, 1, width + 1, width, width - 1, -1, -1 - width};
        Cells next;
        for (qint64 y = area.top; y < area.bottom; ++y) {
            const char *cell = states + indexOf({area.left, y});
            for (qint64 x = area.left; x < area.right; ++x, ++cell) {
                int neighbours = 0;
                for (int bit = 0; bit < 8; ++bit)
                    neighbours |= (cell[offsets[bit]] ^ before) << bit;
                if ((before || after || neighbours || *cell)
                    && m_pattern.rule.base()->livesOn(*cell ^ before, neighbours) != after)
                    next.set({x, y}, true);
            }
        }
        m_cells = next;
    }

private:
    bool isBackgroundAlive() const
    {
        return m_pattern.rule.base()->livesOn(false, 0)
               && (m_pattern.rule.base()->livesOn(true, 0xff) || m_pattern.generation % 2 == 1);
    }

    Pattern m_pattern;
    Cells m_cells;
};

/// Runs in steps of random length, since engines carry state from one to the next.
QString differenceFromOracle(const Pattern &pattern, EngineKind kind, int longestStep)
{
    const EnginePtr engine = std::move(makeEngine(pattern, {.kind = kind}).value());
    NaiveStepper oracle(pattern);
    for (int steps = test::draw(1, 3); steps > 0; --steps) {
        const int generations = test::draw(0, longestStep);
        for (int i = 0; i < generations; ++i)
            oracle.step();
        if (!engine->advance(generations, {}) || engine->cells() != oracle.cells())
            return QString("%1 on engine %2 at generation %3")
                .arg(pattern.ruleText())
                .arg(int(kind))
                .arg(toString(engine->generation()));
    }
    return {};
}

Pattern patternOf(const Cells &cells, const QString &rule = "Life")
{
    Pattern pattern{cells};
    pattern.setRule(parseRule(rule).value());
    return pattern;
}

const Cells glider = test::cellsOf({".O.", "..O", "OOO"});
const Cells acorn = test::cellsOf({".O", "...O", "OO..OOO"});

} // namespace

class EnginesTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void matchTheOracleOnEveryInstructionSet_data()
    {
        QTest::addColumn<qint64>("target");
        for (const qint64 target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << target;
    }

    void matchTheOracleOnEveryInstructionSet()
    {
        QFETCH(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        QVERIFY(test::holds([] {
            const auto kind = EngineKind(test::draw(0, 3));
            Pattern pattern{.rule = test::drawRule(), .generation = test::draw(0, 1)};
            Rect area = Rect::at({test::draw(-20, 0), test::draw(-20, 0)}, test::draw(1, 20), test::draw(1, 20));
            if (kind == EngineKind::Dense && test::drawBool()) {
                pattern.grid = test::drawGrid(64 * test::draw(1, 8) + test::draw(-3, 1), test::draw(1, 4));
                area = pattern.grid.isFinite() ? pattern.grid.area() : area;
            } else if (test::drawBool()) {
                pattern.grid = test::drawGrid(test::draw(1, 24), test::draw(1, 24));
            }
            pattern.cells = soup(area & pattern.grid.area(), test::draw(0, 9999));
            return differenceFromOracle(pattern, kind, pattern.grid.isPlane() && test::drawBool(6) ? 20 : 6);
        }));
    }

    void longRunsMatchTheOracle()
    {
        // Long enough for most of it to settle, so that tiles sleep and squares recur.
        const Pattern start{soup({-30, -30, 30, 30}, 5, 3)};
        const std::array engines{makeEngine(start, {EngineKind::Tiles}), makeEngine(start, {EngineKind::Hash}),
                                 makeEngine(start, {EngineKind::Dense})};
        NaiveStepper oracle(start);
        for (const int generations : {200, 1, 1, 1, 1, 2, 2, 2, 3, 160, 7, 128}) {
            for (int i = 0; i < generations; ++i)
                oracle.step();
            for (const Result<EnginePtr> &engine : engines) {
                QVERIFY((*engine)->advance(generations, {}));
                QVERIFY((*engine)->cells() == oracle.cells());
            }
        }
    }

    void theSidesJoinAsEachShapeSays_data()
    {
        // On a grid of 6 by 4, or a sphere of 4: where (1, -1) and (-1, 1) lead, counted from the top left.
        QTest::addColumn<QString>("seen");
        QTest::newRow("T6,4") << "1,3 5,1";
        QTest::newRow("T6+2,4") << "5,3 5,1";
        QTest::newRow("T6,4-1") << "1,3 5,2";
        QTest::newRow("K6*,4") << "4,3 5,1";
        QTest::newRow("K6*+1,4") << "3,3 5,1";
        QTest::newRow("K6,4*") << "1,3 5,2";
        QTest::newRow("C6,4") << "4,3 5,2";
        QTest::newRow("S4") << "0,1 1,0";
    }

    void theSidesJoinAsEachShapeSays()
    {
        const Grid grid = Grid::parse(QTest::currentDataTag()).value();
        QStringList seen;
        for (const Point outside : {Point{1, -1}, Point{-1, 1}}) {
            const Point cell = *grid.seenAt(outside + grid.area().topLeft()) + -grid.area().topLeft();
            seen.append(QString("%1,%2").arg(cell.x).arg(cell.y));
        }
        QTEST(seen.join(' '), "seen");
        QCOMPARE(grid.suffix().sliced(1), QTest::currentDataTag());
    }

    void threadsAndEnginesAgreeOnALargeTorus_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("square") << QSize(1100, 1003);
        QTest::newRow("wide") << QSize(9000, 260);
    }

    void threadsAndEnginesAgreeOnALargeTorus()
    {
        QFETCH(QSize, size);
        Pattern pattern{.grid = {size.width(), size.height()}};
        pattern.cells = soup(pattern.grid.area(), 1, 4);
        const CellPlanes expected = evolve(pattern, 53, {EngineKind::Tiles, 1})->cells;
        QVERIFY(evolve(pattern, 53, {EngineKind::Tiles, 3})->cells == expected);
        QVERIFY(evolve(pattern, 53, {EngineKind::Dense, 1})->cells == expected);
        QVERIFY(evolve(pattern, 53, {EngineKind::Dense, 3})->cells == expected);
    }

    void anyTableOfTransitionsMatchesTheOracle()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 24; ++round) {
            // From nearly Life to nothing like it, with and without B0.
            TwoStateRule rule;
            for (int change = 0; change < 1 << round / 2; ++change)
                rule.set(random.bounded(2), random.bounded(256), random.bounded(2));
            const Pattern start{soup({0, 0, 70, 40}, round), rule};
            NaiveStepper oracle(start);
            for (int i = 0; i < 5; ++i)
                oracle.step();
            for (const EngineKind kind : {EngineKind::Dense, EngineKind::Tiles, EngineKind::Hash})
                QVERIFY(evolve(start, 5, {kind})->cells == oracle.cells());
        }
    }

    void aRuleWithFewLettersNeedsFewGates()
    {
        const Circuit circuit = Circuit::of(*patternOf({}, "B37/S2-i34q").rule.base());
        QVERIFY2(circuit.gates.size() <= 14, qPrintable(QString::number(circuit.gates.size())));
    }

    void aGliderCrossesTheSeamOfAHugeTorus()
    {
        Pattern pattern{.grid = {2'000'000'000, 1'000'000}};
        const Rect area = pattern.grid.area();
        pattern.cells = CellTree(glider).translated(big(Point{area.right - 100, area.bottom - 100}));
        QVERIFY(evolve(pattern, 800)->cells
                == CellTree(glider).translated(big(Point{area.left + 100, area.top + 100})));
    }

    void whatRecursOnAGridIsNotRunAgain()
    {
        for (const char *grid : {"T50,35", "K50*,35", "T600,30"}) {
            const Pattern start = patternOf(glider, QString("B3/S23:") + grid);
            const BigInt laps = powerOfTwo(100) * 4 * 600 * 35;
            QVERIFY(evolve(start, laps + 77, {EngineKind::Dense})->cells
                    == evolve(start, 77, {EngineKind::Tiles})->cells);
        }
    }

    void aSettledPatternCostsNothing()
    {
        const Pattern blinker{test::cellsOf({"OOO"})};
        QVERIFY(evolve(blinker, powerOfTwo(200) + 1, {EngineKind::Tiles})->cells.bounds() == (BigRect{1, -1, 2, 2}));
    }

    void nothingStopsAt64Bits()
    {
        const BigInt far = powerOfTwo(198);
        QVERIFY(evolve({glider}, 4 * far)->cells == CellTree(glider).translated({far, far}));
        // A replicator's copies double with each binary digit of the time.
        const Pattern copies = evolve(patternOf(test::cellsOf({"O"}), "Replicator"), powerOfTwo(70) - 1).value();
        QVERIFY(copies.cells.population() > powerOfTwo(130));
        QCOMPARE(toString(evolve(copies, 1)->cells.population()), "8");
    }

    void collectingGarbageChangesNoCell()
    {
        const Pattern start{soup({0, 0, 300, 300}, 2)};
        const EnginePtr engine =
            std::move(makeEngine(start, {.kind = EngineKind::Hash, .memoryBytes = 1 << 20}).value());
        qint64 mostBytes = 0;
        QVERIFY(engine->advance(3001, Job().until([&] {
            mostBytes = std::max(mostBytes, engine->bytesUsed());
            return false;
        })));
        QVERIFY(mostBytes > 1 << 19 && mostBytes <= 1 << 20);
        QVERIFY(engine->cells() == evolve(start, 3001, {EngineKind::Tiles})->cells);
    }

    void theMemoryCapStopsAtAWholeGeneration()
    {
        const Pattern start = patternOf(acorn, "Seeds");
        for (const EngineKind kind : {EngineKind::Automatic, EngineKind::Dense, EngineKind::Tiles, EngineKind::Hash}) {
            const EnginePtr engine = std::move(makeEngine(start, {.kind = kind, .memoryBytes = 1 << 20}).value());
            QVERIFY(engine->advance(100'000, {}).error().message.contains("1 MB"));
            QVERIFY(engine->generation() > 100);
            QVERIFY(advanced(start, *engine) == evolve(start, engine->generation(), {EngineKind::Tiles}).value());
        }
    }

    void anInterruptedRunCanGoOn()
    {
        for (const EngineKind kind : {EngineKind::Automatic, EngineKind::Dense, EngineKind::Tiles, EngineKind::Hash}) {
            const Pattern start{soup({0, 0, 200, 200}, 3)};
            const EnginePtr engine = std::move(makeEngine(start, {.kind = kind, .memoryBytes = 1 << 20}).value());
            int runs = 0;
            for (; engine->generation() < 2000; ++runs) {
                int polls = 0;
                QVERIFY(engine->advance(2000 - engine->generation(), Job().until([&] { return ++polls > runs; })));
            }
            QVERIFY(runs > 2);
            QVERIFY(engine->cells() == evolve(start, 2000, {EngineKind::Tiles})->cells);
        }
    }

    void theAutomaticEngineGivesTheSameCellsInAnyStrides()
    {
        const Pattern start{soup({0, 0, 600, 600}, 4)};
        const EnginePtr engine = std::move(makeEngine(start).value());
        for (int stride = 0; stride < 40; ++stride)
            QVERIFY(engine->advance(2048, {}));
        QVERIFY(advanced(start, *engine) == evolve(start, 40 * 2048, {EngineKind::Hash}).value());
    }

    void theSamplesBehaveAsDescribed()
    {
        const auto after = [](const QString &name, int generations) {
            return evolve(test::Input(*readSource("sample:" + name)).pattern(), generations)->cells;
        };
        QVERIFY(after("traffic-circle", 100) == after("traffic-circle", 0));
        QVERIFY(after("crab", 4) == after("crab", 0).translated({-1, -1}));
        QVERIFY(after("crab", 400) == after("crab", 0));
        QVERIFY(after("schick-engine", 12) == after("schick-engine", 0).translated({-6, 0}));
        QVERIFY(after("glider-gun", 200) == after("glider-gun", 230));
        QVERIFY(after("replicator", 15).population() == 2 * after("replicator", 3).population());
        QVERIFY(after("highlife-glider-gun", 192).population() == after("highlife-glider-gun", 96).population() + 5);
    }
};

QTEST_GUILESS_MAIN(EnginesTest)
#include "EnginesTest.moc"
