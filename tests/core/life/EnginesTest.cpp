#include "core/catalog/Catalog.h"
#include "core/life/engines/Engine.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QRandomGenerator>
#include <QTest>
#include <hwy/targets.h>

using namespace stonecell;
using namespace stonecell::life;

namespace {

/// The oracle: the rule as it is stated, one cell at a time.
Cells naiveStep(const Cells &cells, Rule rule, Grid grid)
{
    // Along an unbounded axis, a torus with one cell to spare on each side behaves the same.
    const Rect near = cells.bounds().grownBy(1);
    const Rect across = grid.width ? grid.area() : near;
    const Rect down = grid.height ? grid.area() : near;
    const Rect reach{across.left, down.top, across.right, down.bottom};
    const qint64 width = reach.width();
    const qint64 height = reach.height();
    std::vector<char> neighbours(width * height);
    char *counts = neighbours.data();
    cells.forEachRun([&](Point start, qint64 length) {
        for (qint64 x = start.x - reach.left; length-- > 0; ++x) {
            for (int i = 0; i < 9; ++i)
                counts[(start.y - reach.top + i / 3 - 1 + height) % height * width + (x + i % 3 - 1 + width) % width] +=
                    i == 4 ? 16 : 1;
        }
    });
    Cells next;
    for (qint64 i = 0; i < width * height; ++i) {
        if (counts[i] && (counts[i] >= 16 ? rule.survival : rule.birth) >> counts[i] % 16 & 1)
            next.set({reach.left + i % width, reach.top + i / width}, true);
    }
    return next;
}

Cells soup(const Rect &area, quint32 seed, int oneIn = 2)
{
    QRandomGenerator random(seed);
    Cells cells;
    for (qint64 y = area.top; y < area.bottom; ++y) {
        for (qint64 x = area.left; x < area.right; ++x) {
            if (random.bounded(oneIn) == 0)
                cells.set({x, y}, true);
        }
    }
    return cells;
}

Rule drawRule()
{
    if (test::drawBool())
        return parseRule(test::drawFrom<QString>({"Life", "HighLife", "Day & Night"}))->rule;
    return {quint16(test::draw(0, 255) << 1), quint16(test::draw(0, 511))};
}

/// Runs in steps of random length, since engines carry state from one to the next.
QString differenceFromOracle(const Pattern &pattern, EngineKind kind)
{
    const std::unique_ptr<Engine> engine = std::move(makeEngine(pattern, {.kind = kind}).value());
    Cells expected = pattern.cells;
    for (int steps = test::draw(1, 4); steps > 0; --steps) {
        const int generations = test::draw(0, 9);
        for (int i = 0; i < generations; ++i)
            expected = naiveStep(expected, pattern.rule, pattern.grid);
        if (!engine->advance(generations, {}) || engine->cells(Rect::plane()) != expected
            || engine->population() != expected.population())
            return QString("%1 at generation %2").arg(pattern.ruleText()).arg(engine->age());
    }
    return {};
}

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
            const EngineKind kind = test::drawBool() ? EngineKind::Dense : EngineKind::Tiles;
            Pattern pattern{.rule = drawRule()};
            if (kind == EngineKind::Dense)
                pattern.grid = {test::drawBool() ? test::draw(1, 70) : 64 * test::draw(1, 8) + test::draw(-1, 1),
                                test::draw(1, 6)};
            else if (test::drawBool())
                pattern.grid = {test::draw(0, 30), test::draw(0, 30)};
            const Rect area = Rect::at({test::draw(-30, 0), test::draw(-30, 0)}, test::draw(1, 31), test::draw(1, 31));
            pattern.cells =
                soup(kind == EngineKind::Dense ? pattern.grid.area() : area & pattern.grid.area(), test::draw(0, 9999));
            return differenceFromOracle(pattern, kind);
        }));
    }

    void sleepingTilesWakeWhenReached()
    {
        // Long enough for most of it to settle, and for gliders to cross the ash.
        const Pattern start{soup({-30, -30, 30, 30}, 5, 3)};
        const std::unique_ptr<Engine> engine = std::move(makeEngine(start).value());
        Cells expected = start.cells;
        for (const int generations : {200, 1, 1, 1, 1, 2, 2, 2, 3, 160, 7, 240}) {
            for (int i = 0; i < generations; ++i)
                expected = naiveStep(expected, start.rule, start.grid);
            QVERIFY(engine->advance(generations, {}));
            QVERIFY(engine->cells(Rect::plane()) == expected);
        }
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
        const Cells expected = evolve(pattern, 53, {EngineKind::Tiles, 1})->cells;
        QVERIFY(evolve(pattern, 53, {EngineKind::Tiles, 3})->cells == expected);
        QVERIFY(evolve(pattern, 53, {EngineKind::Dense, 1})->cells == expected);
        QVERIFY(evolve(pattern, 53, {EngineKind::Dense, 3})->cells == expected);
    }

    void aGliderCrossesTheSeamOfAHugeTorus()
    {
        const Cells glider = test::cellsOf({".O.", "..O", "OOO"});
        Pattern pattern{.grid = {2'000'000'000, 1'000'000}};
        const Rect area = pattern.grid.area();
        pattern.cells = glider.translated({area.right - 100, area.bottom - 100});
        QVERIFY(evolve(pattern, 800)->cells == glider.translated({area.left + 100, area.top + 100}));
    }

    void aSettledPatternCostsNothing()
    {
        const Pattern blinker{test::cellsOf({"OOO"})};
        QCOMPARE(evolve(blinker, 1'000'000'000'001)->cells.bounds(), (Rect{1, -1, 2, 2}));
    }

    void theMemoryCapStopsAtAWholeGeneration()
    {
        const Pattern start{test::cellsOf({"OO"}), parseRule("B12/S012345678")->rule};
        const std::unique_ptr<Engine> engine = std::move(makeEngine(start, {.memoryBytes = 1 << 20}).value());
        QVERIFY(engine->advance(100'000, {}).error().message.contains("1 MB"));
        QVERIFY(advanced(start, *engine) == evolve(start, engine->age()).value());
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
        QCOMPARE(after("replicator", 15).population(), 2 * after("replicator", 3).population());
        QCOMPARE(after("highlife-glider-gun", 192).population(), after("highlife-glider-gun", 96).population() + 5);
    }
};

QTEST_GUILESS_MAIN(EnginesTest)
#include "EnginesTest.moc"
