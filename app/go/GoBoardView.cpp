#include "app/go/GoBoardView.h"

#include "app/go/BoardOverlays.h"
#include "app/go/LabelField.h"
#include "app/go/VerdictSigns.h"
#include "app/paint/ShapePainter.h"
#include "core/base/Lists.h"
#include "core/go/Commentary.h"
#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/go/MoveSign.h"
#include "core/style/Layout.h"

#include <QMouseEvent>
#include <QPainter>

namespace stonecell::go {

GoBoardView::GoBoardView(GoDocument &document)
    : m_document(document), m_brush(document), m_selection(document), m_labelField(new LabelField(this))
{
    connect(m_labelField, &LabelField::written, this,
            [this](QPoint point, const QString &label) { m_brush.writeLabel(point, label); });
    connect(&m_selection, &BoardSelection::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::settling, this, [this] { m_labelField->end(true); });
    // A refusal is followed by a refresh, which must not have the last word.
    connect(&document, &GoDocument::refused, this, &GoBoardView::announce, Qt::QueuedConnection);
    document.follow(this, [this] { refresh(); });
}

void GoBoardView::setTool(Tool tool)
{
    m_labelField->end(true);
    m_brush.tool = tool;
    m_selection.select({});
    refresh();
}

void GoBoardView::refresh()
{
    m_labelField->end(false);
    m_span.reset();
    Diagram diagram = m_document.diagram();
    setAccessibleDescription(
        tr("Shift with an arrow key moves the cursor, and Space uses the tool. %1").arg(describe(diagram)));
    if (const Cursor &cursor = m_document.cursor(); m_brush.tool == Tool::Crop)
        diagram = drawFigure(cursor.trail(), cursor.range(), {{Crop::Kind::WholeBoard}}).diagram;
    setTree(elementsOf(diagram), m_document.theme().sheet);
    if (m_current && !diagram.view.contains(*m_current))
        setCurrent(m_showsCursor ? std::optional(nearestPoint(*m_current)) : std::nullopt, m_showsCursor);

    const Cursor &cursor = m_document.cursor();
    const bool hasMoved = std::exchange(m_announcedNode, cursor.node) != cursor.node;
    announce(hasMoved ? nodeTitle(cursor.tree.node(cursor.node), m_document.position()) : QString());
}

/// To crop, one has to see what is left out.
QRect GoBoardView::shownArea() const
{
    return m_brush.tool == Tool::Crop ? m_document.diagram().board() : m_document.diagram().view;
}

QPoint GoBoardView::nearestPoint(QPoint cell) const
{
    const QRect area = shownArea();
    return {std::clamp(cell.x(), area.left(), area.right()), std::clamp(cell.y(), area.top(), area.bottom())};
}

std::optional<QPoint> GoBoardView::pointAt(QPointF position) const
{
    const QPoint cell = cellAt(position);
    return shownArea().contains(cell) ? std::optional(cell) : std::nullopt;
}

void GoBoardView::setCurrent(std::optional<QPoint> point, bool isByKeyboard)
{
    if (m_current == point && m_showsCursor == isByKeyboard)
        return;
    m_current = point;
    m_showsCursor = isByKeyboard;
    if (m_span && point)
        m_span->to = *point;
    if (isByKeyboard)
        announce();
    update();
    emit currentPointChanged();
}

QString GoBoardView::describeCurrentPoint() const
{
    if (!m_current || !m_document.diagram().board().contains(*m_current))
        return {};
    QString shown = describe(*m_current, m_document.diagram());
    if (std::ranges::any_of(forkMoves(), [this](const auto &fork) { return fork.first.point == m_current; }))
        shown = tr("%1, a line goes on here").arg(shown);
    const Stone standing = m_document.position().board.at(*m_current);
    if (standing == m_document.diagram().at(*m_current).stone)
        return shown;
    if (standing == Stone::None)
        return tr("%1, captured").arg(shown);
    return (standing == Stone::Black ? tr("%1, now black") : tr("%1, now white")).arg(shown);
}

QList<std::pair<Move, bool>> GoBoardView::forkMoves() const
{
    const Trail &trail = m_document.cursor().trail();
    const QList<NodeId> children = trail.tree().children(m_document.cursor().node);
    QList<std::pair<Move, bool>> moves;
    QSet<QPoint> seen;
    for (const NodeId id : children.size() > 1 ? children : QList<NodeId>()) {
        const std::optional<Move> move = moveOf(trail.tree().node(id), m_document.diagram().board());
        const bool isCurrent = id == trail.line()[trail.index() + 1];
        if (!move || !move->point || !shownArea().contains(*move->point) || (seen.contains(*move->point) && !isCurrent))
            continue;
        seen.insert(*move->point);
        moves.append({*move, isCurrent});
    }
    return moves;
}

/// Screen readers speak the name of the widget that has the focus whenever it changes.
void GoBoardView::announce(const QString &news)
{
    setAccessibleName(joinFilled({news, m_showsCursor ? describeCurrentPoint() : QString(), tr("Go board")}, u". "));
}

void GoBoardView::moveCursor(QPoint offset)
{
    const Cursor &cursor = m_document.cursor();
    const Move last = moveOf(cursor.tree.node(cursor.node), m_document.diagram().board()).value_or(Move());
    const QPoint start = m_current.value_or(last.point.value_or(shownArea().center()));
    setCurrent(nearestPoint(m_showsCursor ? start + offset : start), true);
}

void GoBoardView::applyAtCursor(bool isSecondary)
{
    if (!m_showsCursor)
        moveCursor({});
    else if (m_span)
        endSpan();
    else
        press(*m_current, isSecondary);
    if (m_span)
        announce(tr("From here"));
}

void GoBoardView::cancel()
{
    if (m_span)
        m_span.reset();
    else if (!m_selection.area().isEmpty())
        m_selection.select({});
    else
        setCurrent({}, false);
    update();
}

void GoBoardView::press(QPoint point, bool isSecondary)
{
    const Intersection &shown = m_document.diagram().at(point);
    if (takesSpan(m_brush.tool)) {
        m_selection.select({});
        m_span = {point, point, isSecondary};
        update();
    } else if (m_brush.tool == Tool::Label && !isSecondary && !shown.number) {
        m_labelField->open(point, cellRect(point).center().toPoint(), shown.label);
    } else {
        m_brush.begin(point, isSecondary);
    }
}

void GoBoardView::endSpan()
{
    const Span span = *std::exchange(m_span, {});
    if (m_brush.tool == Tool::Select) {
        m_selection.select(QRect::span(span.from, span.to));
        announce(tr("Selected from %1").arg(m_document.diagram().nameOf(span.from)));
    } else {
        m_brush.span(span.from, span.to, span.isSecondary);
    }
    update();
}

void GoBoardView::mousePressEvent(QMouseEvent *event)
{
    m_labelField->end(true);
    const std::optional<QPoint> point = pointAt(event->position());
    const bool isSecondary = event->button() == Qt::RightButton;
    if (m_dragPosition || (!isSecondary && event->button() != Qt::LeftButton))
        return;
    setCurrent(point, false);
    if (!point) {
        m_selection.select({});
        return;
    }
    if (m_selection.area().contains(*point) && !isSecondary)
        m_grip = *point - m_selection.area().topLeft();
    else
        press(*point, isSecondary);
    if (!m_labelField->isOpen())
        m_dragPosition = event->position();
}

void GoBoardView::mouseMoveEvent(QMouseEvent *event)
{
    const bool staysOnBoard = m_dragPosition && (m_span || m_grip);
    setCurrent(staysOnBoard ? nearestPoint(cellAt(event->position())) : pointAt(event->position()), false);
    setCursor(m_current && m_selection.area().contains(*m_current) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    if (!m_dragPosition)
        return;
    const QLineF path(*std::exchange(m_dragPosition, event->position()), event->position());
    if (m_grip)
        m_selection.moveTo(*m_current - *m_grip);
    else if (!takesSpan(m_brush.tool))
        paintAlong(path);
}

/// A fast drag skips points, so the path is walked. Only the middle of a cell counts: a diagonal stays a diagonal.
void GoBoardView::paintAlong(const QLineF &path)
{
    const double cell = cellRect({}).width();
    const int steps = int(8 * path.length() / cell) + 1;
    for (int step = 1; step <= steps; ++step) {
        const QPointF position = path.pointAt(double(step) / steps);
        const std::optional<QPoint> point = pointAt(position);
        if (point && QLineF(position, cellRect(*point).center()).length() < 0.48 * cell)
            m_brush.extend(*point);
    }
}

void GoBoardView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton || !std::exchange(m_dragPosition, {}))
        return;
    m_grip.reset();
    if (m_span)
        endSpan();
    update();
}

