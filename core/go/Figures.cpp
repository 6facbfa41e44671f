#include "core/go/Figures.h"

#include "core/go/Markup.h"
#include "core/go/Position.h"
#include "core/text/Strings.h"

#include <QSet>

namespace stonecell::go {
namespace {

struct NumberedMove
{
    int number = 0;
    std::optional<QPoint> point;
    bool isDrawn = false;
};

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
    void writeNotes();
    QString placeOf(const NumberedMove &move);

    const BoardSettings &m_settings;
    const FigureOptions &m_options;
    Diagram m_diagram;
    QList<NumberedMove> m_moves;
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
    m_spansFigures = m_spansFigures || (node.has(u"FG") && !m_moves.isEmpty());
    if (isNumbered && (after.numbering != Numbering::None || m_options.firstNumber)) {
        for (const auto &[point, stone] : setUpOf(node, m_diagram.board())) {
            m_diagram.at(point).stone = stone;
            m_diagram.at(point).number.reset();
        }
        if (const std::optional<Move> move = moveOf(node, m_diagram.board()))
            addMove(*move, after);
    } else if (m_moves.isEmpty()) {
        showStones(after.board);
    } else if (const std::optional<Move> move = moveOf(node, m_diagram.board()); move && move->point) {
        if (Intersection &point = m_diagram.at(*move->point); point.stone == Stone::None)
            point.stone = move->color;
    }
    drawMarkup(node, m_diagram);
}

void FigureBuilder::addMove(const Move &move, const Position &after)
{
    if (m_moves.isEmpty()) {
        m_firstMoveCount = after.moveCount;
        if (after.numbering == Numbering::FromLastHundred)
            m_numberShift = -(after.moveNumber - 1) / 100 * 100;
    }
    const int number =
        m_options.firstNumber ? *m_options.firstNumber + int(m_moves.size()) : after.moveNumber + m_numberShift;
    const bool isDrawn = move.point && m_diagram.at(*move.point).stone == Stone::None;
    if (isDrawn) {
        m_diagram.at(*move.point).stone = move.color;
        m_diagram.at(*move.point).number = number;
    }
    m_moves.append({number, move.point, isDrawn});
}

Diagram FigureBuilder::finish(const Position &end, int figureNumber)
{
    m_diagram.openEdges = m_settings.openEdges;
    m_diagram.showsCoordinates = end.figure.showsCoordinates;
    if (end.figure.showsCaption && !m_spansFigures)
        m_diagram.caption = end.figure.caption;
    if (end.figure.showsCaption && m_diagram.caption.isEmpty() && figureNumber > 0) {
        m_diagram.caption = Tr::tr("Figure %1").arg(figureNumber);
        if (m_moves.size() > 1)
            m_diagram.caption += u" (%1–%2)"_s.arg(m_firstMoveCount).arg(end.moveCount);
    }
    for (const QPoint point : m_settings.starPoints())
        m_diagram.at(point).isStar = end.figure.showsStars;
    for (const QPoint point : end.dimmed)
        m_diagram.at(point).isDimmed = true;
    for (const NumberedMove &move : std::as_const(m_moves)) {
        if (move.isDrawn && m_diagram.at(*move.point).number) {
            m_diagram.at(*move.point).mark = Mark::None;
            m_diagram.at(*move.point).label.clear();
            m_diagram.at(*move.point).labelStyle = {};
        }
    }
    crop(end.view);
    if (end.figure.showsNotes)
        writeNotes();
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

/// Moves to the same place share a note: "12, 18 at 6".
void FigureBuilder::writeNotes()
{
    QStringList places;
    QHash<QString, QStringList> numbersByPlace;
    for (const NumberedMove &move : std::as_const(m_moves)) {
        if (move.isDrawn && m_diagram.view.contains(*move.point))
            continue;
        const QString place = placeOf(move);
        if (!numbersByPlace.contains(place))
            places.append(place);
        numbersByPlace[place].append(QString::number(move.number));
    }
    for (const QString &place : std::as_const(places)) {
        const QStringList &numbers = numbersByPlace[place];
        const QString pass = numbers.size() == 1 ? u"passes"_s : u"pass"_s;
        m_diagram.notes.append(numbers.join(u", ") + u' ' + (place.isEmpty() ? pass : place));
    }
}

/// Names only what the figure shows, and gives the point a letter if it shows no name. Empty for a pass.
QString FigureBuilder::placeOf(const NumberedMove &move)
{
    if (!move.point)
        return {};
    if (!m_diagram.view.contains(*move.point))
        return u"elsewhere"_s;
    Intersection &point = m_diagram.at(*move.point);
    if (point.number)
        return u"at %1"_s.arg(*point.number);
    if (point.label.isEmpty())
        point.label = firstUnusedLetter(m_diagram);
    return u"at "_s + point.label;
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

QString firstUnusedLetter(const Diagram &diagram)
{
    QSet<QString> used;
    for (const QPoint point : diagram.visiblePoints())
        used.insert(diagram.at(point).label.toLower());
    for (int index = 0;; ++index) {
        QString letters;
        for (int rest = index; rest >= 0; rest = rest / 26 - 1)
            letters.prepend(QChar(u'a' + rest % 26));
        if (!used.contains(letters))
            return letters;
    }
}

} // namespace stonecell::go
