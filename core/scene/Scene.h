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
};

/// One use of a glyph.
struct Placement
{
    int glyph = 0;
    QPoint cell;         ///< of the glyph's top left, in the coordinates of Scene::grid
    bool floats = false; ///< It spans cells, and takes no place in the flow of the grid.
    QString text;
    int source = 0; ///< The element that it draws, counted in document order from the root's 0.
};

/// A drawing that no longer knows which game it shows. Lengths are in cells.
struct Scene
{
    QRect grid;
    double padding = 0;
    double cornerRadius = 0;
    Fill background;
    TextShape captionText; ///< for pictures; on a page the caption is the page's text
    int cellSize = 1;      ///< The size to publish at, in pixels.

    QList<Glyph> glyphs;
    /// In drawing order. Those that do not float come row by row, from the left.
    QList<Placement> placements;
};

struct Link
{
    QString text;
    QString address; ///< http or https
};

/// A scene with the words that go around it.
struct Figure
{
    Scene scene;
    QString description; ///< for screen readers
    QString caption;
    QStringList notes;
    QList<Link> links;
    bool isInline = false; ///< It stands in a sentence, like a letter.
};

/// Everything that one export shows.
struct Page
{
    QString title;
    QStringList details; ///< short phrases for beneath the title
    QString themeName;
    QList<Figure> figures;
};

} // namespace stonecell
