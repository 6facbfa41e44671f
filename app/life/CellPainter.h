#pragma once

#include "app/life/Viewport.h"
#include "core/life/Ages.h"
#include "core/life/Pattern.h"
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
    const QImage &paint(const Pattern &pattern, const Viewport &viewport, const Theme &theme, const Ages &ages = {});
    void setShowsGrid(bool shows);

    /// The colour of a live cell in the last image.
    QColor liveColor() const { return colorOf(m_hasStates ? 1 : Young); }
    QColor deadColor() const { return colorOf(Dead); }
    QColor colorOfState(State state) const
    {
        return state == 0 ? deadColor() : m_hasStates ? colorOf(state) : liveColor();
    }

private:
    /// Under a rule with colours of its own, a cell's look is its state instead.
    enum Look : quint8 { Dead, Newborn, Young, Old };

    QColor colorOf(int look) const { return m_sprites[look].pixelColor(m_sprites[look].rect().center()); }
    Raster looksOf(const CellPlanes &cells, const Viewport &viewport, const Ages &ages) const;
    void prepareSprites(const Rule &rule, const Theme &theme, int pixels);
    QImage hexagonOf(const QColor &color) const;
    void paintDensity(const Pattern &pattern, const Viewport &viewport);
    void paintSprites(const Raster &looks, const Viewport &viewport);
    void paintHexagons(const Raster &looks, const Viewport &viewport);

    int m_themeSerial = 0;
    Rule m_rule;
    bool m_hasStates = false;
    bool m_showsGrid = true;
    QList<QImage> m_sprites; ///< by look
    QImage m_image;
};

} // namespace stonecell::life
