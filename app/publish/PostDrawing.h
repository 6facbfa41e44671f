#pragma once

#include "core/catalog/Reading.h"
#include "core/io/Links.h"
#include "core/post/Post.h"

// One block of a post, drawn alone. Any number of threads may do so at once.

namespace stonecell {

class OptionParser;

/// All that the drawing of a block depends on, but for the files of its theme. Neither its place nor its number is
/// part of it, so it stays the same while the text around it changes.
struct DiagramKey
{
    /// It looks at the size and the time of a linked file, so the key changes with that. The defaults, such as a theme,
    /// serve where the block says nothing; the post's language goes there too, if it states one. A live diagram is for
    /// a web page, and any other is as paper shows it.
    static DiagramKey of(const DiagramBlock &block, const LinkScope &scope, const GivenOptions &defaults, bool isLive);
    static DiagramKey of(const InlineStone &stone, const GivenOptions &defaults, bool isLive);

    QString body;
    QString words;
    GivenOptions defaults;
    LinkScope scope;
    QString fileStamp;
    bool isLive = false;
    bool isStone = false; ///< It stands on the page itself, without a board.

    bool operator==(const DiagramKey &) const = default;
};

size_t qHash(const DiagramKey &key, size_t seed = 0);

/// The board of a block or of its linked file, as an editor would open it.
Result<Reading> readDiagram(const DiagramKey &key, Warnings &warnings, const Job &job = {});

/// A page with its scenes and at least one figure. Errors and warnings count their lines from the block's body, for
/// DiagramBlock::inPost(). The parser, if there is one, learns which of the defaults have applied.
Result<Page> drawDiagram(const DiagramKey &key, Warnings &warnings, const Job &job = {},
                         OptionParser *ofDefaults = nullptr);

/// Puts "Dia. 4" in the caption, or over several figures in a heading. It is cheap, and with 0 changes nothing.
Page withNumber(Page diagram, int number);

} // namespace stonecell
