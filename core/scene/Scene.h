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

    QList<Glyph> glyphs;
    /// In drawing order. Those that neither float nor change come row by row, from the left.
    QList<Placement> placements;

    QSizeF size() const { return extent.value_or(grid.size()); }
};

struct Link
{
    QString text;
    QString address; ///< http or https
};

struct Paragraph
{
    QString lead; ///< a few words that open it in bold, such as "Black 21"
    QString text;

    bool operator==(const Paragraph &) const = default;
};

/// Opens one game or pattern among the several of a page.
struct Heading
{
    QString title;
    QStringList details;
};

/// The part that a figure plays in its page. A question's answers follow it.
enum class FigureRole { Main, Variation, Question, Answer };

/// A script that brings a figure to life on a web page. Without it, the figure is a still.
struct Applet
{
    QString script; ///< It finds its figures by their data-applet attribute.
    QString css;    ///< with `$` for the figure
    QString data;   ///< for that attribute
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
    FigureRole role = FigureRole::Main;
    QList<Paragraph> commentary;
    QList<Paragraph> steps; ///< one for each frame, if the reader steps through the scene
    int loopFrames = 0;     ///< if it plays by itself
    int frameMilliseconds = 0;
    std::optional<Applet> applet;
    std::optional<Scene> darkScene; ///< for readers of a web page who prefer dark colours
    std::optional<Heading> heading; ///< before it
};

/// Everything that one export shows.
struct Page
{
    QString title;
    QStringList details; ///< short phrases for beneath the title

    QList<Figure> figures;
    QList<Paragraph> introduction;
    bool isTitledByUser = false; ///< so that even a fragment shows the title
};

} // namespace stonecell
