#pragma once

#include "core/publish/BoardKind.h"

// From the bytes of a file or a paste to the boards in it.

namespace stonecell {

struct Reading
{
    ContentPtr content; ///< the first of `all`
    /// Every board that could be read, or the one that --index names. Games of Go share one content.
    QList<ContentPtr> all;
    qsizetype count = 1; ///< of the games and diagrams in the input, readable or not
    QString encoding;
    QString format;
    /// Writing `content` in `format` gives back all that the input held, so it may replace the input.
    bool isWhole = false;
    bool hasLeftOvers = false; ///< The input has text that is no part of any board.
    QStringList linkedPaths;   ///< No output may replace these files.
};

/// Lets a reader look for the files that belong with the one at this path, such as a Life rule.
GivenOptions besideFile(GivenOptions given, const QString &path);

/// Reads bytes in whichever format they are, or in that of --from. In a post, each code block is read on its own. A
/// board that cannot be read keeps its number and gets a warning, unless it is the only one or the one asked for.
Result<Reading> readContent(const QByteArray &bytes, const GivenOptions &given, Warnings &warnings,
                            const Job &job = {});

} // namespace stonecell
