#pragma once

#include <QElapsedTimer>
#include <QString>

#include <functional>

namespace stonecell::cli {

/// For as long as it lives, Ctrl+C only asks the work to stop, and a terminal shows one line of progress.
class Progress
{
public:
    Progress();
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    bool isInterrupted() const;
    /// Cheap to call often: the text is asked for only when it is time to show it.
    void show(const std::function<QString()> &text);
    /// Clears the line for a message. It comes back with a later show().
    void hide();

private:
    bool m_isTerminal;
    QElapsedTimer m_timer;
    qint64 m_nextTime = 500;
    qsizetype m_shownLength = 0;
};

} // namespace stonecell::cli
