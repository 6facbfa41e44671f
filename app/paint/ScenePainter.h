#pragma once

#include "core/language/Language.h"
#include "core/page/Figure.h"
#include "core/scene/Pixels.h"

#include <QHash>
#include <QImage>

class QPainter;

namespace stonecell {

/// Paints scenes at one cell size, in device pixels. Each look is drawn once as a sprite and then only copied, and the
/// sprites serve later scenes too, so keep the painter while the size stays.
class ScenePainter
{
public:
    explicit ScenePainter(int cellSize = 1) : m_cellSize(cellSize) {}

    int cellSize() const { return m_cellSize; }

    /// The whole scene, on a transparent image of its own size.
    QImage render(const Scene &scene);

    /// Turns a rendering of one scene into that of another, by painting only around the cells that differ.
    void update(QImage &image, const Scene &before, const Scene &after);

    /// All but the backdrop, with the scene's top left at the painter's origin.
    void paintPlacements(QPainter &painter, const Scene &scene);

private:
    struct Sprite
    {
        QImage image;
        QPoint offset; ///< from the cell's top left
    };

    struct Look
    {
        QList<Shape> shapes;
        QList<PixelShape> pixelShapes;
        QHash<QString, Sprite> spriteByText;
    };

    QList<qsizetype> looksOf(const Scene &scene);
    const Sprite &sprite(Look &look, const QString &text) const;

    int m_cellSize;
    QList<Look> m_looks;
};

/// The figure with its caption and notes, at the scene's cell size. Needs a QGuiApplication, for fonts.
Result<QImage> renderPicture(Figure figure, const Language &say = {});

} // namespace stonecell
