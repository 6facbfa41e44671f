#pragma once

#include <QString>

#include <cmark-gfm.h>

#include <memory>

// The Markdown parser, for any thread.

namespace stonecell {

using CmarkDocument = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

/// GitHub's has tables, footnotes, struck words and bare addresses.
enum class Dialect { CommonMark, GitHub };

CmarkDocument parseMarkdown(const QString &text, Dialect dialect);

} // namespace stonecell
