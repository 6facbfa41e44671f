#include "core/web/PlayerLook.h"

#include "core/base/Strings.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

/// The same hue, as light as the colour was dark, and squeezed into a range of each channel.
Color withLightnessTurned(Color color, int lowest, int highest)
{
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    const int by = 255 - least - most;
    const auto turned = [&](int channel) { return quint8(lowest + (channel + by) * (highest - lowest) / 255); };
    return {turned(color.red), turned(color.green), turned(color.blue), color.alpha};
}

} // namespace

PlayerDot PlayerDot::of(const QList<Shape> &shapes)
{
    if (shapes.isEmpty())
        return {};
    if (const auto *box = std::get_if<BoxShape>(&shapes.first()); box && box->box.isValid())
        return {box->fill.hasColor() ? box->fill.mainColor() : box->border.color, box->box.width(), box->isEllipse};
    const auto *polygon = std::get_if<PolygonShape>(&shapes.first());
    return {polygon ? polygon->color : Color()};
}

PlayerLook PlayerLook::of(const Scene &swatches, Side side)
{
    PlayerLook look{.board = (side == Side::Dark ? *swatches.dark : swatches).background.mainColor(),
                    .cells = {PlayerDot()}};
    for (const Placement &placement : swatches.placements) {
        const Glyph &glyph = swatches.glyphs[placement.glyph];
        const QList<Shape> &shapes = side == Side::Dark ? glyph.darkShapes : glyph.shapes;
        if (shapes.isEmpty())
            continue;
        if (const auto *lattice = std::get_if<LatticeShape>(&shapes.last())) {
            look.grid = lattice->stroke.color;
        } else if (const auto *words = std::get_if<TextShape>(&shapes.last())) {
            look.label = words->color;
        } else if (placement.floats) {
            look.arrow = PlayerDot::of({shapes.last()}).color;
        } else if (const int state = placement.cell.x(); state > 0) {
            look.cells.resize(std::max<qsizetype>(look.cells.size(), state));
            look.cells[state - 1] = PlayerDot::of(shapes);
        }
    }
    return look;
}

PlayerLook PlayerLook::dimmed() const
{
    if (board.isVisible() && board.red + 2 * board.green + board.blue < 512)
        return *this;
    PlayerLook look{withLightnessTurned(board.isVisible() ? board : Color{255, 255, 255, 0}, 16, 88),
                    grid.isVisible() ? Color{255, 255, 255, 28} : grid, withLightnessTurned(label, 128, 255),
                    withLightnessTurned(arrow, 128, 255), cells};
    for (PlayerDot &dot : look.cells)
        dot.color = withLightnessTurned(dot.color, 96, 255);
    return look;
}

QString PlayerLook::text() const
{
    QStringList parts{decimal(cells.first().size), cells.first().isRound ? u"round"_s : u"square"_s};
    for (const Color color : {grid, label, arrow, board})
        parts.append(color.hex());
    for (const PlayerDot &dot : cells)
        parts.append(dot.color.hex());
    return parts.join(u' ');
}

} // namespace stonecell
