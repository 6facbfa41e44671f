#pragma once

#include "core/web/Html.h"
#include "core/web/SpanPacker.h"

#include <deque>
#include <span>

// The cells of a page's boards have only a few dozen looks between them, so each look is spelt out once.

namespace stonecell {

using Stack = std::span<const Placement>; ///< all that lies in one cell, lowest first

/// The stacks form a tree, in which a glyph leads from one to the next higher.
struct KnownStack
{
    Spans spans;
    QStringList classes; ///< of each span, in the flow of the grid or as a guest, once they are known
    int uses = 0;        ///< in the flow of the present board
    Html html;           ///< there, once it has been written, if it is always the same but for the text of its one span
    std::vector<KnownStack *> above; ///< by glyph, and by whether that is brief
};

/// For a run of boards that differ only in what lies on them.
class KnownStacks
{
public:
    explicit KnownStacks(const Scene &first);

    bool suits(const Scene &scene) const;
    /// Makes this the present board.
    void start(const Scene &scene);

    KnownStack &empty(bool isOfGuest) { return m_stacks[isOfGuest]; }
    /// The glyph is one of the present board.
    KnownStack &above(KnownStack &stack, int glyph, bool isBrief)
    {
        const size_t key = 2 * m_glyphIndexes[glyph] + size_t(isBrief);
        return key < stack.above.size() && stack.above[key] ? *stack.above[key] : addAbove(stack, key);
    }

    /// Once the uses have been counted.
    void chooseCommonBackground();
    /// Cells that have it need no class, which saves a third of a page.
    const Backgrounds &commonBackground() const { return m_commonBackground; }
    /// Empty until it is filled in, and again when the common background changes.
    QString &boardClass() { return m_boardClass; }

private:
    KnownStack &addAbove(KnownStack &stack, size_t key);

    Scene m_first;
    QList<Glyph> m_glyphs;
    std::vector<size_t> m_glyphIndexes; ///< among those, of each glyph of the present board
    std::deque<KnownStack> m_stacks{2}; ///< from the empty one, and that of guests
    Backgrounds m_commonBackground;
    QString m_boardClass;
};

} // namespace stonecell
