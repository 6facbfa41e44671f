#pragma once

#include "core/scene/Scene.h"
#include "core/web/CssRule.h"

#include <vector>

// A span has three layers to paint on: its background, its ::before, and either its ::after or its text. All the
// placements in a cell are packed into those layers in drawing order, and only a cell that needs more gets a nested
// span. So a numbered stone on the grid is one element.

namespace stonecell {

class CssSheet;

/// Whether it has placements that come and go.
bool isChanging(const Scene &scene);

/// The layers of a `background`, topmost first, as CSS has them.
struct Backgrounds
{
    QStringList light;
    QStringList dark; ///< if the scene has a dark side

    bool operator==(const Backgrounds &) const = default;
    bool operator<(const Backgrounds &other) const { return std::tie(light, dark) < std::tie(other.light, other.dark); }
};

struct Span
{
    enum class Layer { Background, Before, After, Full };

    Backgrounds backgrounds;
    QStringList classes;            ///< For a guest they are only the names of glyphs.
    CssRules guestRules;            ///< whose selector is a pseudo-element or empty
    qsizetype textFrom = -1;        ///< the placement within the stack whose text it holds
    Layer free = Layer::Background; ///< the lowest that is so
};

using Spans = std::vector<Span>; ///< each within the one before

class SpanPacker
{
public:
    /// A guest comes and goes within a cell. A replay has hundreds, so each is an `i`, whose parent has its one class.
    SpanPacker(const Scene &scene, CssSheet &sheet, bool isForGuests)
        : m_scene(scene), m_sheet(sheet), m_isForGuests(isForGuests)
    {}

    /// Adds the placement at an index of its stack. Brief text shows only in the stack's first frame.
    void pack(Spans &spans, const Glyph &glyph, qsizetype placement, bool isBrief);
    QString classOf(const Backgrounds &backgrounds);
    QString classOfGuest(const Span &span);
    CssRules rulesOf(const QStringList &selector, const Backgrounds &backgrounds) const;

private:
    /// What takes one layer in each of the two colour schemes. One may be missing.
    struct Pair
    {
        const Shape *light = nullptr;
        const Shape *dark = nullptr;
    };

    void pack(Spans &spans, const Glyph &glyph, Pair pair, qsizetype placement, bool isBrief);
    void addBackground(QStringList &layers, const Shape *shape);
    CssDeclarations declarationsOf(const Shape &shape, QSize glyphSize, bool isBrief);
    QString classFor(const QString &hint, const CssDeclarations &light, const CssDeclarations &dark,
                     const QString &pseudoElement = {});

    const Scene &m_scene;
    CssSheet &m_sheet;
    bool m_isForGuests;
};

} // namespace stonecell
