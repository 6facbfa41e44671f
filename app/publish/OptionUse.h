#pragma once

#include "core/publish/BoardKind.h"

#include <QMutex>

namespace stonecell {

/// No option is ignored. This hands each board the options that apply to it, and remembers which have applied to none,
/// so that in a batch or a page of mixed boards one use is enough. Threads can share it.
class OptionUse
{
public:
    /// Takes the names of the options that the user has given, as the command line spells them.
    explicit OptionUse(QStringList given) : m_unused(std::move(given)) {}

    /// The options less those that `names` lacks, or that are meant for another kind of board.
    Options narrow(const Options &options, const BoardKind &kind, const QStringList &names);

    /// Fails if some option has not applied. `what` ends the sentence "--crop does not apply to …".
    Result<void> check(const QString &what) const;

private:
    mutable QMutex m_mutex;
    QStringList m_unused;
};

} // namespace stonecell
