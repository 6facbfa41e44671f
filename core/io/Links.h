#pragma once

#include "core/base/Diagnostic.h"

// The files that a post names. A post may be a stranger's, so it cannot read just any.

namespace stonecell {

struct LinkScope
{
    QString folder;        ///< the post's, from which paths count. Without one, no link can be followed.
    QString allowedFolder; ///< a further one, which the user has opened to it

    /// The real path of an ordinary file, if that lies within one of the two folders once all symlinks are followed.
    Result<QString> find(const QString &link) const;
    Result<QByteArray> read(const QString &link) const;
    /// Where the link points, whether or not anything is there or may be read: the path to watch for changes.
    QString pathOf(const QString &link) const;

    bool operator==(const LinkScope &) const = default;
};

/// What was said of a linked file, for a place in the post: its own place is now part of the message.
Diagnostic ofLinkedFile(const QString &link, const Diagnostic &own);

} // namespace stonecell
