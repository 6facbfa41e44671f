#include "app/life/LifeView.h"

#include "app/editor/Widgets.h"
#include "core/life/Description.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace stonecell::life {
namespace {

QList<Point> cellsBetween(Point from, Point to)
{
    const qint64 dx = to.x - from.x;
    const qint64 dy = to.y - from.y;
    const qint64 steps = std::max({std::abs(dx), std::abs(dy), qint64(1)});
    QList<Point> cells;
    for (qint64 step = 0; step <= steps; ++step)
        cells.append(
            from + Point{floorDivide(2 * dx * step + steps, 2 * steps), floorDivide(2 * dy * step + steps, 2 * steps)});
    return cells;
}

} // namespace

LifeView::LifeView(LifeDocument &document) : m_document(document), m_grid(document.pattern().grid)
{
    setObjectName(u"board"_s);
    setAccessibleName(tr("Life field"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);

    connect(&document, &LifeDocument::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this] {
        setAccessibleDescription(describe(m_document.pattern()));
        // The change may be the start of a run, which cannot be caught up with from within this signal.
        if (std::exchange(m_grid, m_document.pattern().grid) != m_document.pattern().grid)
            QMetaObject::invokeMethod(this, &LifeView::fit, Qt::QueuedConnection);
    });
    setAccessibleDescription(describe(document.pattern()));
    fit();
}

void LifeView::setTool(Tool tool)
{
    m_tool = tool;
    refreshCursor();
    update();
}

void LifeView::zoom(int notches)
{
    m_fitted.reset();
    m_viewport.zoom(notches, toDevice(QRectF(rect()).center()));
    moved();
}

void LifeView::scroll(QPoint tenths)
{
    m_fitted.reset();
    m_viewport.pan(-tenths * (std::min(m_viewport.size().width(), m_viewport.size().height()) / 10));
    moved();
}

void LifeView::fit()
{
    constexpr qint64 smallTorus = 200;
    const Rect grid = m_grid.area();
    m_document.catchUp();
    const Rect bounds = m_document.pattern().cells.bounds();
    if (std::max(grid.width(), grid.height()) <= smallTorus)
        m_fitted = grid.grownBy(1);
    else
        m_fitted = bounds.grownBy(4 + std::max(bounds.width(), bounds.height()) / 16) & grid.grownBy(2);
    adoptSize();
}

void LifeView::adoptSize()
{
    constexpr int largestFittedCell = 20;
    m_viewport.resize((size() * devicePixelRatio()).expandedTo({1, 1}));
    if (m_fitted)
        m_viewport.fit(*m_fitted, int(largestFittedCell * devicePixelRatio()));
    moved();
}

void LifeView::moved()
{
    // The margin lets a pan show cells at once, before the engine has sent the new area.
    const Rect visible = m_viewport.visibleArea();
    m_document.watch(visible.grownBy(visible.width() / 8));
    refreshCursor();
    update();
    emit viewChanged();
}

void LifeView::refreshCursor()
{
    if (m_drag == Tool::Pan)
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(m_tool == Tool::Pan || m_viewport.shift() > 0 ? Qt::OpenHandCursor : Qt::CrossCursor);
}

std::optional<Point> LifeView::hoveredCell() const
{
    const Point cell = m_viewport.cellAt(m_pointer.value_or(QPoint()));
    return m_pointer && m_grid.area().contains(cell) ? std::optional(cell) : std::nullopt;
}

QPointF LifeView::positionOf(Point cell) const
{
    const double half = m_viewport.tilePixels() / 2.0;
    return (m_viewport.pixelOf(cell) + QPointF(half, half)) / devicePixelRatio();
}

QPoint LifeView::toDevice(QPointF position) const
{
    return {int(std::floor(position.x() * devicePixelRatio())), int(std::floor(position.y() * devicePixelRatio()))};
}

void LifeView::paintEvent(QPaintEvent *)
{
    if (m_viewport.size() != size() * devicePixelRatio()) // The window has moved to another screen.
        adoptSize();
    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.drawImage(0, 0,
                      m_painter.paint(m_document.frame().cells, m_grid.area(), m_viewport, m_document.theme(),
                                      canvasColor(palette())));

    constexpr int smallestOutlined = 5;
    const int pixels = m_viewport.tilePixels();
    if (const std::optional<Point> cell = hoveredCell();
        cell && m_tool == Tool::Draw && !m_drag && pixels >= smallestOutlined) {
        painter.setPen(m_painter.liveColor());
        painter.drawRect(QRect(m_viewport.pixelOf(*cell), QSize(pixels, pixels)));
    }
}

void LifeView::resizeEvent(QResizeEvent *)
{
    adoptSize();
}

void LifeView::mousePressEvent(QMouseEvent *event)
{
    if (m_drag)
        return;
    m_pointer = toDevice(event->position());
    // Zoomed out, a pixel is many cells, and there is no telling which is meant.
    const bool draws = event->button() == Qt::LeftButton && m_tool == Tool::Draw && m_viewport.shift() == 0;
    m_drag = draws ? Tool::Draw : Tool::Pan;
    if (draws)
        m_document.beginStroke(m_viewport.cellAt(*m_pointer));
    refreshCursor();
}

void LifeView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint now = toDevice(event->position());
    const QPoint before = std::exchange(m_pointer, now).value_or(now);
    if (m_drag == Tool::Pan) {
        m_fitted.reset();
        m_viewport.pan(now - before);
        moved();
        return;
    }
    if (m_drag == Tool::Draw && m_viewport.shift() == 0)
        m_document.extendStroke(cellsBetween(m_viewport.cellAt(before), m_viewport.cellAt(now)));
    update();
    emit viewChanged();
}

void LifeView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    m_drag.reset();
    m_document.endStroke();
    refreshCursor();
}

void LifeView::wheelEvent(QWheelEvent *event)
{
    m_wheelRemainder += event->angleDelta().y();
    m_fitted.reset();
    m_viewport.zoom(m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep, toDevice(event->position()));
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
    moved();
}

void LifeView::leaveEvent(QEvent *)
{
    m_pointer.reset();
    update();
    emit viewChanged();
}

} // namespace stonecell::life
