#include "app/cli/Progress.h"

#include "core/io/System.h"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace stonecell::cli {
namespace {

std::atomic<bool> wasInterrupted = false;

/// A second Ctrl+C ends the program in the usual way.
void noteInterrupt(int)
{
    wasInterrupted = true;
    std::signal(SIGINT, SIG_DFL);
}

void overwriteLine(const QString &text, qsizetype oldLength)
{
    std::fprintf(stderr, "\r%s\r", text.leftJustified(oldLength).toLocal8Bit().constData());
}

} // namespace

Progress::Progress() : m_isTerminal(os::errorsGoToTerminal())
{
    m_timer.start();
    std::signal(SIGINT, noteInterrupt);
}

Progress::~Progress()
{
    std::signal(SIGINT, SIG_DFL);
    hide();
}

void Progress::hide()
{
    if (m_shownLength > 0)
        overwriteLine({}, std::exchange(m_shownLength, 0));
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
