#pragma once

#include "app/post/PostDocument.h"

// The edits that add, name and move the blocks of a post. Each counts in the text as it is.

namespace stonecell::post {

/// Puts Markdown with \n at the offset, or after the paragraph or block that holds that, with a blank line on either
/// side. The edit ends where writing would go on.
TextEdit insertionOf(const PostDocument &document, qsizetype offset, const QString &markdown);

/// With the blank lines after it.
TextEdit removalOf(const PostDocument &document, const DiagramBlock &block);

/// Past the paragraph or block before it, or after it. None at the ends, or within a list or a quote. The first edit is
/// the insertion.
QList<TextEdit> moveOf(const PostDocument &document, const DiagramBlock &block, bool isUpwards);

/// Whether nothing but blank lines stands between the two.
bool areNeighbours(const PostDocument &document, const DiagramBlock &first, const DiagramBlock &second);

/// Sets one option, or with nothing removes it. It fails if the options cannot be read, since they would be lost.
Result<TextEdit> editOfOption(const PostDocument &document, const DiagramBlock &block, const QString &name,
                              const std::optional<QString> &value);

/// The references to it follow. An empty name takes the old one away.
Result<QList<TextEdit>> renamingOf(const PostDocument &document, const DiagramBlock &block, const QString &name);

/// One that no diagram has, made of its caption if it has one.
QString unusedName(const Post &post, const DiagramBlock &block);

/// "Dia. 4", or what stands for that if it has no number.
QString labelOf(const DiagramBlock &block);

} // namespace stonecell::post
