#pragma once

#include "core/scene/Attachment.h"
#include "core/scene/Color.h"

#include <QLineF>
#include <QRectF>
#include <QStringList>

#include <variant>

// The shapes that QPainter, SVG and CSS can all draw. Lengths are in cells, from the top left of the shape's glyph.

namespace stonecell {

struct GradientStop
{
    double at = 0; ///< from 0 to 1
    Color color;

    bool operator==(const GradientStop &) const = default;
};

struct Fill
{
    enum class Kind { Solid, Downward, Rightward, Radial };

    Kind kind = Kind::Solid;
    Color color; ///< of a solid fill
    QList<GradientStop> stops;
    QPointF centre; ///< of a radial fill, as a fraction of the shape's box
    double radius = 0;
    AttachmentPtr image; ///< over the colours, and stretched to the shape's box

    bool hasColor() const { return kind != Kind::Solid || color.isVisible(); }
    bool isVisible() const { return hasColor() || image; }
    /// One colour that can stand for the fill.
    Color mainColor() const { return stops.isEmpty() ? color : stops[stops.size() / 2].color; }

    bool operator==(const Fill &) const = default;
};

struct Stroke
{
    Color color;
    double width = 0; ///< Drawn in whole pixels, and never less than one.

    bool isVisible() const { return width > 0 && color.isVisible(); }

    bool operator==(const Stroke &) const = default;
};

struct Shadow
{
    QPointF offset;
    double blur = 0;
    Color color;

    bool operator==(const Shadow &) const = default;
};

/// A rectangle or an ellipse. The border lies inside the box.
struct BoxShape
{
    QRectF box;
    bool isEllipse = false;
    double cornerRadius = 0;
    Fill fill;
    Stroke border;
    Shadow shadow;             ///< ellipses only
    bool isUpsideDown = false; ///< only for a shape that is an image and nothing else

    bool operator==(const BoxShape &) const = default;
};

/// Filled by the non-zero rule.
struct PolygonShape
{
    QList<QPointF> points;
    Color color;

    bool operator==(const PolygonShape &) const = default;
};

/// A crisp line, drawn rightward or downward within one cell. Its square ends stop at the cell's sides.
struct LineShape
{
    QLineF line;
    Stroke stroke;

    bool isHorizontal() const { return line.y1() == line.y2(); }

    bool operator==(const LineShape &) const = default;
};

/// Crisp lines along the top and left of every cell in an area.
struct LatticeShape
{
    QSize cells;
    Stroke stroke;

    bool operator==(const LatticeShape &) const = default;
};

struct Font
{
    QStringList families;
    double size = 0;
    bool isBold = false;
    bool isItalic = false;
    AttachmentPtr file; ///< It goes before the families.

    bool operator==(const Font &) const = default;
};

/// How a placement's text is set. The baseline is explicit, since no two renderers centre text alike.
struct TextShape
{
    enum class Alignment { Left, Centre, Right };

    QPointF anchor; ///< on the baseline: at the left, the middle or the right of both the text and the cell
    Font font;
    Color color;
    Alignment alignment = Alignment::Centre;

    /// The share of the text's width that lies left of the anchor.
    double lead() const { return int(alignment) / 2.0; }

    bool operator==(const TextShape &) const = default;
};

using Shape = std::variant<BoxShape, PolygonShape, LineShape, LatticeShape, TextShape>;

/// Joins lambdas into one visitor for std::visit.
template<typename... Handlers>
struct Overloaded : Handlers...
{
    using Handlers::operator()...;
};
template<typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace stonecell
