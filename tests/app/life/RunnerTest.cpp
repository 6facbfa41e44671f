// These need no window, so that the tsan preset can run them with little of Qt at work.

#include "app/life/Runner.h"
#include "core/life/Clip.h"
#include "core/life/engines/Engine.h"

#include <QTest>

using namespace stonecell::life;

namespace {

Pattern soup(const Grid &grid)
{
    return {.cells = randomClip({300, 300}, 0.4, Symmetry::None, 1).cells.translated({-150, -150}), .grid = grid};
}

bool isOf(const Frame &frame, const Pattern &start)
{
    return frame.cells == evolve(start, frame.generation, {.threads = 1}).value().cells;
}

} // namespace

class RunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void framesAreWholeGenerationsWhateverThePace()
    {
        for (const Grid &grid : {Grid(), Grid{1024, 1024}}) {
            const Pattern start = soup(grid);
            Runner runner;
            runner.start(start, {});
            for (int frames = 0; frames < 6; std::this_thread::yield()) {
                if (const std::optional<Frame> frame = runner.takeReport().frame) {
                    runner.setPace({60, ++frames % 3});
                    QVERIFY(isOf(*frame, start));
                }
            }
            if (const std::optional<Frame> last = runner.finish().frame)
                QVERIFY(isOf(*last, start));
        }
    }

    void theEngineOutlastsStepsAndEdits()
    {
        Runner runner;
        const auto runTo = [&runner](Pattern pattern, const BigInt &goal) {
            runner.start(pattern, {}, goal, false);
            while (!runner.hasEnded())
                std::this_thread::yield();
            const Frame frame = runner.finish().frame.value();
            pattern.cells = frame.cells;
            pattern.generation = frame.generation;
            return pattern;
        };
        const Pattern start{.cells = randomClip({40, 40}, 0.4, Symmetry::None, 1).cells};
        Pattern later = runTo(start, powerOfTwo(30));
        const qint64 learnt = runner.keptBytes();

        later.cells = randomClip({6, 6}, 0.5, Symmetry::None, 2).cells;
        for (const int generations : {1, 1, 700}) {
            const Pattern expected = evolve(later, generations).value();
            later = runTo(later, expected.generation);
            QVERIFY(later == expected);
            QVERIFY(generations > 1 || runner.keptBytes() >= learnt);
        }
        later.rule = Counts{1 << 2, 0};
        QVERIFY(runTo(later, later.generation + 3) == evolve(later, 3).value());
    }

    void aGoalIsReachedOrGivenUp()
    {
        const Pattern start = soup({});
        Runner runner;
        runner.start(start, {}, 40);
        while (!runner.hasEnded())
            std::this_thread::yield();
        const Frame frame = runner.finish().frame.value();
        QVERIFY(frame.generation == 40 && isOf(frame, start));

        Pattern chaos = soup({1024, 1024});
        chaos.rule = Counts{1 << 2, 0};
        runner.start(chaos, {}, powerOfTwo(60));
        const Frame reached = runner.finish().frame.value();
        QVERIFY(reached.generation < powerOfTwo(60) && isOf(reached, chaos));
        runner.start(chaos, {}, powerOfTwo(60)); // The destructor must end this one.
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "RunnerTest.moc"
