#include "app/backgammon/BackgammonView.h"

#include "app/paint/ShapePainter.h"
#include "core/backgammon/Description.h"
#include "core/backgammon/Editing.h"
#include "core/backgammon/Table.h"
#include "core/style/Boxes.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace stonecell::backgammon {

BackgammonView::BackgammonView(BackgammonDocument &document) : m_document(document)
{
    setAccessibleName(tr("Backgammon board"));
    document.follow(this, [this] { refresh(); });
}

void BackgammonView::refresh()
{
    setTree(elementsOf(m_document.diagram(), Language::of(m_document.diagram().language)), m_document.theme().sheet);
    m_parts = styleTree(tree(), sheet());
    setAccessibleDescription(
        tr("The arrow keys move the cursor, Space uses the tool, and Return picks up and puts down. %1")
            .arg(describe(m_document.diagram())));
    cancelCarrying();
    emit currentPlaceChanged();
}

void BackgammonView::setTool(Tool tool)
{
    m_tool = tool;
    cancelCarrying();
}

const StyledElement *BackgammonView::partAt(QPointF position, const std::function<bool(const Element &)> &accepts) const
{
    const auto part = std::find_if(m_parts.rbegin(), m_parts.rend(), [&](const StyledElement &one) {
        return accepts(*one.element) && one.box.contains(toCells(position));
    });
    return part == m_parts.rend() ? nullptr : &*part;
}

std::optional<Place> BackgammonView::placeAt(QPointF position) const
{
    const StyledElement *part = partAt(position, [](const Element &element) { return placeOf(element).has_value(); });
    return part ? placeOf(*part->element) : std::nullopt;
}

QRectF BackgammonView::areaOf(Place place) const
{
    return toWidget(std::ranges::find(m_parts, std::optional(place), [](const StyledElement &part) {
                        return placeOf(*part.element);
                    })->box);
}

std::optional<Player> BackgammonView::ownerOf(Place place) const
{
    for (const Player player : players) {
        if ((isPoint(place.number) || player == place.side)
            && m_document.position().count(player, place.numberFor(player)) > 0)
            return player;
    }
    return std::nullopt;
}

QString BackgammonView::describeCurrentPlace() const
{
    if (!m_current)
        return {};
    const Diagram &diagram = m_document.diagram();
    QString name = m_current->number == barNumber ? tr("Bar") : tr("Tray");
    if (isPoint(m_current->number))
        name = tr("Point %1").arg(m_current->numberFor(diagram.position.onRoll));
    const std::optional<Player> owner = ownerOf(*m_current);
    return owner ? tr("%1: %2 × %3")
                       .arg(name, QString::number(diagram.position.count(*owner, m_current->numberFor(*owner))),
                            shownName(diagram, *owner))
                 : name;
}

void BackgammonView::setCurrent(std::optional<Place> place)
{
    if (std::exchange(m_current, place) == place)
        return;
    update();
    emit currentPlaceChanged();
}

void BackgammonView::moveCursor(QPoint direction)
{
    std::optional<Place> nearest = m_current ? m_current : Place{Bottom, 1};
    double shortest = std::numeric_limits<double>::max();
    for (const StyledElement &part : std::as_const(m_parts)) {
        const std::optional<Place> place = placeOf(*part.element);
        if (!place || !m_current)
            continue;
        const QPointF way = toWidget(part.box).center() - areaOf(*m_current).center();
        const double ahead = QPointF::dotProduct(way, direction);
        const double cost = ahead + 10 * (way.manhattanLength() - ahead); // Straight on is best.
        if (ahead > 1 && cost < shortest) {
            shortest = cost;
            nearest = place;
        }
    }
    setCurrent(nearest);
    setAccessibleName(tr("Backgammon board, %1").arg(describeCurrentPlace()));
}

void BackgammonView::useToolAtCursor()
{
    if (!m_current || m_tool == Tool::Arrow || m_carriedFrom)
        pickUpOrPutDown();
    else
        useTool(m_tool, *m_current, 0);
}

void BackgammonView::pickUpOrPutDown()
{
    if (!m_current)
        moveCursor({});
    else if (m_carriedFrom)
        carry(*std::exchange(m_carriedFrom, {}), *m_current);
    else if (m_tool == Tool::Arrow || ownerOf(*m_current))
        m_carriedFrom = m_current;
    update();
}

void BackgammonView::cancelCarrying()
{
    m_carriedFrom.reset();
    m_pressedAt.reset();
    m_draggedTo.reset();
    update();
}

void BackgammonView::useTool(Tool tool, Place place, int height)
{
    const std::optional<Player> owner = ownerOf(place);
    if (tool == Tool::Erase) {
        if (owner)
            m_document.attempt(tr("Remove chequer"), [&](Diagram &diagram) {
                return moveChequer(diagram, {*owner, place.numberFor(*owner), trayNumber});
            });
    } else if (place.number != trayNumber) {
        const Player player = tool == Tool::White ? Bottom : Top;
        m_document.attempt(tr("Add chequers"), [&](Diagram &diagram) {
            return raiseStack(diagram, player, place.numberFor(player), height);
        });
    }
}

void BackgammonView::carry(Place from, Place to)
{
    // An arrow may go on from where another one ends, which is the mover's point by then.
    const QList<Move> &arrows = m_document.diagram().arrows;
    const bool goesOn =
        m_tool == Tool::Arrow && !arrows.isEmpty() && arrows.last().to == from.numberFor(arrows.last().player);
    const Player player = goesOn ? arrows.last().player : ownerOf(from).value_or(m_document.position().onRoll);
    const Move move{player, from.numberFor(player), to.numberFor(player)};
    if (move.from == move.to)
        return;
    if (m_tool == Tool::Arrow)
        m_document.attempt(tr("Arrow"), [move](Diagram &diagram) { return toggleArrow(diagram, move); });
    else
        m_document.attempt(tr("Move chequer"), [move](Diagram &diagram) { return moveChequer(diagram, move); });
}

