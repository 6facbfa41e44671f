#include "app/life/LifeView.h"

#include "app/editor/Widgets.h"
#include "core/life/Description.h"
#include "core/life/Elements.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace stonecell::life {
namespace {

constexpr double doublingsPerNotch = 0.5;

} // namespace

LifeView::LifeView(LifeDocument &document) : m_document(document), m_tools(document), m_grid(document.pattern().grid)
{
    setAccessibleName(tr("Life field"));

    connect(&document, &LifeDocument::frameChanged, this, &LifeView::track);
    connect(&m_tools, &CellTools::changed, this, &LifeView::moved);
    document.follow(this, [this] {
        m_viewport.setHexagonal(m_document.pattern().rule.isHexagonal());
        update();
        setAccessibleDescription(describe(m_document.pattern()));
        // The change may be the start of a run, which cannot be caught up with from within this signal.
        if (std::exchange(m_grid, m_document.pattern().grid) != m_document.pattern().grid)
            QMetaObject::invokeMethod(this, &LifeView::fit, Qt::QueuedConnection);
    });
    fit();
    takeScriptedView();
}

void LifeView::takeScriptedView()
{
    const ViewerScript script = ViewerScript::in(m_document.pattern().comments);
    if (!script.zoom && !script.centre)
        return;
    const QPointF by = script.centre.value_or(QPointF());
    const BigPoint offset{std::round(by.x()), std::round(by.y())};
    if (!script.zoom) {
        m_fitted = m_fitted->translated(offset);
        return;
    }
    m_fitted.reset();
    m_viewport.zoomTo(*script.zoom * devicePixelRatio());
    m_viewport.centreOn(m_document.frame().cells.bounds().translated(offset));
}

void LifeView::startFloating(const Clip &clip)
{
    m_tools.startFloating(clip, m_viewport.cellAt(m_pointer.value_or(toDevice(QRectF(rect()).center()))));
    setFocus();
}

void LifeView::zoom(int notches)
{
    zoomAt(notches * doublingsPerNotch, toDevice(QRectF(rect()).center()));
}

void LifeView::zoomAt(double doublings, QPoint anchor)
{
    m_fitted.reset();
    if (m_tracking == Tracking::Fit)
        setTracking(Tracking::None);
    // Far out, there is no size between one doubling and the next.
    const bool isFar = m_viewport.tilePixels() < (doublings > 0 ? 2 : 3);
    m_viewport.zoom(isFar ? doublings / doublingsPerNotch : doublings, anchor);
    moved();
}

void LifeView::scroll(QPoint tenths)
{
    pan(-tenths * (std::min(m_viewport.size().width(), m_viewport.size().height()) / 10));
}

void LifeView::pan(QPoint pixels)
{
    m_fitted.reset();
    setTracking(Tracking::None);
    m_viewport.pan(pixels);
    moved();
}

void LifeView::centre()
{
    m_fitted.reset();
    m_viewport.centreOn(m_document.frame().cells.bounds());
    moved();
}

void LifeView::setTracking(Tracking tracking)
{
    if (std::exchange(m_tracking, tracking) == tracking)
        return;
    if (tracking == Tracking::Fit)
        fit();
    else if (tracking == Tracking::Follow)
        centre();
    emit trackingChanged();
}

/// The view stays still while it can, since one that answered every change of the bounds would shake.
void LifeView::track()
{
    update();
    const CellPlanes &cells = m_document.frame().cells;
    if (m_tracking == Tracking::None || m_drag != Drag::None || cells.isEmpty())
        return;
    const BigRect bounds = cells.bounds();
    const QRectF shown = m_viewport.pixelsOf(bounds);
    const QRectF all({}, m_viewport.size());
    if (m_tracking == Tracking::Fit) {
        const bool hasShrunk = shown.width() < all.width() / 3 && shown.height() < all.height() / 3;
        if (!all.contains(shown) || (hasShrunk && m_viewport.tilePixels() < 8))
            fit();
        return;
    }
    const QPointF astray = m_viewport.pixelOf(bounds.centre()) - all.center();
    const double slack = std::min(3 * m_viewport.tilePixels(), all.height() / 4);
    if (astray.manhattanLength() > all.width())
        m_viewport.centreOn(bounds);
    else
        m_viewport.pan(QPointF(std::clamp(astray.x(), -slack, slack), std::clamp(astray.y(), -slack, slack)) - astray);
    m_fitted.reset();
}

void LifeView::setOverlay(bool Overlays::*overlay, bool isShown)
{
    m_overlays.*overlay = isShown;
    if (isShown && overlay != &Overlays::ages && m_viewport.tilePixels() < smallestCellWithOverlay)
        emit m_document.message(tr("Zoom in to see the overlay"));
    update();
}

void LifeView::setShowsGrid(bool shows)
{
    m_painter.setShowsGrid(shows);
    update();
}

