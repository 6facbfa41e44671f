#pragma once

#include "core/page/Paragraph.h"
#include "core/web/Html.h"

// Paragraphs and links as HTML. Anchors get a prefix, which keeps those of one fragment apart from another's.

namespace stonecell {

Html htmlLinks(const QList<Link> &links, const QString &anchorPrefix);
Html htmlParagraphs(const QList<Paragraph> &paragraphs, const QString &anchorPrefix = {});

} // namespace stonecell
