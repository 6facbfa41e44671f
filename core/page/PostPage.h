#pragma once

#include "core/page/Page.h"
#include "core/page/TextNode.h"

#include <QMap>

// A post with all that it shows, ready for any back end.

namespace stonecell {

using PostImage = Attachment; ///< in PNG, JPEG, GIF, WebP or SVG

/// Each diagram is a page of its own, with its scenes, since each has its own options and theme.
struct PostPage
{
    TextNode text; ///< Its highest headings are of level 1, and the title is not among them.
    QList<Page> diagrams;
    QList<Page> stones;
    QMap<QString, PostImage> images; ///< by their addresses
    QString author;
    QString otherLanguage;  ///< the code of the text's, if it is not that of our words
    bool showsTitle = true; ///< Otherwise the title only stands in for one, where a file must have it.
};

/// The code of the language that the page as a whole is in.
inline QString languageCodeOf(const Page &page)
{
    return page.post && !page.post->otherLanguage.isEmpty() ? page.post->otherLanguage : page.language.code();
}

} // namespace stonecell
