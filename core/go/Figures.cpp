#include "core/go/Figures.h"

#include "core/go/Markup.h"
#include "core/go/Notes.h"
#include "core/go/Position.h"
#include "core/text/Strings.h"

namespace stonecell::go {
namespace {

/// The stones and markup, a margin around them, and any edge of the board that is then near.
QRect areaAroundContent(const Diagram &diagram)
{
    constexpr int margin = 1;
    constexpr int edgeReach = 3;
    const QRect board = diagram.board();
    QRect area;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const Intersection &point = diagram.at({x, y});
            if (point.stone != Stone::None || point.mark != Mark::None || !point.label.isEmpty()
                || point.territory != Stone::None)
                area |= QRect(x, y, 1, 1);
        }
    }
    for (const Connector &connector : diagram.connectors)
        area |= QRect::span(connector.from, connector.to);
    if (area.isEmpty())
        return board;
    return {
        QPoint(area.left() <= edgeReach ? 0 : area.left() - margin, area.top() <= edgeReach ? 0 : area.top() - margin),
        QPoint(board.right() - area.right() <= edgeReach ? board.right() : area.right() + margin,
               board.bottom() - area.bottom() <= edgeReach ? board.bottom() : area.bottom() + margin)};
}

/// Builds one figure while a Position walks along its nodes.
class FigureBuilder
{
public:
    FigureBuilder(const BoardSettings &settings, const FigureOptions &options)
        : m_settings(settings), m_options(options), m_diagram(settings.size)
    {}

    void showStones(const Board &board);
    void add(const Node &node, const Position &after, bool isNumbered);
    Diagram finish(const Position &end, int figureNumber);

private:
    void addMove(const Move &move, const Position &after);
    void crop(QRect ownView);

    const BoardSettings &m_settings;
    const FigureOptions &m_options;
    Diagram m_diagram;
    int m_moveCount = 0;
    int m_numberShift = 0;
    int m_firstMoveCount = 0;
    bool m_spansFigures = false; ///< so that no one caption of the record fits
};

void FigureBuilder::showStones(const Board &board)
{
    for (int y = 0; y < board.rect().height(); ++y) {
        for (int x = 0; x < board.rect().width(); ++x)
            m_diagram.at({x, y}).stone = board.at({x, y});
    }
}

void FigureBuilder::add(const Node &node, const Position &after, bool isNumbered)
{
    m_spansFigures = m_spansFigures || (node.has(u"FG") && m_moveCount > 0);
    if (isNumbered && (after.numbering != Numbering::None || m_options.firstNumber)) {
        for (const auto &[point, stone] : setUpOf(node, m_diagram.board())) {
            m_diagram.at(point).stone = stone;
            m_diagram.at(point).number.reset();
        }
        if (const std::optional<Move> move = moveOf(node, m_diagram.board()))
            addMove(*move, after);
    } else if (m_moveCount == 0) {
        showStones(after.board);
    } else if (const std::optional<Move> move = moveOf(node, m_diagram.board()); move && move->point) {
        if (Intersection &point = m_diagram.at(*move->point); point.stone == Stone::None)
            point.stone = move->color;
    }
    drawMarkup(node, m_diagram);
}

void FigureBuilder::addMove(const Move &move, const Position &after)
{
    if (m_moveCount == 0) {
        m_firstMoveCount = after.moveCount;
        if (after.numbering == Numbering::FromLastHundred)
            m_numberShift = -(after.moveNumber - 1) / 100 * 100;
    }
    const int number = m_options.firstNumber ? *m_options.firstNumber + m_moveCount : after.moveNumber + m_numberShift;
    if (move.point && m_diagram.at(*move.point).stone == Stone::None) {
        m_diagram.at(*move.point).stone = move.color;
        m_diagram.at(*move.point).number = number;
    } else {
        m_diagram.undrawnMoves.append({number, move.color, move.point});
    }
    ++m_moveCount;
}

Diagram FigureBuilder::finish(const Position &end, int figureNumber)
{
    m_diagram.openEdges = m_settings.openEdges;
    m_diagram.notation = m_settings.notation;
    m_diagram.showsNotes = end.figure.showsNotes;
    m_diagram.showsCoordinates = end.figure.showsCoordinates;
    if (end.figure.showsCaption && !m_spansFigures)
        m_diagram.caption = end.figure.caption;
    if (end.figure.showsCaption && m_diagram.caption.isEmpty() && figureNumber > 0) {
        m_diagram.caption = Tr::tr("Figure %1").arg(figureNumber);
        if (m_moveCount > 1)
            m_diagram.caption += u" (%1–%2)"_s.arg(m_firstMoveCount).arg(end.moveCount);
    }
    for (const QPoint point : m_settings.starPoints())
        m_diagram.at(point).isStar = end.figure.showsStars;
    for (const QPoint point : end.dimmed)
        m_diagram.at(point).isDimmed = true;
    for (const QPoint at : m_diagram.visiblePoints()) {
        Intersection &point = m_diagram.at(at);
        if (point.stone != Stone::None)
            point.tileCode.clear();
        if (point.number)
            point.mark = Mark::None;
        if (point.number && !std::exchange(point.label, {}).isEmpty())
            point.labelStyle = {};
    }
    crop(end.view);
    letterNotedPoints(m_diagram);
    return m_diagram;
}

void FigureBuilder::crop(QRect ownView)
{
    switch (m_options.crop.kind) {
    case Crop::Kind::OwnView:
        m_diagram.view = ownView;
        break;
    case Crop::Kind::WholeBoard:
        break;
    case Crop::Kind::AroundStones:
        m_diagram.view = areaAroundContent(m_diagram);
        break;
    case Crop::Kind::Area:
        m_diagram.view = m_options.crop.area;
        break;
    }
}

} // namespace

QList<Diagram> drawFigures(const GameTree &tree, const Line &line, const QList<Stretch> &stretches,
                           const FigureOptions &options)
{
    const BoardSettings settings = BoardSettings::of(tree);
    Position position(settings);
    qsizetype next = 0;
    QList<Diagram> diagrams;
    for (const Stretch &stretch : stretches) {
        for (; next < stretch.first; ++next)
            position.apply(tree.node(line[next]));
        FigureBuilder builder(settings, options);
        builder.showStones(position.board);
        for (; next <= stretch.last; ++next) {
            const Node &node = tree.node(line[next]);
            position.apply(node);
            builder.add(node, position, stretch.isNumbered);
        }
        diagrams.append(builder.finish(position, stretches.size() > 1 ? int(diagrams.size()) + 1 : 0));
    }
    return diagrams;
}

} // namespace stonecell::go
