#include "app/paint/PrintedBoard.h"

#include "app/paint/ShapePainter.h"
#include "core/base/Lists.h"

#include <QPainter>
#include <QPainterPath>

namespace stonecell {
namespace {

/// So fine that rounding to whole pixels does not show.
constexpr int fineCell = 400;

/// Soft shadows are dropped: they take transparency, which printers do badly, and turn to grey smudges.
QList<PixelShape> printedShapes(Glyph glyph)
{
    for (Shape &shape : glyph.shapes) {
        if (auto *box = std::get_if<BoxShape>(&shape))
            box->shadow = {};
    }
    return toPixels(glyph, fineCell);
}

Color colorAt(const QList<GradientStop> &stops, double at)
{
    const auto after = std::ranges::upper_bound(stops, at, {}, &GradientStop::at);
    if (after == stops.begin() || after == stops.end())
        return after == stops.begin() ? stops.first().color : stops.last().color;
    const GradientStop &before = after[-1];
    const auto mixed = [&](quint8 Color::*part) {
        return quint8(
            qRound(std::lerp(before.color.*part, after->color.*part, (at - before.at) / (after->at - before.at))));
    };
    return {mixed(&Color::red), mixed(&Color::green), mixed(&Color::blue), 0xff};
}

/// Qt writes a path in its own coordinates only if it is stroked. It is then the same for every stone, and compresses
/// to a trifle.
void printPath(QPainter &painter, QPainterPath path, const Stroke &stroke, const QBrush &brush)
{
    for (int i = 0; i < path.elementCount(); ++i) // Whole numbers take a third of the room.
        path.setElementPositionAt(i, std::round(path.elementAt(i).x), std::round(path.elementAt(i).y));
    painter.setPen(QPen(toQColor(stroke.color), stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(brush);
    painter.drawPath(path);
}

bool isPlainStone(const BoxShape &box)
{
    const Fill &fill = box.fill;
    const auto isOpaque = [](const auto &part) { return part.color.alpha == 0xff; };
    const bool isLit = fill.kind == Fill::Kind::Radial && QLineF(fill.centre, {0.5, 0.5}).length() < 0.5
                       && std::ranges::all_of(fill.stops, isOpaque);
    return (box.isEllipse || box.cornerRadius > 0) && box.box.width() <= 2 * fineCell && !fill.image
           && (isLit || (fill.kind == Fill::Kind::Solid && isOpaque(fill)));
}

/// A PDF gives every gradient objects of its own, some 1.5 KB for each stone. So a stone is shaded with ever smaller
/// copies of its outline, which close in on the highlight.
void printStone(QPainter &painter, const BoxShape &stone)
{
    constexpr double seam = 2;
    const Fill &fill = stone.fill;
    const int bands = fill.kind == Fill::Kind::Radial ? 16 : 1;
    const QPointF highlight =
        stone.box.topLeft() + QPointF(fill.centre.x() * stone.box.width(), fill.centre.y() * stone.box.height());
    const double reach = 0.5 + QLineF(fill.centre, {0.5, 0.5}).length() / 2;
    const QPainterPath edge = outline(stone, std::max(seam, stone.border.width) / 2);
    for (int band = bands; band > 0; --band) {
        const double scale = double(band) / bands;
        const Color color = bands > 1 ? colorAt(fill.stops, (band - 0.5) / bands * reach / fill.radius) : fill.color;
        printPath(painter, QTransform::fromScale(scale, scale).map(edge.translated(-highlight)).translated(highlight),
                  {color, seam}, toQColor(color));
    }
    if (stone.border.isVisible())
        printPath(painter, edge, stone.border, Qt::NoBrush);
}

void printText(QPainter &painter, const TextShape &shape, const QString &text)
{
    const QFont font = toQFont(shape.font, std::max(1, qRound(shape.font.size)));
    painter.setFont(font);
    painter.setPen(toQColor(shape.color));
    painter.drawText(shape.anchor - QPointF(QFontMetricsF(font).horizontalAdvance(text) * shape.lead(), 0), text);
}

/// Viewers show a seam wherever two shapes abut, so the pieces of a grid line are joined first.
QList<QRectF> joined(QList<QRectF> pieces)
{
    const auto track = [](const QRectF &box) {
        const bool isLevel = box.width() > box.height();
        return std::tuple(isLevel, isLevel ? box.top() : box.left(), isLevel ? box.height() : box.width());
    };
    std::ranges::stable_sort(pieces, {}, track);
    QList<QRectF> lines;
    for (const QRectF &piece : std::as_const(pieces)) {
        if (!lines.isEmpty() && track(lines.last()) == track(piece)
            && lines.last().adjusted(-1, -1, 1, 1).intersects(piece))
            lines.last() |= piece;
        else
            lines.append(piece);
    }
    return lines;
}

bool isLines(const Glyph &glyph)
{
    return std::ranges::all_of(glyph.shapes,
                               [](const Shape &shape) { return std::holds_alternative<LineShape>(shape); });
}

void printGrid(QPainter &painter, const Scene &scene, const QList<QList<PixelShape>> &shapesOfGlyph)
{
    struct Ink
    {
        Color color;
        QList<QRectF> pieces;
    };
    const PixelGrid pixels(scene, fineCell);
    QList<Ink> inks;
    for (const Placement &placement : scene.placements) {
        if (!isLines(scene.glyphs[placement.glyph]))
            continue;
        for (const PixelShape &shape : shapesOfGlyph[placement.glyph]) {
            const auto &piece = std::get<BoxShape>(shape);
            const auto known = std::ranges::find(inks, piece.fill.color, &Ink::color);
            Ink &ink = known == inks.end() ? inks.emplaceBack(Ink{piece.fill.color}) : *known;
            ink.pieces.append(piece.box.translated(pixels.topLeft(placement.cell)));
        }
    }
    // A border has fewer pieces than the lines that meet it, and lies over them.
    std::ranges::stable_sort(inks, std::greater(), [](const Ink &ink) { return ink.pieces.size(); });
    for (const Ink &ink : std::as_const(inks)) {
        for (const QRectF &line : joined(ink.pieces))
            painter.fillRect(line, toQColor(ink.color));
    }
}

} // namespace

QSizeF printedSize(const Scene &scene)
{
    return QSizeF(PixelGrid(scene, fineCell).size()) / fineCell;
}

void printBoard(QPainter &painter, const Scene &scene, QPointF topLeft, double cellSize)
{
    const PixelGrid pixels(scene, fineCell);
    const QList<QList<PixelShape>> shapesOfGlyph = mapped(scene.glyphs, printedShapes);

    painter.save();
    painter.translate(topLeft);
    painter.scale(cellSize / fineCell, cellSize / fineCell);
    paintShape(painter, backdrop(scene, pixels));

    printGrid(painter, scene, shapesOfGlyph);

    const QTransform board = painter.transform();
    for (const Placement &placement : scene.placements) {
        if (isLines(scene.glyphs[placement.glyph]))
            continue;
        const QPoint origin = pixels.topLeft(placement);
        painter.setTransform(QTransform(board).translate(origin.x(), origin.y()));
        for (const PixelShape &shape : shapesOfGlyph[placement.glyph]) {
            if (const auto *text = std::get_if<TextShape>(&shape))
                printText(painter, *text, placement.text);
            else if (const auto *box = std::get_if<BoxShape>(&shape); box && isPlainStone(*box))
                printStone(painter, *box);
            else
                paintShape(painter, shape);
        }
    }
    painter.restore();
}

} // namespace stonecell
