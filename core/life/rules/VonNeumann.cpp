#include "core/life/rules/VonNeumann.h"

#include "core/base/Strings.h"

#include <bit>

namespace stonecell::life {
namespace {

// Directions count anticlockwise from the east. Each kind of arrow has four quiet states and then four excited ones.
constexpr int ordinary = 9;
constexpr int special = 17;
constexpr int excitement = 4;
constexpr int confluent = 25;
constexpr int crossing = 29; ///< firing east and west; north and south; both

// Sets of sides have a bit for each direction.
constexpr unsigned eastWest = 0b0101;
constexpr unsigned northSouth = 0b1010;

bool isArrow(int state)
{
    return state >= ordinary && state < confluent;
}

int directionOf(int arrow)
{
    return (arrow - ordinary) % 4;
}

bool isExcited(int arrow)
{
    return (arrow - ordinary) / excitement % 2 == 1;
}

/// What the four neighbours do to a cell, as sets of sides.
struct Sides
{
    explicit Sides(const Surroundings &now);

    std::array<int, 4> states;
    unsigned pointing = 0; ///< arrows that point at it
    unsigned ordinaryPointing = 0;
    unsigned outlets = 0; ///< arrows that do not
    unsigned ordinaryHits = 0;
    unsigned specialHits = 0;
    unsigned firing = 0;
};

Sides::Sides(const Surroundings &now) : states{now.around[2], now.around[0], now.around[6], now.around[4]}
{
    for (int side = 0; side < 4; ++side) {
        const int state = states[side];
        const unsigned bit = 1U << side;
        if (!isArrow(state)) {
            const bool fires = state == confluent + 2 || state == confluent + 3 || state == crossing + 2
                               || state == crossing + side % 2;
            firing |= fires ? bit : 0;
        } else if (directionOf(state) != (side + 2) % 4) {
            outlets |= bit;
        } else {
            pointing |= bit;
            ordinaryPointing |= state < special ? bit : 0;
            (state < special ? ordinaryHits : specialHits) |= isExcited(state) ? bit : 0;
        }
    }
}

int nextUnderConstruction(int cell, const Sides &sides)
{
    constexpr std::array notHit{0, 2, 4, 6, 8, 12, 18, 20, 9};
    constexpr std::array hit{1, 3, 5, 7, 11, 17, 19, 25, 10};
    return (sides.ordinaryHits | sides.specialHits) != 0 ? hit[cell] : notHit[cell];
}

/// Hutton builds an arrow in a direction that is counted from that of the arrow which builds it.
int nextUnderHuttonsConstruction(int cell, const Sides &sides)
{
    const unsigned hits = sides.ordinaryHits | sides.specialHits;
    if (hits == 0)
        return std::array{0, 2, 4, 6, 8, 7, 17, 15, 8}[cell];
    int direction = 0;
    while ((hits >> (direction + 2) % 4 & 1) == 0)
        ++direction;
    const auto arrow = [direction](int kind, int turns) { return kind + (direction + turns) % 4; };
    if (sides.ordinaryHits == 0)
        return std::array{arrow(ordinary, 0), 2, 4, 6, 8, arrow(ordinary, 3), arrow(special, 1), arrow(special, 3),
                          arrow(ordinary, 0)}[cell];
    const int straightOn = arrow(sides.states[(direction + 2) % 4] < special ? special : confluent, 0);
    return std::array{
        1, 3, 5, 7, arrow(ordinary, 2), straightOn, arrow(special, 2), confluent, arrow(ordinary, 1)}[cell];
}

bool isFed(int arrow, const Sides &sides)
{
    return (((arrow < special ? sides.ordinaryHits : sides.specialHits) | sides.firing) & ~(1U << directionOf(arrow)))
           != 0;
}

int nextArrow(int arrow, const Sides &sides)
{
    if ((arrow < special ? sides.specialHits : sides.ordinaryHits) != 0)
        return 0;
    return (arrow < special ? ordinary : special) + directionOf(arrow) + (isFed(arrow, sides) ? excitement : 0);
}

/// Hutton's wires extend and retract by themselves, according to what lies in front of them.
int nextHuttonsArrow(int arrow, const Sides &sides)
{
    const int direction = directionOf(arrow);
    const int front = sides.states[direction];
    const bool excited = isExcited(arrow);
    if (arrow < special && sides.specialHits == 0) {
        const bool fed = isFed(arrow, sides);
        if (excited && front == 7)
            return int(fed);
        if (fed && (front == 8 || (front >= special && front < special + 4) || front == (excited ? 4 : 5)))
            return 0;
        if (excited && !fed && front <= 3)
            return special + excitement + direction;
    } else if (arrow >= special && excited && front == 0) {
        return special + direction + (sides.specialHits != 0 ? excitement : 0);
    } else if (arrow >= special && excited && front < ordinary && sides.ordinaryPointing != 0) {
        if (front <= 4)
            return sides.ordinaryHits != 0 ? ordinary + excitement + direction : arrow;
        return sides.ordinaryHits != 0 ? 0 : ordinary + direction;
    }
    return nextArrow(arrow, sides);
}

bool crosses(int cell, const Sides &sides, VonNeumann::Variant variant)
{
    const auto hasBothAxes = [](unsigned set) { return (set & eastWest) != 0 && (set & northSouth) != 0; };
    if (variant == VonNeumann::Variant::Nobili32)
        return hasBothAxes(sides.ordinaryPointing) && hasBothAxes(sides.outlets);
    return variant == VonNeumann::Variant::Hutton32
           && (cell >= crossing
               || (cell == confluent && std::popcount(sides.pointing) == 2 && std::popcount(sides.outlets) == 2));
}

int nextConfluent(int cell, const Sides &sides, VonNeumann::Variant variant)
{
    if (sides.specialHits != 0)
        return 0;
    if (crosses(cell, sides, variant)) {
        const int axes = int((sides.ordinaryHits & eastWest) != 0) + 2 * int((sides.ordinaryHits & northSouth) != 0);
        return axes == 0 ? confluent : crossing + axes - 1;
    }
    const int own = cell >= crossing ? confluent : cell;
    const bool hasInput = sides.ordinaryPointing != 0 && sides.ordinaryHits == sides.ordinaryPointing;
    if (variant == VonNeumann::Variant::Nobili32 && !hasInput && sides.outlets == 0)
        return own;
    return confluent + int(hasInput) + 2 * ((own - confluent) % 2);
}

State withDirection(State arrow, int direction)
{
    return State(arrow - directionOf(arrow) + direction);
}

} // namespace

State VonNeumann::next(const Surroundings &now) const
{
    const Sides sides(now);
    const bool isHuttons = variant == Variant::Hutton32;
    if (now.cell < ordinary)
        return State((isHuttons ? nextUnderHuttonsConstruction : nextUnderConstruction)(now.cell, sides));
    if (isArrow(now.cell))
        return State((isHuttons ? nextHuttonsArrow : nextArrow)(now.cell, sides));
    return State(nextConfluent(now.cell, sides, variant));
}

QString VonNeumann::nameOf(State state)
{
    if (state < ordinary)
        return state == 0 ? Tr::tr("ground") : Tr::tr("under construction");
    if (!isArrow(state))
        return state >= crossing        ? Tr::tr("crossing")
               : state >= confluent + 2 ? Tr::tr("confluent, firing")
                                        : Tr::tr("confluent");
    const QStringList directions{Tr::tr("east"), Tr::tr("north"), Tr::tr("west"), Tr::tr("south")};
    const QStringList kinds{Tr::tr("arrow %1"), Tr::tr("excited arrow %1"), Tr::tr("special arrow %1"),
                            Tr::tr("excited special arrow %1")};
    return kinds[(state - ordinary) / excitement].arg(directions[directionOf(state)]);
}

State VonNeumann::transposed(State state)
{
    if (state == crossing || state == crossing + 1)
        return State(2 * crossing + 1 - state);
    return isArrow(state) ? withDirection(state, 3 - directionOf(state)) : state;
}

State VonNeumann::mirrored(State state)
{
    return isArrow(state) ? withDirection(state, (6 - directionOf(state)) % 4) : state;
}

} // namespace stonecell::life
