#pragma once

#include "app/life/Viewport.h"
#include "core/life/Ages.h"
#include "core/life/Raster.h"
#include "core/style/Theme.h"

#include <QImage>

namespace stonecell::life {

/// Paints a screenful of cells. There are too many for the element tree, so it lays out just one cell of each look with
/// the theme, and copies those.
class CellPainter
{
public:
    /// The image is in the viewport's pixels. Ages show only where cells are large enough to have shapes.
    const QImage &paint(const CellTree &cells, const Viewport &viewport, const Theme &theme, const Ages &ages = {});
    void setShowsGrid(bool shows);

    /// The colour of a live cell in the last image.
    QColor liveColor() const { return colorOf(Young); }
    QColor deadColor() const { return colorOf(Dead); }

private:
    enum Look : quint8 { Dead, Newborn, Young, Old };

    QColor colorOf(Look look) const { return m_sprites[look].pixelColor(m_sprites[look].rect().center()); }
    static void turnShadesToLooks(Raster &raster, const Viewport &viewport, const Ages &ages);
    void prepareSprites(const Theme &theme, int pixels);
    void paintShades(const Raster &raster, const Viewport &viewport);
    void paintSprites(const Raster &raster, const Viewport &viewport);

    int m_themeSerial = 0;
    bool m_showsGrid = true;
    std::array<QImage, 4> m_sprites; ///< by Look
    std::array<QRgb, 256> m_colorOfShade{};
    QImage m_image;
};

} // namespace stonecell::life
