#include "app/life/CellPainter.h"

#include "app/paint/ScenePainter.h"
#include "core/life/Elements.h"
#include "core/style/Layout.h"

#include <QPainter>

#include <bit>

namespace stonecell::life {

const QImage &CellPainter::paint(const Cells &cells, const Rect &gridArea, const Viewport &viewport, const Theme &theme,
                                 QColor outside)
{
    prepareSprites(theme, viewport.tilePixels());
    if (m_image.size() != viewport.size())
        m_image = QImage(viewport.size(), QImage::Format_RGB32);

    const Rect visible = viewport.visibleArea();
    const Rect field = visible & gridArea;
    if (field != visible)
        m_image.fill(outside);
    if (!field.isEmpty()) {
        const QPoint first = viewport.pixelOf(field.topLeft());
        const QRect pixels(first, viewport.pixelOf({field.right - 1, field.bottom - 1}) + m_dead.rect().bottomRight());
        QPainter painter(&m_image);
        painter.setBrushOrigin(first);
        painter.fillRect(pixels, m_dead.width() > 1 ? QBrush(m_dead) : QBrush(m_dead.pixelColor(0, 0)));
    }

    const auto &blocks = cells.blocks();
    for (auto block = blocks.lowerBound({visible.left - Cells::blockSide, visible.top - Cells::blockSide});
         block != blocks.end() && block.key().y < visible.bottom; ++block) {
        if (!(Rect::at(block.key(), Cells::blockSide, Cells::blockSide) & visible).isEmpty())
            paintBlock(*block, block.key(), viewport);
    }
    return m_image;
}

void CellPainter::prepareSprites(const Theme &theme, int pixels)
{
    if (m_themeName == theme.name && m_dead.width() == pixels)
        return;
    m_themeName = theme.name;

    // Away from the board's rim, so that its corners and padding play no part.
    constexpr QPoint dead(1, 1);
    constexpr QPoint live(3, 1);
    Cells one;
    one.set({live.x(), live.y()}, true);
    const Scene scene = layOut(elementsOf(one, {0, 0, 5, 3}, pixels), theme.sheet);
    const PixelGrid grid(scene, pixels);

    QImage page(grid.size(), QImage::Format_RGB32);
    page.fill(Qt::white); // what a reader sees behind a board that has no background
    QPainter(&page).drawImage(0, 0, ScenePainter(pixels).render(scene));
    m_dead = page.copy({grid.topLeft(dead), QSize(pixels, pixels)});
    m_live = page.copy({grid.topLeft(live), QSize(pixels, pixels)});
}

void CellPainter::paintBlock(const Cells::Block &block, Point origin, const Viewport &viewport)
{
    const int pixels = viewport.tilePixels();
    const int shift = std::min(viewport.shift(), 6); // Beyond that the whole block is one tile.
    const QPoint corner = viewport.pixelOf(origin);
    const QRgb color = m_live.pixel(0, 0);
    for (int y = 0; y < Cells::blockSide; y += 1 << shift) {
        const int top = corner.y() + (y >> shift) * pixels;
        if (top + pixels <= 0 || top >= m_image.height())
            continue;
        quint64 row = 0;
        for (int merged = 0; merged < 1 << shift; ++merged)
            row |= block[y + merged];
        auto *line = reinterpret_cast<QRgb *>(m_image.scanLine(std::max(top, 0)));
        while (row) {
            const int tile = std::countr_zero(row) >> shift;
            const int left = corner.x() + tile * pixels;
            if (pixels > 1)
                copyLiveSprite({left, top});
            else if (left >= 0 && left < m_image.width())
                line[left] = color;
            row &= ~firstCells((tile + 1) << shift);
        }
    }
}

void CellPainter::copyLiveSprite(QPoint position)
{
    const QRect target = m_live.rect().translated(position) & m_image.rect();
    for (int y = target.top(); y <= target.bottom(); ++y) {
        std::copy_n(reinterpret_cast<const QRgb *>(m_live.constScanLine(y - position.y())) + target.left()
                        - position.x(),
                    target.width(), reinterpret_cast<QRgb *>(m_image.scanLine(y)) + target.left());
    }
}

} // namespace stonecell::life
