#include "app/life/LifeView.h"

#include "app/editor/Widgets.h"
#include "core/life/Description.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace stonecell::life {
namespace {

constexpr double doublingsPerNotch = 0.5;

QList<BigPoint> cellsBetween(const BigPoint &from, const BigPoint &to)
{
    const auto [dx, dy] = (to - from).near().value_or(Point());
    const qint64 steps = std::max({std::abs(dx), std::abs(dy), qint64(1)});
    QList<BigPoint> cells;
    for (qint64 step = 0; step <= steps; ++step)
        cells.append(from
                     + BigPoint::of({floorDivide(2 * dx * step + steps, 2 * steps),
                                     floorDivide(2 * dy * step + steps, 2 * steps)}));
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
    m_viewport.zoom(notches * doublingsPerNotch, toDevice(QRectF(rect()).center()));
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
    constexpr qint64 smallGrid = 200;
    const BigRect bounds = m_document.frame().cells.bounds();
    if (m_grid.isFinite() && std::max(m_grid.width, m_grid.height) <= smallGrid)
        m_fitted = BigRect::of(m_grid.area().grownBy(1));
    else
        m_fitted =
            m_document.pattern().onGrid(bounds.grownBy(4 + std::max(bounds.width(), bounds.height()) / 16)).grownBy(1);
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

std::optional<BigPoint> LifeView::hoveredCell() const
{
    const BigPoint cell = m_viewport.cellAt(m_pointer.value_or(QPoint()));
    return m_pointer && m_document.pattern().isOnGrid(cell) ? std::optional(cell) : std::nullopt;
}

QPointF LifeView::positionOf(const BigPoint &cell) const
{
    const double half = m_viewport.tilePixels() / 2;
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
    const Raster raster(m_document.frame().cells, m_viewport.firstTile(), m_viewport.shift(), m_viewport.tileCount());
    painter.drawImage(0, 0, m_painter.paint(raster, m_viewport, m_document.theme()));
    const QRect all(QPoint(), m_viewport.size());
    const QRectF field = m_viewport.pixelsOf(m_document.pattern().onGrid(m_viewport.visibleArea().grownBy(1)));
    for (const QRect &outside : QRegion(all) - (field.isValid() ? field.toAlignedRect() : QRect()))
        painter.fillRect(outside, canvasColor(palette()));

    const double pixels = m_viewport.tilePixels();
    if (const std::optional<BigPoint> cell = hoveredCell();
        cell && m_tool == Tool::Draw && !m_drag && pixels > Viewport::smallestSprite) {
        painter.setPen(m_painter.liveColor());
        painter.drawRect(QRectF(m_viewport.pixelOf(*cell), QSizeF(pixels, pixels)));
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
    m_fitted.reset();
    m_viewport.zoom(doublingsPerNotch * event->angleDelta().y() / int(QWheelEvent::DefaultDeltasPerStep),
                    toDevice(event->position()));
    moved();
}

void LifeView::leaveEvent(QEvent *)
{
    m_pointer.reset();
    update();
    emit viewChanged();
}

} // namespace stonecell::life
