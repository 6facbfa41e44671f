#include "app/editor/SceneView.h"

#include "app/editor/Widgets.h"
#include "core/scene/HitTest.h"
#include "core/style/Layout.h"
#include "core/style/Trace.h"

#include <QPainter>

namespace stonecell {

void SceneView::setTree(Element tree, const StyleSheet &sheet)
{
    m_tree = std::move(tree);
    m_sheet = sheet;
    m_scene = layOut(m_tree, sheet);
    update();
}

PixelGrid SceneView::pixels() const
{
    constexpr int margin = 14;
    constexpr int largestCell = 80;
    const double scale = devicePixelRatio();
    const QSizeF room = QSizeF(size().shrunkBy({margin, margin, margin, margin})) * scale;
    const QSizeF cells = m_scene.size().expandedTo({1, 1}) + 2 * QSizeF(m_scene.padding, m_scene.padding);
    int cellSize =
        std::max(2, int(std::min({room.width() / cells.width(), room.height() / cells.height(), largestCell * scale})));

    // A line is centred on its cell only if both are odd or both even. The thinnest is the one to satisfy.
    double thinnest = 1;
    for (const Glyph &glyph : m_scene.glyphs) {
        for (const Shape &shape : glyph.shapes) {
            if (const auto *line = std::get_if<LineShape>(&shape))
                thinnest = std::min(thinnest, line->stroke.width);
        }
    }
    while (!m_scene.extent && cellSize > 9 && (cellSize - strokePixels(thinnest, cellSize)) % 2 != 0)
        --cellSize;
    return {m_scene, cellSize};
}

QPoint SceneView::origin(const PixelGrid &grid) const
{
    const QSize spare = size() * devicePixelRatio() - grid.size();
    return {spare.width() / 2, spare.height() / 2};
}

QPoint SceneView::cellAt(QPointF position) const
{
    const PixelGrid grid = pixels();
    return grid.cellAt(position * devicePixelRatio() - origin(grid));
}

QPointF SceneView::toCells(QPointF position) const
{
    const PixelGrid grid = pixels();
    return grid.positionAt(position * devicePixelRatio() - origin(grid));
}

QRectF SceneView::toWidget(const QRectF &cells) const
{
    const PixelGrid grid = pixels();
    return {(origin(grid) + grid.topLeft(QPoint()) + cells.topLeft() * grid.cellSize()) / devicePixelRatio(),
            cells.size() * grid.cellSize() / devicePixelRatio()};
}

BoardView::Pointed SceneView::elementAt(QPointF position) const
{
    const QPointF at = toCells(position);
    const QList<StyledElement> styled = styleTree(m_tree, m_sheet);
    Hit hit = hitAt(m_scene, at).value_or(Hit{0, styled.first().box});
    // What draws nothing here can be styled all the same, so a smaller box wins over the ground that it lies on.
    const auto area = [](const QRectF &box) { return box.width() * box.height(); };
    for (int index = hit.source + 1; index < styled.size(); ++index) {
        const StyledElement &other = styled[index];
        if (other.box.contains(at) && area(other.box) < area(hit.bounds)
            && !std::holds_alternative<QLineF>(other.element->geometry))
            hit = {index, other.box};
    }
    return {pathTo(styled, hit.source), toWidget(hit.bounds)};
}

void SceneView::paintEvent(QPaintEvent *)
{
    const PixelGrid grid = pixels();
    if (m_painter.cellSize() != grid.cellSize()) {
        m_painter = ScenePainter(grid.cellSize());
        m_image = {};
    }
    if (m_image.isNull())
        m_image = m_painter.render(m_scene);
    else if (m_scene.placements.isEmpty() || !m_paintedScene.placements.isSharedWith(m_scene.placements))
        m_painter.update(m_image, m_paintedScene, m_scene);
    m_paintedScene = m_scene;

    QPainter painter(this);
    painter.fillRect(rect(), canvasColor(palette()));
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.translate(origin(grid));
    painter.drawImage(0, 0, m_image);
    paintOverlay(painter, grid);
}

void SceneView::paintOverCell(QPainter &painter, const Scene &single, QPoint cell)
{
    const QPoint offset =
        pixels().topLeft(cell) - PixelGrid(single, m_painter.cellSize()).topLeft(single.grid.topLeft());
    painter.translate(offset);
    m_painter.paintPlacements(painter, single);
    painter.translate(-offset);
}

} // namespace stonecell

#include "moc_SceneView.cpp"
