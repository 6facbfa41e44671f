#pragma once

#include "core/catalog/Reading.h"

#include <QElapsedTimer>

// Standard input, output and error. The functions that return an int return the exit status.

namespace stonecell::cli {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Interrupted = 130 };

Result<void> writeStandardOutput(const QByteArray &bytes);
int print(const QByteArray &bytes);
int reportError(const QString &input, const Diagnostic &error);
void reportWarnings(const QString &input, const QList<Diagnostic> &warnings);
int usageError(const QString &command, const QString &message);

/// The bytes of a path, "-" or "sample:NAME".
Result<QByteArray> readBytes(const QString &input);
/// If those bytes are a post, the reading gets the paths of all its links, even those that were not followed.
Reading withLinks(Reading reading, const QString &input, const QByteArray &bytes, const GivenOptions &given);
/// The content of an input, with its warnings reported.
Result<Reading> readInput(const QString &input, const GivenOptions &options);

/// Lines with their columns aligned.
QString table(const QList<QStringList> &rows);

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
