#include "core/web/HtmlPlayer.h"

#include "core/io/Files.h"
#include "core/web/HtmlBoard.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

CssDeclarations dotStyle(const Scene &scene)
{
    const Shape shape = scene.glyphs.isEmpty() ? Shape() : scene.glyphs.last().shapes.first();
    BoxShape dot{.box = {0, 0, 1, 1}};
    if (const auto *box = std::get_if<BoxShape>(&shape); box && box->box.isValid())
        dot = *box;
    else if (const auto *polygon = std::get_if<PolygonShape>(&shape))
        dot.fill.color = polygon->color;
    const Color color = dot.fill.isVisible() ? dot.fill.mainColor() : dot.border.color;
    return {{u"stroke"_s, color.hex()},
            {u"stroke-width"_s, decimal(dot.box.width())},
            {u"stroke-linecap"_s, dot.isEllipse ? u"round"_s : u"square"_s}};
}

/// All that does not float is one SVG path of dots, in the colour and outline of the scene's last glyph. That is far
/// smaller than spans, and the script can redraw it and know nothing of the theme.
Html playerBoard(const Scene &scene, CssSheet &sheet)
{
    QString path;
    QPoint last = scene.grid.topLeft();
    for (const Placement &placement : scene.placements) {
        if (placement.floats)
            continue;
        const QPoint step = placement.cell - std::exchange(last, placement.cell);
        path += u"m%1 %2h0"_s.arg(step.x()).arg(step.y());
    }
    Scene field = scene;
    field.placements.removeIf([](const Placement &placement) { return !placement.floats; });

    CssRules dots = fixedCss(u"dots"_s);
    dots.first().declarations += dotStyle(scene);
    sheet.addDrawingRules(dots);
    const QString view = u"-.5 -.5 %1 %2"_s.arg(scene.grid.width()).arg(scene.grid.height());
    return htmlBoard(field, false, sheet,
                     Html::element(u"svg", {{u"viewBox", view}}, Html::element(u"path", {{u"d", path}})));
}

} // namespace

HtmlPlayer htmlPlayer(const Playable &player, const Language &, CssSheet &sheet)
{
    const Html board = playerBoard(player.scene, sheet);
    sheet.addRules(fixedCss(u"player"_s));
    // The script finds its figures by this attribute.
    return {board, Html::line(u"div", {{u"data-applet", player.data}}),
            Html::script(QString::fromUtf8(readFile(u":/player/player.js"_s).value()))};
}

} // namespace stonecell
