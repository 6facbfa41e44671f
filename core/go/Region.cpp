#include "core/go/Region.h"

#include "core/go/Markup.h"
#include "core/go/Record.h"

namespace stonecell::go {
namespace {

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
    Diagram region(area.size());
    region.openEdges = allEdges;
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

Diagram edited(const Diagram &region, const RecordEdit &edit)
{
    GameTree record = recordOf(region);
    edit(record);
    return Cursor(record).diagram();
}

} // namespace stonecell::go