void LifeView::fit()
{
    constexpr qint64 smallGrid = 200;
    const Pattern shown = m_document.shownPattern();
    const BigRect bounds = shown.scriptOrigin ? areaAround(shown) : shown.cells.bounds();
    if (m_grid.isFinite() && std::max(m_grid.width, m_grid.height) <= smallGrid)
        m_fitted = big(m_grid.area().grownBy(1));
    else
        m_fitted = m_document.pattern().onGrid(bounds.grownBy(4 + bounds.longerSide() / 16)).grownBy(1);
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
    const CellTools::Tool tool = m_tools.tool();
    const std::optional<BigRect> &selection = m_document.selection();
    const bool selects = tool == CellTools::Tool::Select;
    if (m_drag == Drag::Pan)
        setCursor(Qt::ClosedHandCursor);
    else if (m_tools.isFloating()
             || (selects && m_drag == Drag::None && m_pointer && selection
                 && selection->contains(m_viewport.cellAt(*m_pointer))))
        setCursor(Qt::SizeAllCursor);
    else
        setCursor(tool == CellTools::Tool::Pan || (m_viewport.shift() > 0 && tool < CellTools::Tool::Select)
                      ? Qt::OpenHandCursor
                      : Qt::CrossCursor);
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

BigRect LifeView::tileAt(QPoint pixel) const
{
    const BigInt side = powerOfTwo(m_viewport.shift());
    return BigRect::at(m_viewport.cellAt(pixel), side, side);
}

BoardView::Pointed LifeView::elementAt(QPointF position) const
{
    const BigRect tile = tileAt(toDevice(position));
    const QRectF pixels = m_viewport.pixelsOf(tile);
    Element board = elementsOf({}, {{1, 1}, m_document.pattern().rule}, int(m_viewport.tilePixels()));
    const QList<Color> colors = m_document.pattern().rule.colors();
    Element element = board.children.front();
    board.children.clear();
    if (const Frame &frame = m_document.frame(); !frame.cells.within(tile).isEmpty()) {
        const std::optional<Point> cell =
            m_overlays.ages && !frame.ages.isFresh() ? toNear(tile.topLeft()) : std::nullopt;
        element = colors.isEmpty() ? cellOfAge(cell ? frame.ages.at(*cell) : 1, {})
                                   : cellsOfState(frame.cells.within(tile).byState().firstKey(), {QPoint()}, colors);
    }
    return {{board, element}, {pixels.topLeft() / devicePixelRatio(), pixels.size() / devicePixelRatio()}};
}

void LifeView::paintEvent(QPaintEvent *)
{
    if (m_viewport.size() != size() * devicePixelRatio()) // The window has moved to another screen.
        adoptSize();
    const Pattern shown = m_document.pattern().with(m_tools.preview(), m_document.frame().generation);
    const bool showsAges = m_overlays.ages && !m_tools.isFloating();

    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.drawImage(
        0, 0, m_painter.paint(shown, m_viewport, m_document.theme(), showsAges ? m_document.frame().ages : Ages()));
    const QRect all(QPoint(), m_viewport.size());
    const QPolygonF field =
        m_viewport.outlineOf(shown.onGrid(m_viewport.visibleArea().grownBy(BigInt(4) << m_viewport.shift())));
    for (const QRect &outside : QRegion(all) - QRegion(field.toPolygon()))
        painter.fillRect(outside, canvasColor(palette()));
    paintOutlook(painter, shown, m_viewport, m_overlays, m_painter);

    const bool draws = m_tools.tool() < CellTools::Tool::Select && !m_tools.isFloating();
    if (draws && m_drag == Drag::None && hoveredCell() && m_viewport.tilePixels() > Viewport::smallestSprite) {
        painter.setPen(m_painter.liveColor());
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(m_viewport.outlineOf(tileAt(*m_pointer)));
    }
    if (const std::optional<BigRect> area = m_tools.outline())
        paintSelection(painter, m_viewport.outlineOf(*area), m_tools.isFloating());
    m_annotator.paint(painter, m_painter.deadColor());
}

void LifeView::resizeEvent(QResizeEvent *)
{
    adoptSize();
}

void LifeView::mousePressEvent(QMouseEvent *event)
{
    if (m_drag != Drag::None)
        return;
    m_pointer = toDevice(event->position());
    if (event->button() == Qt::LeftButton && m_tools.tool() >= CellTools::Tool::Label && !m_tools.isFloating()) {
        m_drag = Drag::Annotation;
        m_annotator.press(*m_pointer, m_tools.tool() == CellTools::Tool::Arrow);
        return;
    }
    const bool isForTool =
        event->button() == Qt::LeftButton && m_tools.press(tileAt(*m_pointer), event->modifiers() & Qt::ShiftModifier);
    m_drag = isForTool ? Drag::Tool : Drag::Pan;
    refreshCursor();
}

void LifeView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag != Drag::None) // A dialog may have taken the release.
        mouseReleaseEvent(event);
    const QPoint now = toDevice(event->position());
    const QPoint before = std::exchange(m_pointer, now).value_or(now);
    if (m_drag == Drag::Annotation) {
        m_annotator.move(now);
        update();
    }
    if (m_drag == Drag::Pan)
        pan(now - before);
    else
        m_tools.move(tileAt(now));
}

void LifeView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    m_drag = Drag::None;
    m_tools.release();
    m_annotator.release();
}

void LifeView::wheelEvent(QWheelEvent *event)
{
    zoomAt(doublingsPerNotch * event->angleDelta().y() / int(QWheelEvent::DefaultDeltasPerStep),
           toDevice(event->position()));
}

void LifeView::leaveEvent(QEvent *)
{
    m_pointer.reset();
    update();
    emit viewChanged();
}

} // namespace stonecell::life

#include "moc_LifeView.cpp"
