#include "core/backgammon/Elements.h"

#include "core/backgammon/Description.h"
#include "core/backgammon/Table.h"

namespace stonecell::backgammon {
namespace {

using Kind = Motif::Kind;

Element part(const QString &type, const QRectF &box, const Motif &motif = {}, const QString &text = {})
{
    return {.type = type, .text = text, .geometry = box, .motif = std::make_shared<Motif>(motif)};
}

Element ownedBy(Player player, Element element)
{
    element.attributes.prepend({u"player"_s, playerName(player)});
    return element;
}

/// Its text is the data, and the phrase is what a reader sees.
Element phrase(const QString &type, const QRectF &box, const QString &text, const QString &fullWords = {})
{
    return part(type, box, {Kind::Words, text, fullWords}, text);
}

QRectF squareAt(QPointF centre, double side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

class TreeBuilder
{
public:
    TreeBuilder(const Diagram &diagram, bool isBare, const Language &say)
        : m_diagram(diagram), m_position(diagram.position), m_table(diagram), m_isBare(isBare), m_say(say)
    {}

    Element board() const;

private:
    Element match() const;
    Element position() const;
    Element place(Player side, int number) const;
    Element field(Player player) const;
    Element cube(const QRectF &box) const;
    void addChequers(Element &place, Player player, int number) const;
    void addLabels(Element &position) const;
    void addArrows(Element &position) const;

    const Diagram &m_diagram;
    const Position &m_position;
    Table m_table;
    bool m_isBare;
    Language m_say;
};

Element TreeBuilder::board() const
{
    Element board = part(u"board"_s, Table::board());
    if (!m_isBare)
        board.attributes = {{u"kind"_s, u"backgammon"_s}, {u"home"_s, m_diagram.homeIsLeft ? u"left"_s : u"right"_s}};
    board.children = {match(), position()};
    return board;
}

Element TreeBuilder::match() const
{
    const Player lower = m_diagram.nearPlayer;
    const Player upper = opponentOf(lower);
    const double right = Table::frame().right() - 0.1;
    const double stakesWidth = m_position.isCrawford ? 3.4 : 6.6;
    const bool hasScores = m_position.matchLength > 0 || m_position.scores != std::array{0, 0};

    Element match = part(u"match"_s, Table::board());
    match.children = {
        ownedBy(m_position.onRoll,
                phrase(u"action"_s, m_table.words(lower, right - 6.6, 6.6), actionOf(m_diagram, m_say))),
        phrase(u"length"_s, m_table.words(upper, right - stakesWidth, stakesWidth),
               QString::number(m_position.matchLength), stakesOf(m_position, m_say)),
        part(u"crawford"_s, m_table.words(upper, right - 6.6, 3.2),
             m_position.isCrawford ? Motif{Kind::Words, u"*"_s, m_say("Crawford|marks the Crawford game")} : Motif(),
             m_position.isCrawford ? u"True"_s : u"False"_s)};
    for (const Player player : players) {
        const QString score = QString::number(m_position.scores[player]);
        match.children.push_back(ownedBy(player, phrase(u"score"_s, m_table.words(player, 7.4, 2.8), score,
                                                        hasScores ? m_say("Score %1").arg(score) : u""_s)));
    }
    if (m_isBare)
        return match;
    for (const Player player : players) {
        const QString pips = QString::number(m_position.pips(player));
        for (const Element &more :
             {part(u"token"_s, squareAt(m_table.words(player, 0.4, 0.5).center(), 0.5), {Kind::Counter}),
              phrase(u"name"_s, m_table.words(player, 1.1, 3.6), m_diagram.nameOf(player, m_say)),
              phrase(u"pips"_s, m_table.words(player, 4.6, 2.8), pips, m_say("Pips %1").arg(pips))})
            match.children.push_back(ownedBy(player, more));
    }
    return match;
}

Element TreeBuilder::position() const
{
    Element position = part(u"position"_s, Table::frame());
    QList<Element> &parts = position.children;
    if (!m_isBare)
        parts = {part(u"surface"_s, m_table.half(false)), part(u"surface"_s, m_table.half(true))};
    parts.push_back(part(u"top_frame"_s, Table::rail(true)));
    parts.push_back(part(u"bottom_frame"_s, Table::rail(false)));
    parts.push_back(part(u"cubeholder"_s, m_table.cubeHolder()));
    if (m_position.offer == Offer::None && !m_position.cubeOwner)
        parts.back().children = {cube(m_table.cube({}))};
    parts += {field(Bottom), place(Bottom, trayNumber), place(Top, barNumber)};
    for (int number = 1; number <= barNumber; ++number)
        parts.push_back(place(Bottom, number));
    parts += {place(Top, trayNumber), field(Top)};
    if (!m_isBare) {
        addLabels(position);
        addArrows(position);
    }
    return position;
}

Element TreeBuilder::place(Player side, int number) const
{
    const QRectF box = m_table.place(side, number);
    Element place;
    if (isPoint(number)) {
        place = part(u"point"_s, box, {Kind::Spike}, QString::number(number));
        place.attributes = {{u"parity"_s, number % 2 == 1 ? u"odd"_s : u"even"_s}};
        addChequers(place, opponentOf(side), opposite(number));
    } else {
        place = ownedBy(side, number == barNumber ? part(u"bar"_s, box) : part(u"home"_s, box, {Kind::Tray}));
    }
    if (!m_isBare)
        place.attributes.append({u"side"_s, m_table.isAtTop(side, number) ? u"top"_s : u"bottom"_s});
    addChequers(place, side, number);
    if (number == trayNumber && m_position.offer == Offer::None && m_position.cubeOwner == side)
        place.children.push_back(cube(m_table.cube(side)));
    return place;
}

void TreeBuilder::addChequers(Element &place, Player player, int number) const
{
    const int count = m_position.count(player, number);
    if (count == 0)
        return;
    const QRectF first = m_table.chequer(player, number, 0);
    const Motif stack{.kind = Kind::Counter,
                      .count = count,
                      .room = Table::room(number),
                      .step = m_table.chequer(player, number, 1).topLeft() - first.topLeft()};
    place.children.push_back(ownedBy(player, part(u"chequer"_s, first, stack, QString::number(count))));
    place.children.back().nickname = playerName(player);
}

Element TreeBuilder::field(Player player) const
{
    const QRectF box = m_table.field(player);
    Element field = ownedBy(player, part(u"field"_s, box));
    if (player == m_position.onRoll && m_position.isRolled()) {
        for (const bool isRight : {true, false}) {
            const QString spots = QString::number(m_position.dice[isRight]);
            const QRectF face = squareAt(box.center() + QPointF(isRight ? 0.65 : -0.65, 0), 1);
            field.children.emplace_back(part(u"die"_s, face, {Kind::Pips, spots}, spots)).attributes = {
                {u"id"_s, isRight ? u"right"_s : u"left"_s}};
        }
    }
    if (player == m_position.toDecide() && m_position.offer != Offer::None) {
        Element &offered = field.children.emplace_back(cube(squareAt(box.center(), 1)));
        offered.attributes = {{u"offer"_s, offerNames()[int(m_position.offer)]}};
        if (m_position.cubeOwner)
            offered.attributes.append({u"owner"_s, playerName(*m_position.cubeOwner)});
    }
    if (const int points = m_position.resignation; player != m_position.onRoll && points > 0)
        field.children.push_back(
            part(u"resign"_s, box, {Kind::Words, resignationName(points, m_say), {}, points}, QString::number(points)));
    return field;
}

Element TreeBuilder::cube(const QRectF &box) const
{
    const int log = m_position.shownCubeLog();
    return part(u"cube"_s, box, {Kind::Words, QString::number(1 << log)}, QString::number(log));
}

void TreeBuilder::addLabels(Element &position) const
{
    const Player reader = m_position.onRoll;
    for (int point = 1; point < barNumber && m_diagram.showsNumbers; ++point) {
        const QRectF rail = Table::rail(m_table.isAtTop(reader, point));
        const QRectF box(m_table.place(reader, point).left(), rail.top(), 1, rail.height());
        position.children.emplace_back(phrase(u"number"_s, box, QString::number(point))).nickname = u"n"_s;
    }
    for (const Player player : players) {
        if (const int count = m_position.count(player, trayNumber))
            position.children.push_back(
                ownedBy(player, phrase(u"tally"_s, m_table.tally(player), QString::number(count))));
    }
}

/// Each runs from the top of one stack to the next free place in another, once the arrows before it are played.
void TreeBuilder::addArrows(Element &position) const
{
    std::array<std::array<int, barNumber + 1>, 2> arrived{};
    for (const auto &[player, from, to] : m_diagram.arrows) {
        // A stack shows no more than it has room for, and arrows should not all start from its count.
        const int leaving = std::min(m_position.count(player, from), Table::room(from)) + --arrived[player][from];
        const int landing = m_position.count(player, to) + arrived[player][to]++;
        const QLineF line(m_table.chequer(player, from, leaving).center(),
                          m_table.chequer(player, to, landing).center());
        // It keeps clear of a count.
        const auto clearance = [&, owner = player](int number, int height) {
            const bool hasCount =
                m_position.count(owner, number) > Table::room(number) && height >= Table::room(number) - 1;
            return hasCount ? std::min(0.42 / line.length(), 0.35) : 0;
        };
        const QLineF clear(line.pointAt(clearance(from, leaving)), line.pointAt(1 - clearance(to, landing)));
        position.children.push_back(ownedBy(player, {.type = u"arrow"_s, .geometry = clear}));
    }
}

} // namespace

Element elementsOf(const Diagram &diagram, const Language &say)
{
    return TreeBuilder(diagram, false, say).board();
}

Element bareTreeOf(const Position &position)
{
    return TreeBuilder({position}, true, {}).board();
}

QString playerName(Player player)
{
    return player == Bottom ? u"you"_s : u"him"_s;
}

std::optional<Player> playerNamed(const QString &name)
{
    const auto *player = std::ranges::find(players, name, playerName);
    return player == players.end() ? std::nullopt : std::optional(*player);
}

const QStringList &offerNames()
{
    static const QStringList names{{}, u"double"_s, u"beaver"_s, u"raccoon"_s};
    return names;
}

std::optional<Place> placeOf(const Element &element)
{
    if (element.type == u"point")
        return isPoint(element.text.toInt()) ? std::optional(Place{Bottom, element.text.toInt()}) : std::nullopt;
    const QString *name = element.attribute(u"player");
    const std::optional<Player> side = name ? playerNamed(*name) : std::nullopt;
    if (!side || (element.type != u"bar" && element.type != u"home"))
        return std::nullopt;
    return Place{*side, element.type == u"bar" ? barNumber : trayNumber};
}

} // namespace stonecell::backgammon