/// A die turns to its next face, the cube to its next value, and an empty field takes the turn.
void BackgammonView::clickAccessory(QPointF position, int direction)
{
    const StyledElement *part = partAt(
        position, [](const Element &one) { return one.type == u"die" || one.type == u"cube" || one.type == u"field"; });
    if (!part)
        return;
    const Element element = *part->element;
    if (element.type == u"die") {
        m_document.edit(tr("Change dice"), [&](Diagram &diagram) {
            int &die = diagram.position.dice[*element.attribute(u"id") == u"right"];
            die = (die + 5 + direction) % 6 + 1;
        });
    } else if (element.type == u"cube") {
        m_document.edit(tr("Change cube"), [direction](Diagram &diagram) {
            Position &edited = diagram.position;
            edited.cubeLog = std::clamp(edited.cubeLog + direction, 0, largestCubeLog);
            edited.cubeOwner =
                edited.cubeLog > 0 ? std::optional(edited.cubeOwner.value_or(edited.onRoll)) : std::nullopt;
        });
    } else {
        m_document.edit(tr("Change turn"), [&](Diagram &diagram) {
            Position &edited = diagram.position;
            const Player player = *playerNamed(*element.attribute(u"player"));
            if (std::exchange(edited.onRoll, player) == player && !edited.isRolled() && edited.offer == Offer::None)
                edited.dice = {2, 1};
        });
    }
}

void BackgammonView::click(QPointF position, const QMouseEvent &event)
{
    const bool isRight = event.button() == Qt::RightButton;
    const std::optional<Place> place = placeAt(position);
    if (!place) {
        clickAccessory(position, isRight ? -1 : 1);
        return;
    }
    Tool tool = event.modifiers() & Qt::ShiftModifier ? Tool::Erase : m_tool;
    if (tool == Tool::Arrow)
        return;
    if (isRight && tool != Tool::Erase)
        tool = tool == Tool::White ? Tool::Black : Tool::White;
    const QRectF area = areaOf(*place);
    const bool isAtTop = area.center().y() < toWidget(m_parts.constFirst().box).center().y();
    const double along = (isAtTop ? position.y() - area.top() : area.bottom() - position.y()) / area.height();
    useTool(tool, *place, isPoint(place->number) ? 1 + int(along * Table::room(place->number)) : 0);
}

void BackgammonView::mousePressEvent(QMouseEvent *event)
{
    cancelCarrying();
    if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        m_pressedAt = event->position();
}

void BackgammonView::mouseMoveEvent(QMouseEvent *event)
{
    setCurrent(placeAt(event->position()));
    if (!m_pressedAt
        || (!m_draggedTo && (event->position() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    if (const std::optional<Place> from = placeAt(*m_pressedAt); from && (m_tool == Tool::Arrow || ownerOf(*from))) {
        m_carriedFrom = from;
        m_draggedTo = event->position();
        update();
    }
}

void BackgammonView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<QPointF> pressedAt = m_pressedAt;
    const std::optional<Place> from = m_carriedFrom;
    cancelCarrying();
    if (const std::optional<Place> to = placeAt(event->position()); from && to)
        carry(*from, *to);
    else if (!from && pressedAt)
        click(*pressedAt, *event);
}

void BackgammonView::leaveEvent(QEvent *)
{
    if (!m_carriedFrom)
        setCurrent({});
}

void BackgammonView::paintOverlay(QPainter &painter, const PixelGrid &pixels)
{
    // From the scene's pixels to the widget's own, in which the places are known.
    const double scale = devicePixelRatio();
    painter.translate(pixels.topLeft(QPoint()));
    painter.scale(scale, scale);
    painter.translate(-toWidget({}).topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({palette().color(QPalette::Highlight), 2});
    for (const std::optional<Place> &place : {m_current, m_carriedFrom}) {
        if (place)
            painter.drawRoundedRect(areaOf(*place), 4, 4);
    }
    if (!m_carriedFrom || (!m_draggedTo && !m_current))
        return;
    const QPointF at = m_draggedTo ? *m_draggedTo : areaOf(*m_current).center();
    if (m_tool != Tool::Arrow) {
        paintCarried(painter, at, pixels.cellSize() / scale);
        return;
    }
    painter.setPen({palette().color(QPalette::Highlight), 4, Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(m_pressedAt.value_or(areaOf(*m_carriedFrom).center()), at);
}

void BackgammonView::paintCarried(QPainter &painter, QPointF at, double cellSize) const
{
    const auto stack = std::ranges::find_if(m_parts, [this](const StyledElement &part) {
        return part.element->type == u"chequer" && placeOf(*m_parts[part.parent].element) == m_carriedFrom;
    });
    if (stack == m_parts.end())
        return;
    const QList<Piece> pieces =
        piecesOf(*stack->element, stack->style, stack->box, stack->box, m_parts.first().style.cellSize);
    painter.translate(at - (stack->box.center() - stack->box.topLeft()) * cellSize);
    painter.setOpacity(0.85);
    for (const PixelShape &shape : toPixels({.shapes = pieces.value(0).shapes}, qRound(cellSize)))
        paintShape(painter, shape);
}

} // namespace stonecell::backgammon

#include "moc_BackgammonView.cpp"
