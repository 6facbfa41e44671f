#pragma once

#include "core/page/Page.h"
#include "core/page/TextNode.h"

#include <QMap>

// A post with all that it shows, ready for any back end.

namespace stonecell {

struct PostImage
{
    QByteArray bytes;
    QString mimeType; ///< of PNG, JPEG, GIF, WebP or SVG
};

/// Each diagram is a page of its own, with its scenes, since each has its own options and theme.
struct PostPage
{
    TextNode text; ///< Its highest headings are of level 1, and the title is not among them.
    QList<Page> diagrams;
    QList<Page> stones;
    QMap<QString, PostImage> images; ///< by their addresses
    QString author;
    bool showsTitle = true; ///< Otherwise the title only stands in for one, where a file must have it.
};

} // namespace stonecell
