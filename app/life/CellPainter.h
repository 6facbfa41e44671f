#pragma once

#include "app/life/Viewport.h"
#include "core/life/Raster.h"
#include "core/style/Theme.h"

#include <QImage>

namespace stonecell::life {

/// Paints a screenful of cells. There are too many for the element tree, so it lays out just one cell of each look with
/// the theme, and copies those.
class CellPainter
{
public:
    /// The raster is of the viewport's tiles, and the image in its pixels.
    const QImage &paint(const Raster &raster, const Viewport &viewport, const Theme &theme);

    /// The colour of a live cell in the last image.
    QColor liveColor() const { return m_live.pixelColor(m_live.rect().center()); }

private:
    void prepareSprites(const Theme &theme, int pixels);
    void paintShades(const Raster &raster, const Viewport &viewport);
    void paintSprites(const Raster &raster, const Viewport &viewport);

    QString m_themeName;
    QImage m_dead;
    QImage m_live;
    std::array<QRgb, 256> m_colorOfShade{};
    QImage m_image;
};

} // namespace stonecell::life
