#pragma once

#include "app/life/Viewport.h"
#include "core/life/Cells.h"
#include "core/style/Theme.h"

#include <QImage>

namespace stonecell::life {

/// Paints a screenful of cells. There are too many for the element tree, so it lays out just one dead and one live
/// cell with the theme, and copies those.
class CellPainter
{
public:
    /// The image is in device pixels, and has `outside` where there is no grid.
    const QImage &paint(const Cells &cells, const Rect &gridArea, const Viewport &viewport, const Theme &theme,
                        QColor outside);

    /// The colour of a live cell in the last image.
    QColor liveColor() const { return m_live.pixelColor(m_live.rect().center()); }

private:
    void prepareSprites(const Theme &theme, int pixels);
    void paintBlock(const Cells::Block &block, Point origin, const Viewport &viewport);
    void copyLiveSprite(QPoint position);

    QString m_themeName;
    QImage m_dead;
    QImage m_live;
    QImage m_image;
};

} // namespace stonecell::life
