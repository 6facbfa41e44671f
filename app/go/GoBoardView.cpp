#include "app/go/GoBoardView.h"

#include "app/editor/Actions.h"
#include "app/paint/ShapePainter.h"
#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/style/Layout.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace stonecell::go {

GoBoardView::GoBoardView(GoDocument &document)
    : m_document(document), m_brush(document), m_labelEdit(new QLineEdit(this))
{
    setObjectName(u"board"_s);
    setAccessibleName(tr("Go board"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);

    constexpr int longestLabel = 8; // More could not be read in the space of one point.
    m_labelEdit->setObjectName(u"labelText"_s);
    m_labelEdit->setAccessibleName(tr("Label"));
    m_labelEdit->setAlignment(Qt::AlignCenter);
    m_labelEdit->setMaxLength(longestLabel);
    m_labelEdit->hide();
    connect(m_labelEdit, &QLineEdit::editingFinished, this, [this] { endLabel(true); });
    makeAction(m_labelEdit, {.name = u"cancelLabel"_s, .keys = {Qt::Key_Escape}}, [this] { endLabel(false); });

    connect(&document, &Document::settling, this, [this] { endLabel(true); });
    connect(&document, &Document::changed, this, &GoBoardView::refresh);
    refresh();
}

void GoBoardView::refresh()
{
    endLabel(false);
    const Diagram &diagram = m_document.diagram();
    setScene(layOut(elementsOf(diagram), m_document.theme().sheet));
    setAccessibleDescription(describe(diagram));
    if (m_hovered && !diagram.view.contains(*m_hovered))
        setHovered({});
}

void GoBoardView::paintOverlay(QPainter &painter, const PixelGrid &pixels)
{
    const Diagram &diagram = m_document.diagram();
    painter.setRenderHint(QPainter::Antialiasing);
    paintCaptures(painter, pixels);

    const auto ring = [&](QPoint point, double size) {
        const double cell = pixels.cellSize();
        painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), std::max(1.5, cell / 14)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QRectF(pixels.topLeft(point), QSizeF(cell, cell)).center(), size * cell / 2,
                            size * cell / 2);
    };
    const Cursor &cursor = m_document.cursor();
    if (const std::optional<Move> last = moveOf(cursor.tree.node(cursor.node), diagram.board());
        last && last->point && diagram.view.contains(*last->point))
        ring(*last->point, 1);

    if (!m_hovered || m_dragPosition || m_labelPoint)
        return;
    painter.setOpacity(0.55);
    if (const std::optional<Intersection> ghost = m_brush.ghostAt(*m_hovered))
        paintPoint(painter, *ghost, *m_hovered);
    else
        ring(*m_hovered, 0.8);
}

/// A figure keeps its captured stones, but whoever plays on must see the real position. So here they fade, and a small
/// stone shows what stands on such a point now.
void GoBoardView::paintCaptures(QPainter &painter, const PixelGrid &pixels)
{
    const Diagram &diagram = m_document.diagram();
    const double cell = pixels.cellSize();
    for (const QPoint point : diagram.visiblePoints()) {
        const Stone standing = m_document.position().board.at(point);
        if (standing == diagram.at(point).stone)
            continue;
        const QRectF box(pixels.topLeft(point), QSizeF(cell, cell));
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQColor(scene().background.mainColor().withAlpha(0xb0)));
        painter.drawEllipse(box);
        if (standing != Stone::None) {
            constexpr double share = 0.45;
            painter.save();
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.translate(box.bottomRight() * (1 - share));
            painter.scale(share, share);
            paintPoint(painter, {standing}, point);
            painter.restore();
        }
    }
}

void GoBoardView::paintPoint(QPainter &painter, const Intersection &look, QPoint point)
{
    paintOverCell(painter, layOut(elementsOf(look), m_document.theme().sheet), point);
}

std::optional<QPoint> GoBoardView::pointAt(QPointF position) const
{
    const QPoint cell = cellAt(position);
    return m_document.diagram().view.contains(cell) ? std::optional(cell) : std::nullopt;
}

void GoBoardView::setHovered(std::optional<QPoint> point)
{
    if (std::exchange(m_hovered, point) == point)
        return;
    update();
    emit hoverChanged();
}

void GoBoardView::mousePressEvent(QMouseEvent *event)
{
    endLabel(true);
    const std::optional<QPoint> point = pointAt(event->position());
    const bool isSecondary = event->button() == Qt::RightButton;
    if (!point || m_dragPosition || (!isSecondary && event->button() != Qt::LeftButton))
        return;
    if (m_brush.tool == Tool::Label && !isSecondary && !m_document.diagram().at(*point).number) {
        askForLabel(*point);
        return;
    }
    m_dragPosition = event->position();
    m_brush.begin(*point, isSecondary);
}

void GoBoardView::mouseMoveEvent(QMouseEvent *event)
{
    setHovered(pointAt(event->position()));
    if (!m_dragPosition)
        return;
    // A fast drag skips points, so the path is walked. Only the middle of a cell counts: a diagonal stays a diagonal.
    const QLineF path(*std::exchange(m_dragPosition, event->position()), event->position());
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
    if (event->buttons() == Qt::NoButton)
        m_dragPosition.reset();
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
    setHovered({});
}

void GoBoardView::askForLabel(QPoint point)
{
    m_labelPoint = point;
    QRect box(0, 0, 8 * fontMetrics().averageCharWidth(), m_labelEdit->sizeHint().height());
    box.moveCenter(cellRect(point).center().toPoint());
    box.moveLeft(std::clamp(box.left(), 0, std::max(0, width() - box.width())));
    m_labelEdit->setGeometry(box);
    m_labelEdit->setText(m_document.diagram().at(point).label);
    m_labelEdit->selectAll();
    m_labelEdit->show();
    m_labelEdit->setFocus();
}

void GoBoardView::endLabel(bool isAccepted)
{
    const std::optional<QPoint> point = std::exchange(m_labelPoint, {});
    if (!point)
        return;
    if (m_labelEdit->hasFocus())
        setFocus();
    m_labelEdit->hide();
    if (isAccepted && m_labelEdit->isModified())
        m_brush.writeLabel(*point, m_labelEdit->text().simplified());
}

} // namespace stonecell::go
