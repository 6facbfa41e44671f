#pragma once

#include <QElapsedTimer>
#include <QProcess>

namespace stonecell::bench {

struct Run
{
    QString output;
    double seconds = 0;
    double megabytes = 0;
    bool succeeded = false;
};

/// GNU time reports the peak memory.
inline Run timed(const QStringList &command)
{
    QElapsedTimer timer;
    QProcess process;
    timer.start();
    process.start("time", QStringList{"-f", "%M"} + command);
    const bool finished = process.waitForFinished(-1);
    const double seconds = double(timer.nsecsElapsed()) / 1e9;
    return {process.readAllStandardOutput(), seconds,
            process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024,
            finished && process.exitCode() == 0};
}

inline double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace stonecell::bench