void GoBoardView::wheelEvent(QWheelEvent *event)
{
    m_wheelRemainder -= event->angleDelta().y();
    if (const int notches = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; notches != 0 && !m_dragPosition)
        emit scrolled(notches);
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

void GoBoardView::leaveEvent(QEvent *)
{
    if (!m_showsCursor)
        setCurrent({}, false);
}

void GoBoardView::paintOverlay(QPainter &painter, const PixelGrid &pixels)
{
    const BoardOverlays overlays(painter, pixels, palette().color(QPalette::Active, QPalette::Highlight));
    paintCaptures(painter, overlays);
    const Cursor &cursor = m_document.cursor();
    if (const std::optional<Move> last = moveOf(cursor.tree.node(cursor.node), m_document.diagram().board());
        last && last->point && shownArea().contains(*last->point))
        overlays.ring(*last->point, 1);
    for (const auto &[move, isCurrent] : forkMoves())
        overlays.fork(*move.point, move.color == Stone::Black, isCurrent);
    if (m_document.printedView() != m_document.diagram().view)
        overlays.printedArea(m_document.printedView());
    paintSigns(painter, overlays);
    paintTool(painter, overlays);
    if (m_showsCursor)
        overlays.cursor(*m_current);
}

void GoBoardView::paintSigns(QPainter &painter, const BoardOverlays &overlays) const
{
    const Trail &trail = m_document.cursor().trail();
    for (qsizetype index = m_document.cursor().range().first; index <= trail.index(); ++index) {
        const QString sign = signOf(trail.at(index));
        const std::optional<Move> move =
            sign.isEmpty() ? std::nullopt : moveOf(trail.at(index), m_document.diagram().board());
        if (!move || !move->point || !shownArea().contains(*move->point))
            continue;
        const QRectF box = overlays.boxOf({*move->point, *move->point});
        paintMoveSign(painter, sign, box.center() + QPointF(0.4, -0.4) * box.width(),
                      std::max(6.0, 0.22 * box.width()));
    }
}

/// A figure keeps its captured stones, but whoever plays on must see the real position. So here they fade, and a small
/// stone shows what stands on such a point now.
void GoBoardView::paintCaptures(QPainter &painter, const BoardOverlays &overlays)
{
    const Diagram &diagram = m_document.diagram();
    const int cell = int(overlays.boxOf({0, 0, 1, 1}).width());
    std::array<QImage, 3> veils; // by the stone that stands there; each is drawn once and then copied
    for (const QPoint point : diagram.visiblePoints()) {
        const Stone standing = m_document.position().board.at(point);
        if (standing == diagram.at(point).stone)
            continue;
        QImage &veil = veils[int(standing)];
        if (veil.isNull())
            veil = veilImage(cell, standing);
        painter.drawImage(overlays.boxOf({point, point}).topLeft(), veil);
    }
}

QImage GoBoardView::veilImage(int cell, Stone standing) const
{
    QImage veil = transparentImage({cell, cell});
    QPainter painter(&veil);
    paintShape(painter, BoxShape{.box = veil.rect(),
                                 .isEllipse = true,
                                 .fill = {.color = scene().background.mainColor().withAlpha(0xb0)}});
    if (standing != Stone::None) {
        const int small = cell * 9 / 20;
        const Scene stone = sceneOf({standing});
        painter.translate(QPoint(cell - small, cell - small) - PixelGrid(stone, small).topLeft(QPoint{}));
        ScenePainter(small).paintPlacements(painter, stone);
    }
    painter.end();
    return veil;
}

void GoBoardView::paintTool(QPainter &painter, const BoardOverlays &overlays)
{
    const QRect spanned = m_span ? QRect::span(m_span->from, m_span->to) : QRect();
    if (m_brush.tool == Tool::Crop)
        overlays.shadeOutside(m_span ? spanned : m_document.diagram().view, shownArea());
    else if (m_span && m_brush.tool == Tool::Arrow)
        overlays.line(m_span->from, m_span->to);
    else if (const QRect area = (m_span ? spanned : m_selection.area()) & shownArea(); !area.isEmpty())
        overlays.selection(area);

    if (!m_current || m_dragPosition || m_labelField->isOpen())
        return;
    painter.save();
    painter.setOpacity(0.55);
    if (const std::optional<Intersection> ghost = m_brush.ghostAt(*m_current))
        paintOverCell(painter, sceneOf(*ghost), *m_current);
    else if (!m_showsCursor)
        overlays.ring(*m_current, 0.8);
    painter.restore();
}

Scene GoBoardView::sceneOf(const Intersection &look) const
{
    return layOut(elementsOf(look), m_document.theme().sheet);
}

} // namespace stonecell::go

#include "moc_GoBoardView.cpp"
