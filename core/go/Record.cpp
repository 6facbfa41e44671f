#include "core/go/Record.h"

#include "core/go/Markup.h"
#include "core/go/Notes.h"
#include "core/go/Position.h"
#include "core/go/Values.h"

namespace stonecell::go {

GameTree recordOf(const Diagram &diagram)
{
    GameTree tree;
    BoardSettings settings{
        .size = diagram.board().size(), .openEdges = diagram.openEdges, .notation = diagram.notation};
    QList<QPoint> stars;
    std::array<QList<QPoint>, 3> stonesByColor;
    for (const QPoint at : pointsOf(diagram.board())) {
        const Intersection &point = diagram.at(at);
        if (point.isStar)
            stars.append(at);
        if (!point.number)
            stonesByColor[int(point.stone)].append(at);
    }
    if (!std::ranges::is_permutation(stars, settings.starPoints()))
        settings.stars = stars;
    settings.writeTo(tree);

    Node &root = tree.edit(rootNode);
    FigureSettings{
        .caption = diagram.caption, .showsCoordinates = diagram.showsCoordinates, .showsNotes = diagram.showsNotes}
        .writeTo(root);
    if (diagram.view != diagram.board())
        root.set(u"VW", {writeRange(diagram.view)});
    for (const Stone color : {Stone::Black, Stone::White})
        root.set(setUpProperty(color), writePoints(stonesByColor[int(color)]));

    NodeId last = rootNode;
    int expected = 1;
    for (const NumberedMove &move : movesOf(diagram)) {
        if (move.absence != Absence::Pass)
            continue;
        last = tree.addChild(last);
        writeMove(tree.edit(last), {move.color, move.point});
        if (move.number != expected)
            tree.edit(last).set(u"MN", {QString::number(move.number)});
        expected = move.number + 1;
    }
    writeMarkup(tree.edit(last), diagram);
    return tree;
}

GameTree standInFor(const UnreadGame &game)
{
    Diagram empty({1, 1});
    empty.caption = Tr::tr("(unreadable)");
    GameTree tree = recordOf(empty);
    tree.unread = std::make_shared<UnreadGame>(game);
    return tree;
}

QList<QPoint> impliedHandicap(int stones, QSize boardSize)
{
    const int side = boardSize.width();
    if (stones < 2 || stones > (side % 2 == 1 ? 9 : 4) || side < 9 || side != boardSize.height())
        return {};
    const int low = side >= 13 ? 3 : 2;
    const int high = side - 1 - low;
    const int middle = side / 2;
    const bool hasCentre = stones >= 5 && stones % 2 == 1;
    QList<QPoint> points{{low, high},   {high, low},    {low, low},     {high, high},
                         {low, middle}, {high, middle}, {middle, high}, {middle, low}};
    points.resize(stones - hasCentre);
    if (hasCentre)
        points.append({middle, middle});
    return points;
}

} // namespace stonecell::go
