#pragma once

#include <QTimer>

#include <functional>

namespace stonecell {

/// Calls a function once, so many milliseconds after it was last started.
class Delay final : public QTimer
{
public:
    Delay(int milliseconds, const std::function<void()> &act)
    {
        setSingleShot(true);
        setInterval(milliseconds);
        connect(this, &QTimer::timeout, this, act);
    }

    /// It never puts the call off, so a steady stream of requests is served too.
    void startIfIdle()
    {
        if (!isActive())
            start();
    }
};

} // namespace stonecell
