#include "core/life/engines/Engine.h"
#include "core/life/engines/SquareStore.h"
#include "tests/support/Reading.h"

#include <QDeadlineTimer>
#include <QSet>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;

namespace {

Pattern soupOf(const QString &rule, int side)
{
    Pattern pattern{test::soup({0, 0, side, side}, 1, 3)};
    pattern.setRule(parseRule(rule).value());
    return pattern;
}

} // namespace

/// The engines on several threads. The tsan preset runs these under ThreadSanitizer.
class ThreadsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTeamHasAsManyThreadsAsWereAskedFor()
    {
        constexpr int size = 5;
        Team team(size);
        constexpr unsigned everyone = (1 << size) - 1;
        std::atomic<unsigned> present = 0;
        const QDeadlineTimer deadline(20'000);
        team.run(size, [&](int) {
            present |= 1 << team.member();
            while (present != everyone && !deadline.hasExpired())
                std::this_thread::yield();
        });
        QCOMPARE(present.load(), everyone);
    }

    void threadsThatAddTheSameSquaresGetTheSameIds()
    {
        constexpr int members = 4;
        Team team(members);
        SquareStore store(qint64(1) << 30, false, team);
        std::vector<Quarters> squares;
        for (quint32 i = 1; i <= 60'000; ++i)
            squares.push_back({{i % 7, i, 0, i / 3}});
        std::vector ids(members, std::vector<SquareId>(squares.size()));
        for (std::atomic<bool> isFull = true; isFull.exchange(false);) {
            QVERIFY(store.makeRoom({}));
            team.run(members, [&](int share) {
                try {
                    store.addBranches(squares, ids[share].data(), team.member());
                } catch (const StoreIsFull &) {
                    isFull = true;
                }
            });
        }
        QCOMPARE(std::ranges::count(ids, ids.front()), members);
        for (size_t i = 0; i < squares.size(); ++i)
            QVERIFY(store.branch(ids.front()[i]).quarters == squares[i]);
    }

    void anyNumberGivesTheSameCells_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("generations");
        QTest::newRow("B3/S23") << 800 << 203;
        QTest::newRow("B37/S2-i34q") << 800 << 50;
        QTest::newRow("B017/S01") << 400 << 65;
        QTest::newRow("345/2/4") << 700 << 40;
        QTest::newRow("LifeHistory") << 400 << 100;
        QTest::newRow("LifeSuper") << 300 << 21;
        QTest::newRow("B36/S23:T2000,1700") << 700 << 30;
    }

    void anyNumberGivesTheSameCells()
    {
        QFETCH(int, side);
        QFETCH(int, generations);
        const Pattern start = soupOf(QTest::currentDataTag(), side);
        const CellPlanes expected = evolve(start, generations, {EngineKind::Tiles, 1})->cells;
        for (const EngineKind kind : {EngineKind::Automatic, EngineKind::Tiles, EngineKind::Hash}) {
            for (const int threads : {2, 5})
                QVERIFY(evolve(start, generations, {kind, threads})->cells == expected);
        }
    }

    void hashingKeepsToItsCap()
    {
        // Each of the threads needs 8 MB, and the soup fills them several times over.
        constexpr qint64 cap = 24 << 20;
        const Pattern start = soupOf("B3/S23", 1500);
        const EnginePtr engine = std::move(makeEngine(start, {EngineKind::Hash, 3, cap}).value());
        qint64 mostBytes = 0;
        QSet<Qt::HANDLE> threads;
        QVERIFY(engine->advance(2500, Job().until([&] {
            mostBytes = std::max(mostBytes, engine->bytesUsed());
            threads.insert(QThread::currentThreadId());
            return false;
        })));
        QVERIFY(mostBytes > cap * 9 / 10 && mostBytes <= cap);
        QVERIFY(threads.size() > 1);
        QVERIFY(engine->cells() == evolve(start, 2500, {EngineKind::Tiles, 1})->cells);
    }

    void hashingCanBeCancelledAnywhereAndGoOn()
    {
        const Pattern start = soupOf("B3/S23", 1200);
        const CellPlanes expected = evolve(start, 1000, {EngineKind::Tiles, 1})->cells;
        for (const qint64 cap : {qint64(16) << 20, qint64(1) << 30}) {
            const EnginePtr engine = std::move(makeEngine(start, {EngineKind::Hash, 3, cap}).value());
            int runs = 0;
            for (; engine->generation() < 1000; ++runs) {
                int polls = 0;
                QVERIFY(engine->advance(1000 - engine->generation(), Job().until([&] { return ++polls > runs; })));
            }
            QVERIFY(runs > 3);
            QVERIFY(engine->cells() == expected);
        }
    }

    void aTreeOfThousandsOfLevelsFitsTheirStacks()
    {
        Pattern copies{test::soup({0, 0, 40, 40}, 2)};
        copies.setRule(parseRule("Replicator").value());
        const Pattern later = evolve(copies, powerOfTwo(2000), {EngineKind::Hash, 3}).value();
        QVERIFY(later.cells.population() == 8 * copies.cells.population());
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "ThreadsTest.moc"
