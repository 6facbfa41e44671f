#include "core/backgammon/Elements.h"
#include "core/backgammon/formats/Formats.h"
#include "core/style/TreeXml.h"

namespace stonecell::backgammon {
namespace {

QString attributeOf(const Element &element, QStringView name)
{
    const QString *value = element.attribute(name);
    return value ? *value : QString();
}

bool isTrue(const QString &text)
{
    return text.compare(u"true", Qt::CaseInsensitive) == 0;
}

Result<int> numberIn(const QString &text, const QString &name, int lowest, int highest)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && number >= lowest && number <= highest)
        return number;
    return failure(
        Tr::tr("%1 takes a number from %2 to %3, and not %4").arg(name).arg(lowest).arg(highest).arg(quoted(text)));
}

Result<int> numberIn(const Element &element, int lowest, int highest)
{
    return numberIn(element.text, u"<%1>"_s.arg(element.type), lowest, highest);
}

Result<Player> playerOf(const Element &element)
{
    if (const std::optional<Player> player = playerNamed(attributeOf(element, u"player")))
        return *player;
    return failure(Tr::tr("<%1> needs player=\"you\" or player=\"him\"").arg(element.type));
}

class PositionReader
{
public:
    PositionReader(const ReadTree &tree, Warnings &warnings) : m_tree(tree), m_warnings(warnings) {}

    Result<Diagram> run();

private:
    Result<void> walk(const Element &element, const Element &parent);
    Result<void> read(const Element &element, const Element &parent);
    Result<void> readRules(const Element &match);
    Result<void> readChequers(const Element &element, const Element &parent);
    Result<void> readCube(const Element &element, const Element &parent);
    Result<void> readInField(const Element &element, const Element &parent);
    Result<void> once(const QString &what);

    const ReadTree &m_tree;
    Warnings &m_warnings;
    qsizetype m_visited = 0;
    Position m_position;
    std::optional<Player> m_roller; ///< as the board shows it, which goes before what `action` says
    int m_matchLength = 0;
    std::array<int, 2> m_borneOff{};
    std::array<QString, 2> m_names;
    QStringList m_seen;
};

Result<Diagram> PositionReader::run()
{
    const Location start = m_tree.locations.first();
    if (const QString kind = attributeOf(m_tree.root, u"kind");
        m_tree.root.type != u"board" || (!kind.isEmpty() && kind != u"backgammon"))
        return failure(Tr::tr("this tree is not a backgammon <board>"), start);
    if (const Result<void> walked = walk(m_tree.root, {}); !walked)
        return failure(walked);

    m_position.onRoll = m_roller.value_or(m_position.onRoll);
    m_position.setMatchLength(m_matchLength);
    if ((m_position.dice[0] == 0) != (m_position.dice[1] == 0))
        return failure(Tr::tr("there is only one die"), start);
    if (m_position.isRolled() && m_position.offer != Offer::None)
        return failure(Tr::tr("there is a double after the dice are rolled"), start);
    if (const Result<void> checked = checkChequers(m_position); !checked)
        return failure(checked.error().message, start);
    for (const Player player : players) {
        const int total = chequersEach - m_position.count(player, trayNumber) + m_borneOff[player];
        const QString fact = Tr::tr("%1 has %2 chequers, with those at home").arg(seatName(player)).arg(total);
        if (total > chequersEach)
            return failure(Tr::tr("%1, and a side has only %2").arg(fact).arg(chequersEach), start);
        if (total < chequersEach)
            m_warnings.add(Tr::tr("%1; the rest count as borne off").arg(fact), start);
    }
    return Diagram{.position = m_position, .names = m_names};
}

Result<void> PositionReader::walk(const Element &element, const Element &parent)
{
    const Location location = m_tree.locations[m_visited++];
    if (const Result<void> result = read(element, parent); !result)
        return failure(result.error().message, location);
    for (const Element &child : element.children) {
        if (Result<void> walked = walk(child, element); !walked)
            return walked;
    }
    return {};
}

Result<void> PositionReader::read(const Element &element, const Element &parent)
{
    static const QStringList scenery =
        u"board position top_frame bottom_frame cubeholder field home bar surface number tally token pips arrow"_s
            .split(u' ');
    const QString &type = element.type;
    if (type == u"chequer")
        return readChequers(element, parent);
    if (type == u"cube")
        return once(type).and_then([&] { return readCube(element, parent); });
    if (type == u"die" || type == u"resign")
        return readInField(element, parent);
    if (type == u"match")
        return readRules(element);
    if (type == u"point")
        return numberIn(element, 1, barNumber - 1).and_then([&](int point) { return once(u"point %1"_s.arg(point)); });
    if (type == u"action")
        return playerOf(element).map([this](Player player) { m_position.onRoll = player; });
    if (type == u"name") {
        return playerOf(element).map([&](Player player) {
            m_names[player] = element.text == Diagram().nameOf(player) ? QString() : element.text;
        });
    }
    if (type == u"length")
        return numberIn(element, 0, largestScore).map([this](int length) { m_matchLength = length; });
    if (type == u"score") {
        return playerOf(element).and_then([&](Player player) {
            return numberIn(element, 0, largestScore).map([&](int score) { m_position.scores[player] = score; });
        });
    }
    if (type == u"crawford") {
        m_position.isCrawford = isTrue(element.text);
        if (!m_position.isCrawford && element.text.compare(u"false", Qt::CaseInsensitive) != 0)
            return failure(Tr::tr("<crawford> takes True or False, and not %1").arg(quoted(element.text)));
    } else if (!scenery.contains(type)) {
        return failure(Tr::tr("a backgammon board has no element %1").arg(quoted(type)));
    }
    return {};
}

