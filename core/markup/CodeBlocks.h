#pragma once

#include "core/base/Diagnostic.h"

// The code blocks of a post or a pasted message: Markdown fences and a forum's [code] tags. Unlike Markdown.h, which
// must agree with a site generator, this forgives whatever pasting does to indentation and line ends.

namespace stonecell {

/// A code block, or the text between two.
struct Passage
{
    QByteArrayView text;
    Location start;
    bool isCode = false;
    QString info; ///< what follows the opening fence
    bool isCommentedOut = false;

    /// From a place in the passage to the whole text.
    Location placeOf(Location own) const;
};

/// In order, without the fences and tags themselves. A text with no block is one passage.
QList<Passage> passagesOf(QByteArrayView utf8);

/// What follows an opening fence: `sgf moves=1-9`, `sgf{moves=1-9}` or Pandoc's `{.sgf moves=1-9}`.
struct FenceInfo
{
    /// Of several classes, the tag is one that the function accepts, if there is one.
    static FenceInfo of(const QString &info, bool (*isTag)(const QString &));

    QString tag; ///< in lower case
    QString options;
};

/// Overwrites with spaces what a forum, a mail program or DOS puts around pasted lines. Offsets stay as they were.
QByteArray withoutTrimmings(QByteArray utf8);

} // namespace stonecell
