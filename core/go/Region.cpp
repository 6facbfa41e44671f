#include "core/go/Region.h"

#include "core/go/Markup.h"

namespace stonecell::go {
namespace {

Diagram emptyRegion(QSize size)
{
    Diagram region(size);
    region.openEdges = allEdges;
    return region;
}

Intersection contentOf(const Intersection &shown, Stone stone)
{
    return {.stone = stone,
            .mark = shown.mark,
            .label = shown.isLetteredForNote ? QString() : shown.label,
            .labelStyle = shown.labelStyle,
            .territory = shown.territory};
}

} // namespace

Diagram copyRegion(const Cursor &cursor, QRect area)
{
    const Diagram shown = cursor.diagram();
    const Board board = cursor.position().board;
    Diagram region = emptyRegion(area.size());
    for (const QPoint at : region.visiblePoints()) {
        if (const QPoint source = at + area.topLeft(); board.rect().contains(source))
            region.at(at) = contentOf(shown.at(source), board.at(source));
    }
    for (const Connector &one : shown.connectors) {
        if (area.contains(one.from) && area.contains(one.to))
            region.connectors.append({one.from - area.topLeft(), one.to - area.topLeft(), one.isArrow});
    }
    return region;
}

void clearRegion(Cursor &cursor, QRect area)
{
    Diagram shown = cursor.diagram();
    shown.view = area & shown.board();
    QList<std::pair<QPoint, Stone>> stones;
    for (const QPoint point : shown.visiblePoints())
        stones.append({point, Stone::None});
    cursor.clearMarkup(shown.visiblePoints());
    for (const Connector &connector : shown.visibleConnectors())
        cursor.toggleConnector(connector);
    cursor.setStones(stones);
}

void pasteRegion(Cursor &cursor, const Diagram &region, QPoint topLeft)
{
    Diagram placed(BoardSettings::of(cursor.tree).size);
    QList<QPoint> covered;
    QList<std::pair<QPoint, Stone>> stones;
    for (const QPoint at : region.visiblePoints()) {
        const Intersection content = contentOf(region.at(at), region.at(at).stone);
        if (!placed.board().contains(at + topLeft) || content == Intersection())
            continue;
        placed.at(at + topLeft) = content;
        covered.append(at + topLeft);
        if (content.stone != Stone::None)
            stones.append({at + topLeft, content.stone});
    }
    for (const Connector &one : region.connectors)
        placed.connectors.append({one.from + topLeft, one.to + topLeft, one.isArrow});
    placed.connectors = placed.visibleConnectors();

    cursor.clearMarkup(covered);
    cursor.setStones(stones);
    writeMarkup(cursor.tree.edit(cursor.node), placed);
}

Diagram turned(const Diagram &region, Turn turn)
{
    const QSize size = region.board().size();
    Diagram result = emptyRegion(turned(size, turn));
    for (const QPoint at : region.visiblePoints())
        result.at(turned(at, size, turn)) = region.at(at);
    for (const Connector &one : region.connectors)
        result.connectors.append({turned(one.from, size, turn), turned(one.to, size, turn), one.isArrow});
    return result;
}

Diagram withColorsSwapped(Diagram region)
{
    for (const QPoint at : region.visiblePoints()) {
        for (Stone *color : {&region.at(at).stone, &region.at(at).territory})
            *color = *color == Stone::None ? Stone::None : opponent(*color);
    }
    return region;
}

} // namespace stonecell::go
