#pragma once

#include "core/scene/Shape.h"

#include <QRect>

namespace stonecell {

/// One distinct look, such as a black stone. It becomes a sprite, an SVG group or a CSS class.
struct Glyph
{
    QString name; ///< Readable, but not unique.
    QSize size{1, 1};
    QList<Shape> shapes;
    QList<Shape> darkShapes; ///< in their place, if the scene has a dark side
};

/// The frames of a changing scene in which something is shown. By default, all.
struct Frames
{
    static constexpr int never = std::numeric_limits<int>::max();

    int from = 0;
    int until = never; ///< the first without it

    bool operator==(const Frames &) const = default;
};

/// One use of a glyph.
struct Placement
{
    int glyph = 0;
    QPoint cell;         ///< of the glyph's top left, in the coordinates of Scene::grid
    bool floats = false; ///< It spans cells, and takes no place in the flow of the grid.
    QString text;
    int source = 0; ///< The element that it draws, counted in document order from the root's 0.
    Frames frames;
    std::optional<QPointF> position; ///< In place of `cell`, for one that floats off the grid's lines.
};

/// A drawing that no longer knows which game it shows. Lengths are in cells.
struct Scene
{
    QRect grid;
    std::optional<QSizeF> extent; ///< of a board that is not a whole number of cells. All on it has a position.
    double padding = 0;
    double cornerRadius = 0;
    Fill background;
    TextShape captionText; ///< for pictures; on a page the caption is the page's text
    int cellSize = 1;      ///< The size to publish at, in pixels.

    /// For readers of a web page who prefer dark colours: a second look, with no glyphs or placements of its own.
    std::shared_ptr<const Scene> dark;

    QList<Glyph> glyphs;
    /// In drawing order. Those that neither float nor change come row by row, from the left.
    QList<Placement> placements;

    QSizeF size() const { return extent.value_or(grid.size()); }

    /// The index of the glyph with this look, which is added under the name unless it is there already.
    int glyphFor(const QString &name, QSize cells, const QList<Shape> &shapes, const QList<Shape> &darkShapes = {})
    {
        const auto isSame = [&](const Glyph &glyph) {
            return glyph.size == cells && glyph.shapes == shapes && glyph.darkShapes == darkShapes;
        };
        const int index = int(std::ranges::find_if(std::as_const(glyphs), isSame) - glyphs.cbegin());
        if (index == glyphs.size())
            glyphs.append({name, cells, shapes, darkShapes});
        return index;
    }
};

} // namespace stonecell
