#include "core/life/rules/Rule.h"

#include "core/base/Strings.h"
#include "core/scene/Shape.h"

#include <bit>

namespace stonecell::life {
namespace {

template<typename Test>
Neighbours neighboursWhere(const Surroundings &now, Test test)
{
    Neighbours found = 0;
    for (int index = 0; index < 8; ++index)
        found |= int(test(now.around[index])) << index;
    return found;
}

/// The states of a cell's neighbours under History or Super, with a bit for each.
struct StateSet
{
    bool hasAnyOf(std::initializer_list<int> states) const
    {
        return std::ranges::any_of(states, [this](int state) { return (bits >> state & 1) != 0; });
    }
    StateSet alive() const { return {bits & 0xaaaaaaaa}; }

    quint32 bits = 0;
};

int afterDeath(int state)
{
    if (state == 3 || state == 5)
        return 4;
    return state < 13 ? state + 1 : 0;
}

/// Under Super, a newborn cell takes after its parents.
int inherited(StateSet parents)
{
    const int highest = int(std::bit_width(parents.bits)) - 1;
    const quint32 others = highest < 0 ? 0 : parents.bits ^ 1U << highest;
    if ((others == 0 && highest >= 9) || (others == 1U << 3 && highest >= 13)
        || (others == 1U << 7 && (highest == 9 || highest == 11)))
        return highest;
    return parents.hasAnyOf({1, 3, 5, 9, 11}) ? 1 : 13;
}

/// Some of Super's dead states are labels, which vanish or spread when they are disturbed.
int whileDead(int state, StateSet around)
{
    const bool isDisturbed = around.alive().bits != 0 || around.hasAnyOf({14});
    switch (state) {
    case 14:
        return 0;
    case 16:
        return isDisturbed ? 14 : state;
    case 18:
        return around.hasAnyOf({22}) ? 22 : state;
    case 20:
    case 22:
        return around.hasAnyOf({state - 2}) ? state - 2 : state;
    case 24:
        return isDisturbed || around.hasAnyOf({18}) ? 18 : state;
    default:
        return state;
    }
}

int nextWithHistory(const History &rule, const Surroundings &now)
{
    const int cell = now.cell;
    StateSet around;
    for (int index = 0; index < 8; ++index)
        around.bits |= (quint32(rule.base.neighbourhood()) >> index & 1) << now.around[index];
    const bool isAlive = cell % 2 == 1;
    if (cell == History::boundary)
        return cell;
    if (around.hasAnyOf({History::boundary}) && (isAlive || cell == 8 || cell >= 13))
        return isAlive && cell != 7 ? afterDeath(cell) : 0;

    const Neighbours alive = neighboursWhere(now, [](State state) { return state % 2 == 1; });
    const bool livesOn = rule.base.forStoredCells(false).livesOn(isAlive, alive);
    if (isAlive)
        return livesOn ? cell : afterDeath(cell);
    if (!livesOn)
        return whileDead(cell, around);
    if (cell == 4 || cell == 8)
        return cell - 1;
    return rule.isSuper ? inherited(around.alive()) : 1;
}

QList<Color> paletteOf(std::initializer_list<quint32> values)
{
    QList<Color> colors;
    for (const quint32 rgb : values)
        colors.append({quint8(rgb >> 16), quint8(rgb >> 8), quint8(rgb), 255});
    return colors;
}

QString historyName(State state)
{
    const QStringList names{Tr::tr("empty"),         Tr::tr("alive"),        Tr::tr("once alive"),
                            Tr::tr("marked, alive"), Tr::tr("marked, dead"), Tr::tr("starting cell"),
                            Tr::tr("boundary")};
    if (state < names.size())
        return names[state];
    if (state < 13)
        return (state % 2 == 1 ? Tr::tr("mark %1, alive") : Tr::tr("mark %1, dead")).arg((state - 3) / 2);
    return state % 2 == 1 ? Tr::tr("alive, no trail") : Tr::tr("label");
}

} // namespace

const TwoStateRule *Rule::base() const
{
    const auto baseOf = [](const auto &rule) -> const TwoStateRule * {
        if constexpr (requires { rule.base; })
            return &rule.base;
        return nullptr;
    };
    return as<TwoStateRule>() ? as<TwoStateRule>() : std::visit(baseOf, m_family);
}

int Rule::stateCount() const
{
    return std::visit(
        Overloaded{[](const Generations &rule) { return rule.states; },
                   [](const History &rule) { return rule.isSuper ? 26 : 7; }, [](const WireWorld &) { return 4; },
                   [](const VonNeumann &rule) { return rule.stateCount(); },
                   [](const LargerThanLife &rule) { return rule.states; },
                   [](const FromFile &rule) { return rule.file->stateCount(); }, [](const auto &) { return 2; }},
        m_family);
}

bool Rule::isHexagonal() const
{
    if (const auto *larger = as<LargerThanLife>())
        return larger->shape == u"H" || larger->shape == u"A" || larger->shape == u"3";
    return heeded() == Neighbours(Neighbourhood::Hexagonal);
}

bool Rule::isAlive(State state) const
{
    if (as<History>())
        return state % 2 == 1;
    return as<VonNeumann>() || as<FromFile>() ? state != 0 : state == 1;
}

Neighbours Rule::heeded() const
{
    if (const auto *own = as<FromFile>())
        return own->file->heeded();
    if (base())
        return Neighbours(base()->neighbourhood());
    return Neighbours(as<VonNeumann>() ? Neighbourhood::VonNeumann : Neighbourhood::Moore);
}

State Rule::next(const Surroundings &now, bool isOddGeneration) const
{
    if (const auto *history = as<History>())
        return State(nextWithHistory(*history, now));
    if (const auto *constructor = as<VonNeumann>())
        return constructor->next(now);
    if (const auto *own = as<FromFile>())
        return own->file->next(now);

    const Neighbours alive = neighboursWhere(now, [](State state) { return state == 1; });
    if (as<WireWorld>()) {
        const bool fires = std::popcount(alive) == 1 || std::popcount(alive) == 2;
        return State(std::array{0, 2, 3, fires ? 1 : 3}[now.cell]);
    }
    if (now.cell <= 1 && base()->forStoredCells(isOddGeneration).livesOn(now.cell == 1, alive))
        return 1;
    return now.cell == 0 ? 0 : State((now.cell + 1) % stateCount());
}

QList<Color> Rule::colors() const
{
    constexpr Color red{255, 0, 0, 255};
    constexpr Color yellow{255, 255, 0, 255};
    if (const auto *own = as<FromFile>(); own && !own->file->colorLines.isEmpty())
        return own->file->colors();
    if (const auto *history = as<History>(); history && history->isSuper)
        return paletteOf({0x303030, 0x00ff00, 0x0000a0, 0xffd8ff, 0xff0000, 0xffff00, 0x606060, 0xff69b4, 0x800080,
                          0x00bfff, 0x004080, 0x40e0d0, 0x008040, 0xffffff, 0xff6347, 0xfa8072, 0xdb7093, 0xffa500,
                          0xf5deb3, 0x00ffff, 0xc0c0c0, 0xc0ff80, 0xffb6c1, 0x00ff7f, 0x010101, 0xff007f});
    if (as<History>())
        return paletteOf({0x303030, 0x00ff00, 0x000080, 0xd8ffd8, 0xff0000, 0xffff00, 0x606060});
    if (as<WireWorld>())
        return paletteOf({0x303030, 0x0080ff, 0xffffff, 0xff8000});
    if (as<VonNeumann>())
        return paletteOf({0x303030, 0xff0000, 0xff7d00, 0xff9619, 0xffaf32, 0xffc84b, 0xffe164, 0xfffa7d,
                          0xfbff00, 0x5959ff, 0x6a6aff, 0x7a7aff, 0x8b8bff, 0x1bb01b, 0x24c824, 0x49ff49,
                          0x6aff6a, 0xeb2424, 0xff3838, 0xff4949, 0xff5959, 0xb938ff, 0xbf49ff, 0xc559ff,
                          0xcb6aff, 0x00ff80, 0xff8040, 0xffff80, 0x21d7d7, 0x1bb0b0, 0x189c9c, 0x158989})
            .first(stateCount());
    if (stateCount() == 2)
        return {};
    return as<LargerThanLife>() ? gradientOfStates(stateCount(), yellow, red)
                                : gradientOfStates(stateCount(), red, yellow);
}

QString Rule::nameOf(State state) const
{
    if (const auto *own = as<FromFile>())
        return own->file->names.value(state);
    if (as<History>())
        return historyName(state);
    if (as<VonNeumann>())
        return VonNeumann::nameOf(state);
    if (as<WireWorld>())
        return QStringList{Tr::tr("empty"), Tr::tr("electron head"), Tr::tr("electron tail"), Tr::tr("wire")}.value(
            state);
    return QStringList{Tr::tr("dead"), Tr::tr("alive")}.value(state, Tr::tr("dying"));
}

CellPlanes converted(const CellPlanes &cells, const Rule &from, const Rule &to)
{
    const bool leavesHistory = from.as<History>() && !to.as<History>() && !to.as<FromFile>();
    const bool entersHistory = from.as<Generations>() && to.as<History>();
    if (!leavesHistory && !entersHistory && 1 << cells.planeCount() <= to.stateCount())
        return cells;
    if (leavesHistory)
        return cells.plane(0);
    return cells.withStates(
        [&](State state) { return !entersHistory && state < to.stateCount() ? state : State(from.isAlive(state)); });
}

} // namespace stonecell::life
