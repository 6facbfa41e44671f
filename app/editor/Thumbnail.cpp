#include "app/editor/Thumbnail.h"

#include "app/paint/ScenePainter.h"
#include "app/paint/ShapePainter.h"
#include "core/catalog/Catalog.h"
#include "core/style/Layout.h"

#include <QPainter>

namespace stonecell {

Element coverOf(const Sample &sample)
{
    Warnings none;
    const Result<Page> page =
        readSource(u"sample:"_s + sample.name)
            .and_then([&](const QByteArray &bytes) { return readContent(bytes, {}, none); })
            .and_then([&](const Reading &reading) { return reading.content->page(sample.cover, none, {}); });
    return figuresOf(page.value()).first()->elements(0, Style().cellSize);
}

QImage thumbnail(const Element &tree, const StyleSheet &sheet, QSize size)
{
    constexpr int sharpness = 3;
    Scene scene = layOut(tree, sheet);
    // A lattice would be a blur at this size.
    scene.placements.removeIf([](const Placement &placement) { return placement.floats && !placement.position; });
    QImage card = transparentImage(size * sharpness);
    QPainter painter(&card);
    paintShape(
        painter,
        BoxShape{.box = card.rect(), .cornerRadius = 6 * sharpness, .fill = std::exchange(scene.background, {})});

    const QSizeF cells = scene.size() + QSizeF(1, 1);
    const int fitting = std::max(1, int(std::min(card.width() / cells.width(), card.height() / cells.height())));
    const QImage board = ScenePainter(fitting).render(scene);
    painter.drawImage(card.rect().center() - board.rect().center(), board);
    painter.end();
    return card;
}

} // namespace stonecell
