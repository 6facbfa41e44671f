#include "core/web/HtmlApplet.h"

#include "core/base/Strings.h"
#include "core/web/CssSheet.h"
#include "core/web/HtmlBoard.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

QString dotStyle(const Scene &scene)
{
    const Shape shape = scene.glyphs.isEmpty() ? Shape() : scene.glyphs.last().shapes.first();
    BoxShape dot{.box = {0, 0, 1, 1}};
    if (const auto *box = std::get_if<BoxShape>(&shape); box && box->box.isValid())
        dot = *box;
    else if (const auto *polygon = std::get_if<PolygonShape>(&shape))
        dot.fill.color = polygon->color;
    const Color color = dot.fill.isVisible() ? dot.fill.mainColor() : dot.border.color;
    return u"stroke:%1;stroke-width:%2;stroke-linecap:%3"_s.arg(color.hex(), decimal(dot.box.width()),
                                                                dot.isEllipse ? u"round"_s : u"square"_s);
}

} // namespace

QString htmlAppletBoard(const Scene &scene, CssSheet &sheet)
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

    sheet.addDrawingRules(
        u"$ .stonecell-board svg{position:absolute;grid-area:1/1/-1/-1;width:100%;height:100%;fill:none;"_s
        + dotStyle(scene) + u'}');
    const QString dots = u"<svg viewBox=\"-.5 -.5 %1 %2\"><path d=\"%3\"/></svg>"_s.arg(scene.grid.width())
                             .arg(scene.grid.height())
                             .arg(path);
    QString html = htmlBoard(field, false, sheet);
    return html.insert(html.indexOf(u"</div>"), dots);
}

} // namespace stonecell
