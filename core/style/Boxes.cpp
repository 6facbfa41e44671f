#include "core/style/Boxes.h"

#include "core/scene/Pixels.h"
#include "core/style/Look.h"

namespace stonecell {
namespace {

using Kind = Motif::Kind;

QList<Shape> spikeShapes(const Style &style, QSizeF size, Stroke border)
{
    const double base = style.isFlipped ? 0 : size.height();
    const QList<QPointF> corners{{0, base}, {size.width() / 2, size.height() - base}, {size.width(), base}};
    QList<Shape> shapes;
    if (style.isFilled && style.color.isVisible())
        shapes.append(PolygonShape{corners, style.color});
    if (border.isVisible())
        shapes.append(PolygonShape{triangleOutline(corners, border.width), border.color});
    return shapes;
}

QList<Shape> pipShapes(int count, QSizeF size, double diameter, Color color)
{
    // In quarters of the face. Each also has its opposite, and comes in at two, four and six.
    constexpr std::array pairs{QPoint(3, 1), QPoint(1, 1), QPoint(1, 2)};
    QList<QPoint> places(count % 2, QPoint(2, 2));
    for (int pair = 0; pair < std::min(count / 2, 3); ++pair)
        places += {pairs[pair], QPoint(4, 4) - pairs[pair]};
    QList<Shape> shapes;
    for (const QPoint place : std::as_const(places)) {
        const QPointF corner(place.x() * size.width() / 4 - diameter / 2, place.y() * size.height() / 4 - diameter / 2);
        shapes.append(
            BoxShape{.box = {corner, QSizeF(diameter, diameter)}, .isEllipse = true, .fill = {.color = color}});
    }
    return shapes;
}

QList<Shape> shapesOfOneCopy(const Motif &motif, Style style, QSizeF size, int cellSize)
{
    const QRectF box({}, size);
    if (style.drawnImage())
        return bodyShapes(style, box, cellSize);

    const Stroke hairline{style.color, 1.0 / cellSize};
    const Stroke border{style.borderColor.value_or(style.color), style.borderWidth.cells(cellSize)};
    if (motif.kind == Kind::Spike) {
        style.borderWidth = {}; // It goes around the spike, and not around the box.
        return bodyShapes(style, box, cellSize)
               + spikeShapes(style, size, style.isFilled || border.isVisible() ? border : hairline);
    }
    if (motif.kind == Kind::Tray && !style.isFilled && !border.isVisible()) {
        style.borderWidth = {hairline.width};
    } else if (isFilledByColor(motif, style)) {
        style.background = {.color = style.color};
        if (motif.kind == Kind::Counter && style.borderRadius.value == 0)
            style.outline = Outline::Ellipse;
    }
    QList<Shape> shapes = bodyShapes(style, box, cellSize);
    if (motif.kind == Kind::Pips && !style.showsDigit && style.color.isVisible()) {
        const double diameter =
            style.pipSize ? style.pipSize->cells(cellSize) : std::min(size.width(), size.height()) / 5;
        shapes += pipShapes(motif.words.toInt(), size, diameter, style.color);
    }
    return shapes;
}

QString wordsOf(const Motif &motif, const Style &style)
{
    if (!style.text.isEmpty())
        return style.text;
    if (style.drawnImage() || (motif.kind != Kind::Words && !(motif.kind == Kind::Pips && style.showsDigit)))
        return {};
    if (motif.words == u"1" && !style.textForOne.isEmpty())
        return style.textForOne;
    return style.isPlaced() || motif.fullWords.isNull() ? motif.words : motif.fullWords;
}

void addWords(QList<Piece> &pieces, const QString &words, const Style &style, const QRectF &box, int cellSize)
{
    constexpr double smallestPlacedPixels = 8;
    constexpr double usedWidth = 0.9;
    TextShape shape = textShape(style, std::min(usedWidth * box.width() / textWidth(words), box.height()), cellSize);
    if (words.isEmpty() || !shape.color.isVisible()
        || (style.isPlaced() && shape.font.size * cellSize < smallestPlacedPixels))
        return;
    // Text is set in one cell, which lies against the same side of the box as the text does.
    shape.alignment = style.alignment;
    shape.anchor.setX(shape.lead());
    pieces.append({{box.left() + (box.width() - 1) * shape.lead(), box.center().y() - 0.5},
                   {shape},
                   style.isLowerCase ? words.toLower() : words});
}

QRectF nextInStack(QRectF box, QPointF step, const Style &style, const QRectF &parentBox, int cellSize)
{
    constexpr double tolerance = 1e-6;
    box.translate(step);
    if (box.right() > parentBox.right() + tolerance || box.bottom() > parentBox.bottom() + tolerance)
        box.translate(style.wrapX.cells(cellSize), style.wrapY.cells(cellSize));
    return box;
}

} // namespace

QRectF boxOf(const Element &element, const Style &style, const QRectF &parentBox, int cellSize)
{
    const auto *given = std::get_if<QRectF>(&element.geometry);
    const QRectF box = given ? *given : parentBox;
    const auto either = [cellSize](const std::optional<Length> &chosen, double otherwise) {
        return chosen ? chosen->cells(cellSize) : otherwise;
    };
    return {either(style.x, box.x()), either(style.y, box.y()), either(style.width, box.width()),
            either(style.height, box.height())};
}

QList<Piece> piecesOf(const Element &element, const Style &style, const QRectF &box, const QRectF &parentBox,
                      int cellSize)
{
    if (box.isEmpty())
        return {};
    const Motif motif = element.motif ? *element.motif : Motif();
    const QPointF ownStep = style.isPlaced() ? QPointF() : motif.step;
    const QPointF step(style.stepX ? style.stepX->cells(cellSize) : ownStep.x(),
                       style.stepY ? style.stepY->cells(cellSize) : ownStep.y());
    const bool isCounter = motif.kind == Kind::Counter;
    const int room = isCounter ? style.mostCopies.value_or(style.isPlaced() ? motif.count : motif.room) : motif.count;
    const int copies = std::min({motif.count, room, step.isNull() || (!isCounter && !style.drawnImage()) ? 1 : room});

    const QList<Shape> shapes = shapesOfOneCopy(motif, style, box.size(), cellSize);
    QList<Piece> pieces;
    QRectF last = box;
    QRectF next = box;
    for (int copy = 0; copy < copies; ++copy) {
        last = std::exchange(next, nextInStack(next, step, style, parentBox, cellSize));
        pieces.append({last.topLeft(), shapes});
    }
    if (!isCounter)
        addWords(pieces, wordsOf(motif, style), style, box, cellSize);
    else if (motif.count > room && !style.hidesCount)
        addWords(pieces, QString::number(motif.count), style, style.countLiesOnLast ? last : next, cellSize);
    return pieces;
}

bool isFilledByColor(const Motif &motif, const Style &style)
{
    return (motif.kind == Kind::Counter || (motif.kind == Kind::Tray && style.isFilled)) && style.color.isVisible();
}

} // namespace stonecell
