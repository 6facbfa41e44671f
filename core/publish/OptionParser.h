#pragma once

#include "core/publish/BoardKind.h"

#include <QMutex>

// From the options that a user gives to typed ones, for the command line, `embed` and the Publish panel alike.

namespace stonecell {

/// Those that say how to read an input, and which part of it is meant. Where several kinds of board share a name, one
/// row tells of all their forms.
QList<Option> inputOptions(const QList<const BoardKind *> &kinds);
/// Those that say how an output looks.
const QList<Option> &outputOptions();

/// Refuses a value of the wrong form, and two options that exclude each other.
Result<void> checkForm(const GivenOptions &given, const QList<Option> &table);

/// Matches one option as it follows a fence, and captures its name and its value.
const QRegularExpression &optionWord();

/// `moves=1-50 caption="A trap" coordinates`, as it follows a fence. Its form is checked.
Result<GivenOptions> readOptionWords(const QString &words, const QList<Option> &table);

/// Only those that always apply, which is all that a reader needs.
Result<Options> readingOptions(const GivenOptions &given, const BoardKind &kind);

/// For one board and one format, to which every option must apply.
Result<Options> parseOptions(const GivenOptions &given, const BoardKind &kind, const Format &format);
/// The same for an output that is no format. `what` ends the sentence "--crop does not apply to …".
Result<Options> parseOptions(const GivenOptions &given, const BoardKind &kind, Abilities abilities,
                             const QString &what);

/// No option is ignored. This hands each board the options that apply to it, and remembers which have applied to none,
/// so that in a batch or a page of mixed boards one use is enough. Threads can share it.
class OptionParser
{
public:
    explicit OptionParser(const GivenOptions &toBeUsed) : m_unused(toBeUsed.keys()) {}

    Result<Options> parse(const GivenOptions &given, const BoardKind &kind, const Format &format);
    Result<Options> parse(const GivenOptions &given, const BoardKind &kind, Abilities abilities);

    /// Fails if some option has not applied. `what` is as for parseOptions().
    Result<void> checkAllUsed(const QString &what) const;
    Result<void> checkAllUsed(const QString &what, const Format &format) const;

private:
    mutable QMutex m_mutex;
    QStringList m_unused;
};

} // namespace stonecell
