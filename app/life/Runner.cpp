#include "app/life/Runner.h"

#include "core/life/engines/Engine.h"

namespace stonecell::life {

Runner::~Runner()
{
    m_thread = {}; // It stops, and is joined, while it can still emit a signal.
}

void Runner::start(const Pattern &pattern, std::optional<qint64> generations)
{
    Q_ASSERT(!isActive());
    m_isCounted = generations.has_value();
    m_hasEnded = false;
    m_outcome = {pattern};
    m_thread = std::jthread([this, pattern, generations](const std::stop_token &stop) {
        const Result<void> result = makeEngine(pattern).and_then([&](const std::unique_ptr<Engine> &engine) {
            Result<void> ran = generations ? engine->advance(big(*generations), never) : runAtPace(*engine, stop);
            m_outcome.pattern = advanced(pattern, *engine);
            return ran;
        });
        if (!result)
            m_outcome.error = result.error();
        m_hasEnded = true;
        emit progressed();
    });
}

Runner::Outcome Runner::finish()
{
    if (!m_isCounted)
        m_thread.request_stop();
    m_thread.join();
    m_mailbox.reset();
    m_hasEnded = false;
    return std::exchange(m_outcome, {});
}

void Runner::setPace(Pace pace)
{
    const std::scoped_lock lock(m_mutex);
    m_pace = pace;
    m_hasNewSettings = true;
    m_settingsChanged.notify_one();
}

std::optional<Frame> Runner::takeFrame()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_mailbox, std::nullopt);
}

Result<void> Runner::runAtPace(Engine &engine, const std::stop_token &stop)
{

    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        const Pace pace = m_pace;
        const auto interval = Clock::duration(std::chrono::seconds(1)) / pace.stepsPerSecond;
        m_hasNewSettings = false;
        lock.unlock();

        if (const Clock::time_point now = Clock::now(); now >= m_lastStep + interval) {
            m_lastStep = now - m_lastStep < 2 * interval ? m_lastStep + interval : now;
            if (Result<void> result =
                    engine.advance(big(pace.generationsPerStep), [&stop] { return stop.stop_requested(); });
                !result)
                return result;
        }
        post(engine);

        lock.lock();
        m_settingsChanged.wait_until(lock, stop, m_lastStep + interval, [this] { return m_hasNewSettings; });
    }
    return {};
}

void Runner::post(const Engine &engine)
{
    Frame frame{engine.cells(), engine.generation()};
    std::unique_lock lock(m_mutex);
    const bool wasEmpty = !std::exchange(m_mailbox, std::move(frame));
    lock.unlock();
    if (wasEmpty)
        emit progressed();
}

} // namespace stonecell::life
