#include "core/go/Figures.h"

#include "core/base/Strings.h"
#include "core/go/Cropping.h"
#include "core/go/Markup.h"
#include "core/go/Notes.h"

#include <span>

namespace stonecell::go {
namespace {

/// Builds one figure while a Position walks along its nodes.
class FigureBuilder
{
public:
    FigureBuilder(const Trail &trail, const NodeRange &range, const FigureOptions &options)
        : m_trail(trail),
          m_range(range),
          m_options(options),
          m_settings(BoardSettings::of(trail.tree())),
          m_diagram(m_settings.size)
    {}

    DrawnFigure build();

private:
    void showStones(const Board &board);
    void add(qsizetype index, const Position &after);
    void setUp(QPoint at, Stone stone);
    void addMarkup(const Node &node);
    int numberOfMove(const Position &after);
    void addCaption(const Position &end);
    void finish(const Position &end);
    View ownView(const Position &end) const;
    QRect action() const;
    void crop(const View &own);

    const Trail &m_trail;
    const NodeRange &m_range;
    const FigureOptions &m_options;
    BoardSettings m_settings;
    Diagram m_diagram;
    QHash<qsizetype, int> m_numbers;
    QStringList m_ambiguities;
    QList<QPoint> m_played;
    int m_numberShift = 0;
    int m_firstMoveCount = 0;
    bool m_isRenumbered = false; ///< by an MN of its own
    bool m_hasOwnSettings = false;
    bool m_hasOwnView = false;
    bool m_hasMarkup = false;
    bool m_spansFigures = false; ///< so that no one caption of the record fits
};

DrawnFigure FigureBuilder::build()
{
    Position position = m_trail.positionBefore(m_range.first);
    showStones(position.board);
    m_numbers.reserve(m_range.isNumbered ? m_range.last - m_range.first + 1 : 0);
    for (qsizetype index = m_range.first; index <= m_range.last; ++index) {
        position.apply(m_trail.at(index));
        add(index, position);
    }
    m_trail.keepPositionBefore(m_range.last + 1, position);
    addCaption(position);
    finish(position);
    m_ambiguities.removeDuplicates();
    const bool isShifted = !m_options.firstNumber && !m_range.isVariation;
    return {m_diagram, m_numbers, isShifted ? -m_numberShift : 0, m_ambiguities};
}

void FigureBuilder::showStones(const Board &board)
{
    for (int y = 0; y < board.rect().height(); ++y) {
        const std::span row(&m_diagram.at({0, y}), board.rect().width());
        for (int x = 0; x < std::ssize(row); ++x)
            row[x].stone = board.at({x, y});
    }
}

void FigureBuilder::add(qsizetype index, const Position &after)
{
    const Node &node = m_trail.at(index);
    const std::optional<Move> move = moveOf(node, m_diagram.board());
    const bool isBareMove = move && node.properties.size() == 1; // as most nodes are
    if (!isBareMove) {
        m_spansFigures = m_spansFigures || (node.has(u"FG") && !m_numbers.isEmpty());
        m_hasOwnSettings = m_hasOwnSettings || node.has(u"FG");
        m_hasOwnView = m_hasOwnView || node.has(u"VW");
        m_isRenumbered = m_isRenumbered || node.has(u"MN");
    }

    const bool isVacant = move && move->point && m_diagram.at(*move->point).stone == Stone::None;
    const bool hasNumbers = after.numbering != Numbering::None || m_options.firstNumber || m_range.isVariation;
    if (m_range.isNumbered && hasNumbers) {
        if (!isBareMove) {
            for (const auto &[point, stone] : setUpOf(node, m_diagram.board()))
                setUp(point, stone);
        }
        if (move) {
            const int number = numberOfMove(after);
            m_numbers.insert(index, number);
            if (move->point && m_diagram.at(*move->point).stone == Stone::None) {
                m_diagram.at(*move->point).stone = move->color;
                m_diagram.at(*move->point).number = number;
                m_diagram.at(*move->point).mark = Mark::None;
            } else {
                const bool isUnreadable = !move->point && hasUnreadableMove(node, m_diagram.board());
                m_diagram.undrawnMoves.append(
                    {number, move->color, move->point, isUnreadable ? Absence::Unreadable : Absence::Pass});
            }
        }
    } else if (m_numbers.isEmpty()) {
        showStones(after.board);
    } else if (isVacant) {
        m_diagram.at(*move->point).stone = move->color;
    }
    if (m_range.isVariation && move && move->point)
        m_played.append(*move->point);
    if (isBareMove || m_options.unmarked.contains(index))
        return;
    const bool isOnNumber = move && move->point && m_diagram.at(*move->point).number;
    const Mark before = isOnNumber ? m_diagram.at(*move->point).mark : Mark::None;
    addMarkup(node);
    if (isOnNumber && circlesLatestMove(node, *move->point))
        m_diagram.at(*move->point).mark = before;
}

/// A numbered stone that is taken off stays drawn, like one that is captured. One that is replaced becomes a note.
void FigureBuilder::setUp(QPoint at, Stone stone)
{
    Intersection &point = m_diagram.at(at);
    if (point.number && stone != opponent(point.stone))
        return;
    if (point.number)
        m_diagram.undrawnMoves.append({*std::exchange(point.number, {}), point.stone, at});
    point.stone = stone;
}

/// Each comment starts its letters afresh, but a figure has those of all its comments.
void FigureBuilder::addMarkup(const Node &node)
{
    m_hasMarkup = true;
    if (!node.has(u"LB") && !node.has(u"L")) {
        drawMarkup(node, m_diagram);
        return;
    }
    Diagram own(m_settings.size);
    drawMarkup(node, own);
    const QList<QPoint> points = own.visiblePoints();
    QSet<QString> added;
    for (const QPoint at : points)
        added.insert(own.at(at).label);
    for (const QPoint at : points) {
        const Intersection &earlier = m_diagram.at(at);
        const QString &later = own.at(at).label;
        if (earlier.label.isEmpty() || earlier.label == later || earlier.number)
            continue;
        if (!later.isEmpty())
            m_ambiguities.append(Tr::tr("%1 hides %2").arg(quoted(later), quoted(earlier.label)));
        else if (added.contains(earlier.label))
            m_ambiguities.append(Tr::tr("%1 stands for two points").arg(quoted(earlier.label)));
    }
    drawMarkup(node, m_diagram);
}

int FigureBuilder::numberOfMove(const Position &after)
{
    if (m_numbers.isEmpty()) {
        m_firstMoveCount = after.moveCount;
        if (after.numbering == Numbering::FromLastHundred || m_options.wrapsNumbers)
            m_numberShift = -(after.moveNumber - 1) / 100 * 100;
    }
    if (m_options.firstNumber && (!m_range.isVariation || m_options.numbersVariations))
        return *m_options.firstNumber + int(m_numbers.size());
    if (m_range.isVariation && !m_isRenumbered)
        return int(m_numbers.size()) + 1;
    return after.moveNumber + m_numberShift;
}

void FigureBuilder::addCaption(const Position &end)
{
    const bool isOneOfMany = m_range.isCutToLength && m_range.number > 0;
    if ((!end.figure.showsCaption && !isOneOfMany) || (m_range.isVariation && !m_hasOwnSettings))
        return;
    if (!m_spansFigures && end.figure.showsCaption && (m_hasOwnSettings || !isOneOfMany))
        m_diagram.caption = end.figure.caption.trimmed();
    if (!m_diagram.caption.isEmpty() || m_range.number == 0)
        return;
    const Language &say = m_options.language;
    if (m_numbers.isEmpty())
        m_diagram.caption = say("Figure %1").arg(m_range.number);
    else if (m_numbers.size() == 1)
        m_diagram.caption = say("Figure %1 (%2)").arg(m_range.number).arg(m_firstMoveCount);
    else
        m_diagram.caption = say("Figure %1 (%2–%3)").arg(m_range.number).arg(m_firstMoveCount).arg(end.moveCount);
}

void FigureBuilder::finish(const Position &end)
{
    m_diagram.openEdges = m_settings.openEdges;
    m_diagram.notation = m_settings.notation;
    m_diagram.showsNotes = end.figure.showsNotes;
    m_diagram.showsCoordinates = end.figure.showsCoordinates;
    for (const QPoint point : m_settings.starPoints())
        m_diagram.at(point).isStar = end.figure.showsStars;
    for (const QPoint point : end.dimmed)
        m_diagram.at(point).isDimmed = true;
    for (const QPoint at : m_hasMarkup ? m_diagram.visiblePoints() : QList<QPoint>()) {
        Intersection &point = m_diagram.at(at);
        if (!point.tileCode.isEmpty() && point.stone != Stone::None)
            point.tileCode.clear();
        if (point.number && point.mark == Mark::Selected)
            point.mark = Mark::None;
        if (!point.label.isEmpty() && point.number) {
            point.label.clear();
            point.labelStyle = {};
        }
    }
    crop(ownView(end));
    if (!m_diagram.undrawnMoves.isEmpty())
        letterNotedPoints(m_diagram);
}

/// The view that a variation inherits was chosen for other moves.
View FigureBuilder::ownView(const Position &end) const
{
    const View whole{m_diagram.board()};
    const auto isShown = [&end](QPoint point) { return end.view.shows(point); };
    if (!m_range.isVariation || m_hasOwnView || (end.view != whole && std::ranges::all_of(m_played, isShown)))
        return end.view;
    return m_options.cropsToAction ? View{areaAroundAction(action(), whole.bounds)} : whole;
}

/// All that the nodes play, set up or mark, even if another diagram shows the marks.
QRect FigureBuilder::action() const
{
    Diagram touched(m_settings.size);
    for (const QPoint point : m_played)
        touched.at(point).mark = Mark::Selected;
    for (qsizetype index = m_range.first; index <= m_range.last; ++index) {
        drawMarkup(m_trail.at(index), touched);
        for (const auto &[point, stone] : setUpOf(m_trail.at(index), touched.board()))
            touched.at(point).mark = Mark::Selected;
    }
    return boundsOfContent(touched);
}

void FigureBuilder::crop(const View &own)
{
    switch (m_options.crop.kind) {
    case Crop::Kind::OwnView:
        m_diagram.view = own.bounds;
        m_diagram.hide(own.holes);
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

DrawnFigure drawFigure(const Trail &trail, const NodeRange &range, const FigureOptions &options)
{
    return FigureBuilder(trail, range, options).build();
}

} // namespace stonecell::go
