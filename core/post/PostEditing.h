#pragma once

#include "core/post/Post.h"
#include "core/publish/Content.h"

// Writing the blocks of a post, and changing one without touching another byte.

namespace stonecell {

/// A board as the text of a block.
struct BlockBody
{
    QString tag;
    QString text; ///< with \n after each line
};

/// In the format of this name, such as Reading::format, if that can hold all of the board, and else in its native one.
Result<BlockBody> blockBodyOf(const Content &board, const QString &format = {}, const Job &job = {});

/// The tag for a block in this format, which may be empty, of this kind of board.
QString fenceTagOf(const BoardKind &kind, const QString &format = {});

/// A whole block, with \n after each line. For a link, the text is empty and the options have `file`. Options that no
/// block takes, such as the window's own, are left out.
QString fencedBlock(const BlockBody &body, const GivenOptions &options = {});

/// The least that must be replaced in a post's text.
struct TextEdit
{
    SourceRange range;
    QString text;

    bool isEmpty() const { return range.length() == 0 && text.isEmpty(); }
    QString appliedTo(QString post) const { return post.replace(range.start, range.length(), text); }
};

/// Puts the text in place of the range. It leaves out what is the same at both ends, and never parts a surrogate pair
/// or a CRLF.
TextEdit leastEdit(const QString &post, SourceRange range, QStringView text);

/// Gives the block just these options. Those that stay as they are keep their place and their spelling.
TextEdit editOfOptions(const QString &post, const DiagramBlock &block, const GivenOptions &options);

/// Keeps the margin and the line endings. The tag changes only if it names another notation, and the fences only if
/// the text would close them.
TextEdit editOfBody(const QString &post, const DiagramBlock &block, const BlockBody &body);

} // namespace stonecell
