// A pass over the generations remembers a hash of each shape. When one comes again, a second pass checks that the cells
// really repeat, so a collision of hashes cannot give a wrong answer.

#include "core/life/Behaviour.h"

#include "core/life/Census.h"
#include "core/life/FlatPlanes.h"
#include "core/life/formats/Formats.h"

#include <QHash>

#include <numeric>

namespace stonecell::life {
namespace {

using Type = Behaviour::Type;

constexpr EngineOptions lightEngine{.kind = EngineKind::Tiles, .threads = 1, .memoryBytes = qint64(1) << 30};

struct Sighting
{
    int age = 0; ///< in generations since the search began
    Point corner;
};

size_t hashOfShape(const FlatPlanes &cells, Point corner)
{
    size_t hash = 0;
    cells.forEachRun(
        [&](Point start, qint64 length, State state) { hash = qHashMulti(hash, start - corner, length, state); });
    return hash;
}

bool recurs(const Pattern &pattern, const Behaviour &guess)
{
    const Result<Pattern> later = evolve(pattern, guess.period, lightEngine);
    return later && later->cells == movedOnGrid(pattern.cells, guess.shift, pattern.grid);
}

QString apgcodeOf(const Pattern &pattern, const Behaviour &behaviour, const Job &job)
{
    constexpr qint64 largestArea = 20'000'000; // of all phases together
    const Result<EnginePtr> engine = makeEngine(pattern, lightEngine);
    QString best;
    for (int phase = 0; phase < behaviour.period; ++phase) {
        if (!engine || job.isCancelled())
            return {};
        const CellTree cells = (*engine)->cells().plane(0);
        const BigRect bounds = cells.bounds();
        if (bounds.width() * bounds.height() * behaviour.period > big(largestArea))
            return {};
        if (!pattern.rule.blinks() || bitOf((*engine)->generation(), 0) == 0)
            best = betterApgStrips(best, bestApgStrips(cells, *pattern.rule.twoState()));
        if (!(*engine)->advance(1, {}))
            return {};
    }
    if (behaviour.type == Type::StillLife)
        return u"xs%1_%2"_s.arg(toString(pattern.cells.population()), best);
    return (behaviour.type == Type::Spaceship ? u"xq%1_%2"_s : u"xp%1_%2"_s).arg(behaviour.period).arg(best);
}

/// While a spaceship crosses the seam of a torus its shape is not seen, so whole periods may pass between sightings.
Behaviour withShortestPeriod(const Pattern &pattern, Behaviour found)
{
    const auto nearest = [](qint64 by, qint64 side) { return wrapped(by + side / 2, side) - side / 2; };
    found.shift = {nearest(found.shift.x, pattern.grid.width), nearest(found.shift.y, pattern.grid.height)};
    if (pattern.grid.isPlane() || found.shift == Point() || pattern.rule.blinks())
        return found;
    const qint64 common = std::gcd(qint64(found.period), std::gcd(found.shift.x, found.shift.y));
    for (qint64 parts = common; parts > 1; --parts) {
        Behaviour shorter = found;
        shorter.period = int(found.period / parts);
        shorter.shift = {found.shift.x / parts, found.shift.y / parts};
        if (common % parts == 0 && recurs(pattern, shorter))
            return shorter;
    }
    return found;
}

/// The behaviour that two sightings of one shape suggest, if it is true. `now` is the pattern at the second.
std::optional<Behaviour> confirmed(const Pattern &start, const Pattern &now, Sighting first, Sighting second)
{
    Behaviour behaviour{Type::Settles, second.age - first.age, second.corner - first.corner,
                        start.generation + first.age};
    // A spaceship that lies across the seam of a torus is first seen whole some time later, yet has repeated all along.
    if (recurs(start, behaviour)) {
        behaviour.generation = start.generation;
        if (behaviour.shift != Point())
            behaviour.type = Type::Spaceship;
        else
            behaviour.type = behaviour.period == 1 ? Type::StillLife : Type::Oscillator;
        return withShortestPeriod(start, behaviour);
    }
    return recurs(now, behaviour) ? std::optional(behaviour) : std::nullopt;
}

/// Visits the cells of each generation with their age, until the visitor returns false or the effort is spent.
void watch(const Pattern &pattern, Effort effort, const Job &job,
           const std::function<bool(const CellPlanes &, int)> &visit)
{
    if (pattern.cells.leafCount() > double(effort.leaves) / 16)
        return;
    const Result<EnginePtr> engine = makeEngine(pattern, {lightEngine.kind, lightEngine.threads, effort.memoryBytes});
    for (int age = 0; engine && age <= effort.generations && effort.leaves > 0 && !job.isCancelled(); ++age) {
        const CellPlanes cells = (*engine)->cells();
        effort.leaves -= qint64(cells.leafCount());
        if (!visit(cells, age) || !(*engine)->advance(1, {}))
            return;
    }
}

/// `last` becomes the generation at which the search has ended.
Behaviour search(const Pattern &pattern, Effort effort, Pattern &last, const Job &job)
{
    const bool canTravel = pattern.grid.isPlainTorus(); // as the plane is
    const bool parityMatters = pattern.rule.blinks();
    Behaviour found{.generation = pattern.generation};
    QHash<size_t, Sighting> seen;
    std::vector<qint64> populations;
    constexpr int firstLook = 256;
    watch(pattern, effort, job, [&](const CellPlanes &tree, int age) {
        found = {.type = tree.isEmpty() ? Type::DiesOut : Type::Unknown, .generation = pattern.generation + age};
        const std::optional<FlatPlanes> cells = FlatPlanes::of(tree);
        if (tree.isEmpty() || !cells)
            return false;
        last.cells = tree;
        last.generation = found.generation;
        const Sighting now{age, canTravel ? cells->bounds().topLeft() : Point()};
        const size_t hash = hashOfShape(*cells, now.corner) + (parityMatters && age % 2 == 1);
        if (const auto before = seen.constFind(hash); before != seen.cend())
            found = confirmed(pattern, pattern.with(tree, found.generation), *before, now).value_or(found);
        seen.insert(hash, now);
        if (effort.takesCensus && found.type == Type::Unknown && pattern.grid.isPlane()) {
            populations.push_back(qint64(tree.occupied().root()->population()));
            if (age >= firstLook && std::has_single_bit(unsigned(age)))
                found = behaviourApartFromShips(last, populations, job).value_or(found);
        }
        return found.type == Type::Unknown;
    });
    return found;
}

/// The live cells of a History pattern, under the rule that it is built on.
Pattern withoutHistory(Pattern pattern)
{
    if (const auto *history = pattern.rule.as<History>())
        pattern.setRule({TwoStateRule(history->base)});
    return pattern;
}

/// The life of a History pattern as far ahead as the effort reaches, or nothing if its boundary cells change that.
std::optional<Pattern> lifeUntouchedByBoundary(const Pattern &pattern, Effort effort, const Job &job)
{
    Pattern life = withoutHistory(pattern);
    const Result<EnginePtr> plain = makeEngine(life, lightEngine);
    bool differs = !plain;
    watch(pattern, effort, job, [&](const CellPlanes &cells, int age) {
        life.cells = cells.plane(0);
        life.generation = pattern.generation + age;
        differs = differs || life.cells != (*plain)->cells() || !(*plain)->advance(1, {});
        return !differs;
    });
    return differs ? std::nullopt : std::optional(life);
}

/// Whether what moves so has left the area behind for good.
bool hasPassed(const BigRect &bounds, Point shift, const BigRect &area)
{
    return (shift.x > 0 && bounds.left >= area.right) || (shift.x < 0 && bounds.right <= area.left)
           || (shift.y > 0 && bounds.top >= area.bottom) || (shift.y < 0 && bounds.bottom <= area.top);
}

/// Whether life that behaves so, and that the boundary has not touched up to `last`, will never be touched by it.
bool staysClearOf(const BigRect &boundary, const Behaviour &behaviour, const Pattern &last, const Job &job)
{
    const bool travels = behaviour.shift != Point();
    const std::optional<BigInt> cycle =
        travels && !last.grid.isPlane() ? lapOf(behaviour, last.grid) : BigInt(behaviour.period);
    if (!cycle || last.generation < behaviour.generation + *cycle)
        return false;
    const BigRect area = boundary.grownBy(8); // A spaceship's other phases may reach further back.
    if (travels)
        return !last.grid.isPlane() || hasPassed(last.cells.bounds(), behaviour.shift, area);
    if (behaviour.departing.isEmpty())
        return true;

    QList<Object> ships = objectsOf(last, job);
    ships.removeIf([](const Object &one) { return one.behaviour.type != Type::Spaceship; });
    const auto isGone = [&area](const Object &ship) { return hasPassed(big(ship.bounds), ship.behaviour.shift, area); };
    // A gun's stream follows where its first spaceship has gone.
    const auto followsOneGone = [&](const Object &ship) {
        return behaviour.type == Type::Gun && std::ranges::any_of(ships, [&](const Object &other) {
                   return other.behaviour.shift == ship.behaviour.shift && isGone(other);
               });
    };
    return !ships.isEmpty()
           && std::ranges::all_of(ships, [&](const Object &ship) { return isGone(ship) || followsOneGone(ship); });
}

/// What the life of a History pattern does; unknown unless it is sure that no boundary cell will ever change that.
/// Nothing if one is seen to.
std::optional<Behaviour> identifyLifeAlone(const Pattern &pattern, Effort effort, const Job &job)
{
    const CellTree boundary = pattern.cells.byState().value(History::boundary);
    Behaviour behaviour = identify(withoutHistory(pattern), effort, job);
    if (boundary.isEmpty())
        return behaviour;
    const bool isKnown = behaviour.type != Type::Unknown;
    // A short look is mostly enough, and costs a hundredth of the whole effort.
    const BigInt enough = 256 + 4 * (behaviour.generation - pattern.generation + behaviour.period);
    Effort brief = effort;
    brief.generations = isKnown && enough < effort.generations ? int(enough.get_si()) : effort.generations;
    std::optional<Pattern> last;
    for (const Effort &one : brief.generations < effort.generations ? QList{brief, effort} : QList{effort}) {
        last = lifeUntouchedByBoundary(pattern, one, job);
        if (!last)
            return std::nullopt;
        if (isKnown && staysClearOf(boundary.bounds(), behaviour, *last, job))
            return behaviour;
    }
    return Behaviour{.generation = isKnown ? last->generation : std::min(behaviour.generation, last->generation)};
}

} // namespace

Behaviour identify(const Pattern &pattern, Effort effort, const Job &job)
{
    if (const auto ofLife = pattern.rule.as<History>() ? identifyLifeAlone(pattern, effort, job) : std::nullopt)
        return *ofLife;
    Pattern last = pattern;
    Behaviour behaviour = search(pattern, effort, last, job);
    Pattern onPlane = pattern;
    onPlane.grid = {};
    if (effort.findsApgcode && behaviour.repeats() && pattern.rule.twoState()
        && (pattern.grid.isPlane() || recurs(onPlane, behaviour)))
        behaviour.apgcode = apgcodeOf(onPlane, behaviour, job);
    if (effort.takesCensus && behaviour.census.isEmpty() && (behaviour.repeats() || behaviour.type == Type::Settles))
        behaviour.census = tallied(objectsOf(withoutHistory(last), job));
    return behaviour;
}

Behaviour identifyWithin(const Pattern &pattern, const BigRect &area, Effort effort, const Job &job)
{
    QList<CellPlanes> views;
    watch(pattern, effort, job, [&](const CellPlanes &cells, int) {
        views.append(cells.within(area));
        return true;
    });
    const int count = int(views.size());
    for (int period = 1; 2 * period < count; ++period) {
        int first = count - period;
        while (first > 0 && views[first - 1] == views[first - 1 + period])
            --first;
        if (first == 0)
            return {period == 1 ? Type::StillLife : Type::Oscillator, period, {}, pattern.generation};
        if (first + period <= count / 2)
            return {Type::Settles, period, {}, pattern.generation + first};
    }
    return {.generation = pattern.generation + std::max(0, count - 1)};
}

std::optional<BigInt> lapOf(const Behaviour &spaceship, const Grid &grid)
{
    BigInt periods = 1;
    for (const auto &[shift, side] : {std::pair{spaceship.shift.x, grid.width}, {spaceship.shift.y, grid.height}}) {
        if (shift != 0 && side == 0)
            return std::nullopt;
        if (shift != 0)
            periods = lcm(periods, big(side / std::gcd(side, shift)));
    }
    return BigInt(periods * spaceship.period);
}

CellPlanes movedOnGrid(const CellPlanes &cells, Point offset, const Grid &grid)
{
    if (!grid.isPlainTorus() || grid.isPlane())
        return cells.translated(big(offset));
    const Point near{wrapped(offset.x, grid.width), wrapped(offset.y, grid.height)};
    CellPlanes moved;
    for (const Point lap : {Point(), {grid.width, 0}, {0, grid.height}, {grid.width, grid.height}})
        moved = moved | cells.translated(big(near - lap)).within(big(grid.area()));
    return moved;
}

} // namespace stonecell::life
