#include "core/web/HtmlPlayer.h"

#include "core/scene/Film.h"
#include "core/web/HtmlBoard.h"
#include "core/web/Markup.h"
#include "core/web/PlayerLook.h"
#include "core/web/PlayerWords.h"

#include <map>

namespace stonecell {
namespace {

CssDeclarations dotStyle(const QList<Shape> &shapes)
{
    const PlayerDot dot = PlayerDot::of(shapes);
    return {{u"stroke"_s, dot.color.hex()},
            {u"stroke-width"_s, decimal(dot.size)},
            {u"stroke-linecap"_s, dot.isRound ? u"round"_s : u"square"_s}};
}

Html pathOfDots(const Scene &scene, const Glyph &glyph, const QList<QPoint> &cells, CssSheet &sheet)
{
    QString path;
    QPoint last = scene.grid.topLeft();
    for (const QPoint cell : cells) {
        const QPoint step = cell - std::exchange(last, cell);
        path += u"m%1 %2h0"_s.arg(step.x()).arg(step.y());
    }
    const QString look = sheet.classFor(u"dots"_s, [&](const QString &name) {
        const QStringList selector = inScope(u" ."_s + name);
        CssRules rules{{selector, dotStyle(glyph.shapes)}};
        if (scene.dark)
            rules.append({selector, dotStyle(glyph.darkShapes), u"@media(prefers-color-scheme:dark)"_s});
        return rules;
    });
    return Html::element(u"path", {{u"class", look}, {u"d", path}});
}

/// The cells of each look are one SVG path of dots, which is far smaller than spans.
Html stillBoard(Scene scene, CssSheet &sheet)
{
    std::map<int, QList<QPoint>> cellsByGlyph;
    for (Placement &placement : scene.placements) {
        placement.frames = {};
        if (!placement.floats && placement.text.isEmpty())
            cellsByGlyph[placement.glyph].append(placement.cell);
    }
    scene.placements.removeIf([&](const Placement &placement) { return cellsByGlyph.contains(placement.glyph); });
    Html paths;
    for (const auto &[glyph, cells] : cellsByGlyph)
        paths += pathOfDots(scene, scene.glyphs[glyph], cells, sheet);
    sheet.addDrawingRules(fixedCss(u"dots"_s));
    const QString view = u"-.5 -.5 %1 %2"_s.arg(scene.grid.width()).arg(scene.grid.height());
    return htmlBoard(scene, false, sheet, Html::element(u"svg", {{u"viewBox", view}}, paths));
}

} // namespace

HtmlPlayer htmlPlayer(const Playable &player, const Language &say, CssSheet &sheet)
{
    const Html board = stillBoard(frameOf(player.scene, 0), sheet);
    sheet.addRules(fixedCss(u"player"_s));
    const Scene swatches = frameOf(player.scene, 1);
    const PlayerLook light = PlayerLook::of(swatches, PlayerLook::Side::Light);
    const PlayerLook dark = swatches.dark ? PlayerLook::of(swatches, PlayerLook::Side::Dark) : light.dimmed();
    // The script finds its figures by the first attribute.
    return {board, Html::line(u"div", {{u"data-life", player.data},
                                       {u"data-words", playerWords(say)},
                                       {u"data-light", light.text()},
                                       {u"data-dark", dark.text() == light.text() ? QString() : dark.text()},
                                       {u"data-themed", swatches.dark ? u"yes"_s : QString()}})};
}

} // namespace stonecell
