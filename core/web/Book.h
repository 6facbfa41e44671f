#pragma once

#include "core/page/PostPage.h"

// A page as the files of an EPUB 3.

namespace stonecell {

struct BookFile
{
    QString path;
    QByteArray bytes;
};

/// In the order in which they must be packed. Each heading of level 1 opens a chapter, and each figure is an SVG file.
/// A post's images must be in PNG, JPEG, GIF or SVG.
QList<BookFile> bookFiles(const Page &page);

} // namespace stonecell