Result<void> PositionReader::readRules(const Element &match)
{
    m_position.hasJacoby = isTrue(attributeOf(match, u"jacoby"));
    m_position.hasBeavers = isTrue(attributeOf(match, u"beavers"));
    if (const qsizetype state = stateNames().indexOf(attributeOf(match, u"state")); state >= 0)
        m_position.state = GameState(state);
    if (!match.attribute(u"max-cube"))
        return {};
    return numberIn(attributeOf(match, u"max-cube"), u"max-cube"_s, 0, largestCubeLog).map([this](int log) {
        m_position.mostCubeLog = log;
    });
}

Result<void> PositionReader::readChequers(const Element &element, const Element &parent)
{
    const std::optional<Place> place = placeOf(parent);
    const Result<Player> player = playerOf(element);
    const Result<int> count = numberIn(element, 0, chequersEach);
    if (!place)
        return failure(Tr::tr("chequers lie in a <point>, or in a player's <bar> or <home>"));
    if (!player || !count)
        return player ? failure(count) : failure(player);
    if (!isPoint(place->number) && place->side != *player && *count > 0)
        return failure(Tr::tr("%1 has chequers in the other player's <%2>").arg(seatName(*player), parent.type));
    const int number = place->numberFor(*player);
    int &stack = number == trayNumber ? m_borneOff[*player] : m_position.chequers[*player][number];
    stack += *count;
    return {};
}

Result<void> PositionReader::readCube(const Element &element, const Element &parent)
{
    const Result<Player> side = playerOf(parent);
    if (parent.type != u"cubeholder" && !(side && (parent.type == u"home" || parent.type == u"field")))
        return failure(Tr::tr("the cube lies in the <cubeholder>, or in a player's <home> or <field>"));
    if (parent.type == u"field")
        m_position.offer = Offer(std::max<qsizetype>(1, offerNames().indexOf(attributeOf(element, u"offer"))));
    const int doublings = int(m_position.offer);
    return numberIn(element, doublings, largestCubeLog + doublings).map([&](int log) {
        m_position.cubeLog = log - doublings;
        if (parent.type == u"home")
            m_position.cubeOwner = *side;
        if (doublings == 0)
            return;
        m_roller = m_position.offer == Offer::Beaver ? *side : opponentOf(*side);
        // A tree that does not name the owner leaves it to the rules: only the owner can redouble.
        if (element.attribute(u"offer"))
            m_position.cubeOwner = playerNamed(attributeOf(element, u"owner"));
        else if (m_position.cubeLog > 0)
            m_position.cubeOwner = m_roller;
    });
}

Result<void> PositionReader::readInField(const Element &element, const Element &parent)
{
    const Result<Player> side = playerOf(parent);
    if (parent.type != u"field" || !side)
        return failure(Tr::tr("<%1> lies in a player's <field>").arg(element.type));
    const bool isDie = element.type == u"die";
    const Player roller = isDie ? *side : opponentOf(*side);
    if (m_roller.value_or(roller) != roller)
        return failure(Tr::tr("this puts both players on roll"));
    m_roller = roller;
    if (!isDie)
        return numberIn(element, 1, 3).map([this](int points) { m_position.resignation = points; });

    const QString id = attributeOf(element, u"id");
    int &die = m_position.dice[id.isEmpty() ? m_position.dice[1] == 0 : id == u"right"];
    if (die > 0)
        return failure(Tr::tr("there are two dice, one \"right\" and one \"left\""));
    return numberIn(element, 1, 6).map([&die](int spots) { die = spots; });
}

Result<void> PositionReader::once(const QString &what)
{
    if (m_seen.contains(what))
        return failure(Tr::tr("%1 is given twice").arg(quoted(what)));
    m_seen.append(what);
    return {};
}

} // namespace

Result<Diagram> readXmlTree(const QString &text, Warnings &warnings)
{
    return readTree(text, warnings).and_then([&warnings](const ReadTree &tree) {
        return PositionReader(tree, warnings).run();
    });
}

QByteArray writeXmlTree(const Diagram &diagram)
{
    const Position &position = diagram.position;
    Element tree = bareTreeOf(position);
    for (const Player player : players) {
        if (!diagram.names[player].isEmpty())
            tree.children.front().children.append(
                {u"name"_s, {{u"player"_s, playerName(player)}}, diagram.names[player]});
    }
    QList<Attribute> &rules = tree.children.front().attributes;
    if (position.hasJacoby)
        rules.append({u"jacoby"_s, u"True"_s});
    if (position.hasBeavers)
        rules.append({u"beavers"_s, u"True"_s});
    if (position.mostCubeLog != Position().mostCubeLog)
        rules.append({u"max-cube"_s, QString::number(position.mostCubeLog)});
    if (position.state != GameState::Playing)
        rules.append({u"state"_s, stateNames()[int(position.state)]});
    return writeTree(tree).toUtf8();
}

} // namespace stonecell::backgammon
