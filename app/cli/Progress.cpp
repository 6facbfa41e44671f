#include "app/cli/Progress.h"

#include <atomic>
#include <csignal>
#include <cstdio>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace stonecell::cli {
namespace {

std::atomic<bool> wasInterrupted = false;

/// A second Ctrl+C ends the program in the usual way.
void noteInterrupt(int)
{
    wasInterrupted = true;
    std::signal(SIGINT, SIG_DFL);
}

bool errorsGoToTerminal()
{
#if __has_include(<unistd.h>)
    return isatty(STDERR_FILENO);
#else
    return false;
#endif
}

void overwriteLine(const QString &text, qsizetype oldLength)
{
    std::fprintf(stderr, "\r%s\r", text.leftJustified(oldLength).toLocal8Bit().constData());
}

} // namespace

Progress::Progress() : m_isTerminal(errorsGoToTerminal())
{
    m_timer.start();
    std::signal(SIGINT, noteInterrupt);
}

Progress::~Progress()
{
    std::signal(SIGINT, SIG_DFL);
    if (m_shownLength > 0)
        overwriteLine({}, m_shownLength);
}

bool Progress::isInterrupted() const
{
    return wasInterrupted;
}

void Progress::show(const std::function<QString()> &text)
{
    if (!m_isTerminal || m_timer.elapsed() < m_nextTime)
        return;
    m_nextTime = m_timer.elapsed() + 200;
    const QString line = text();
    overwriteLine(line, std::exchange(m_shownLength, line.size()));
}

} // namespace stonecell::cli
