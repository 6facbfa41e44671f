#include "core/life/Census.h"

#include "core/base/Strings.h"
#include "core/life/Description.h"
#include "core/life/FlatPlanes.h"
#include "core/life/engines/Engine.h"

#include <QHash>

namespace stonecell::life {
namespace {

using Type = Behaviour::Type;

constexpr EngineOptions smallEngine{.kind = EngineKind::Tiles, .threads = 1, .memoryBytes = qint64(1) << 28};
constexpr int mostCells = 300'000;
constexpr int widestGap = 4; ///< between the parts of one object, in ranges

/// Cells with their states.
using Group = QMap<Point, State>;

QString nameOf(const QString &apgcode)
{
    static const QHash<QString, QString> names{{u"xs4_33"_s, u"block"_s},
                                               {u"xs6_696"_s, u"beehive"_s},
                                               {u"xs7_2596"_s, u"loaf"_s},
                                               {u"xs5_253"_s, u"boat"_s},
                                               {u"xs6_356"_s, u"ship"_s},
                                               {u"xs4_252"_s, u"tub"_s},
                                               {u"xs8_6996"_s, u"pond"_s},
                                               {u"xs7_25ac"_s, u"long boat"_s},
                                               {u"xs12_g8o653z11"_s, u"ship-tie"_s},
                                               {u"xs6_25a4"_s, u"barge"_s},
                                               {u"xs14_g88m952z121"_s, u"half-bakery"_s},
                                               {u"xs8_69ic"_s, u"mango"_s},
                                               {u"xs7_178c"_s, u"eater 1"_s},
                                               {u"xs8_25ak8"_s, u"long barge"_s},
                                               {u"xs6_39c"_s, u"aircraft carrier"_s},
                                               {u"xs14_69bqic"_s, u"paperclip"_s},
                                               {u"xs8_35ac"_s, u"long ship"_s},
                                               {u"xs9_31ego"_s, u"integral sign"_s},
                                               {u"xs7_3lo"_s, u"long snake"_s},
                                               {u"xs10_g8o652z01"_s, u"boat-tie"_s},
                                               {u"xs6_bd"_s, u"snake"_s},
                                               {u"xp2_7"_s, u"blinker"_s},
                                               {u"xp2_7e"_s, u"toad"_s},
                                               {u"xp2_318c"_s, u"beacon"_s},
                                               {u"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"_s, u"pulsar"_s},
                                               {u"xp15_4r4z4r4"_s, u"pentadecathlon"_s},
                                               {u"xq4_153"_s, u"glider"_s},
                                               {u"xq4_6frc"_s, u"lightweight spaceship"_s},
                                               {u"xq4_27dee6"_s, u"middleweight spaceship"_s},
                                               {u"xq4_27deee6"_s, u"heavyweight spaceship"_s}};
    return names.value(apgcode);
}

/// The groups in which each cell is within the distance of another. One that crosses the seam of a torus comes whole.
QList<Group> groupsOf(const Group &cells, int distance, const Grid &grid = {})
{
    QHash<Point, State> left;
    for (const auto &[point, state] : cells.asKeyValueRange())
        left.insert(point, state);
    const Point corner = grid.area().topLeft();
    QList<Group> groups;
    for (const auto &[seed, state] : cells.asKeyValueRange()) {
        if (!left.remove(seed))
            continue;
        Group &group = groups.emplaceBack(Group{{seed, state}});
        for (QList<Point> waiting{seed}; !waiting.isEmpty() && !left.isEmpty();) {
            const Rect around = Rect::at(waiting.takeLast(), 1, 1).grownBy(distance);
            for (qint64 i = 0; i < around.width() * around.height(); ++i) {
                const Point near = around.topLeft() + Point{i % around.width(), i / around.width()};
                const Point own{wrapped(near.x - corner.x, grid.width), wrapped(near.y - corner.y, grid.height)};
                if (const State found = left.take(grid.isPlainTorus() ? own + corner : near)) {
                    group.insert(near, found);
                    waiting.append(near);
                }
            }
        }
    }
    return groups;
}

class Splitter
{
public:
    Splitter(const Pattern &pattern, const Job &job)
        : m_pattern{.rule = pattern.rule, .generation = pattern.generation}, m_job(job)
    {}

    /// The cells hang together at this distance.
    QList<Object> split(const Group &cells, int distance);

private:
    Pattern patternOf(const Group &cells) const;
    QList<Object> splitAnew(const Group &cells, int distance);
    bool runApart(const Group &cells, const QList<Group> &parts) const;

    Pattern m_pattern;
    const Job &m_job;
    std::map<std::vector<qint64>, QList<Object>> m_known; ///< by distance and shape
};

Pattern Splitter::patternOf(const Group &cells) const
{
    FlatPlanes flat;
    for (const auto &[point, state] : cells.asKeyValueRange())
        flat.addRun(point, 1, state);
    return m_pattern.with(flat.trees(), m_pattern.generation);
}

QList<Object> Splitter::split(const Group &cells, int distance)
{
    const Point first = cells.firstKey();
    Group own;
    std::vector<qint64> shape{distance};
    for (const auto &[point, state] : cells.asKeyValueRange()) {
        own.insert(point - first, state);
        shape.insert(shape.end(), {point.x - first.x, point.y - first.y, state});
    }
    if (!m_known.contains(shape))
        m_known[shape] = splitAnew(own, distance);
    QList<Object> objects = m_known[shape];
    for (Object &object : objects)
        object.bounds = object.bounds.translated(first);
    return objects;
}

QList<Object> Splitter::splitAnew(const Group &cells, int distance)
{
    const int range = m_pattern.rule.range();
    for (int closer = distance - range; closer > 0 && !m_job.isCancelled(); closer -= range) {
        const QList<Group> parts = groupsOf(cells, closer);
        if (parts.size() == 1)
            continue;
        QList<Object> objects;
        for (const Group &part : parts)
            objects += split(part, closer);
        if (std::ranges::all_of(objects, &Behaviour::repeats, &Object::behaviour) && runApart(cells, parts))
            return objects;
        break;
    }
    const Pattern whole = patternOf(cells);
    const Behaviour behaviour = identify(whole, {.generations = 250, .leaves = 20'000}, m_job);
    return {{toNear(whole.cells.bounds()).value_or(Rect()), cells.size(), behaviour,
             whole.rule == Rule() ? nameOf(behaviour.apgcode) : QString()}};
}

bool Splitter::runApart(const Group &cells, const QList<Group> &parts) const
{
    const auto later = [this](const Group &some) {
        return evolve(patternOf(some), 31, smallEngine).value_or(Pattern()).cells;
    };
    CellPlanes together;
    for (const Group &part : parts)
        together = together | later(part);
    return together == later(cells);
}

/// Whether their bounds will ever be close, as each goes its way.
bool mayMeet(const Object &one, const Object &other, int range)
{
    const double margin = (one.behaviour.period + other.behaviour.period > 8 ? 8 : 3) * range;
    double from = 0;
    double until = std::numeric_limits<double>::infinity();
    for (const auto &[low, high, along] :
         {std::tuple{&Rect::left, &Rect::right, &Point::x}, {&Rect::top, &Rect::bottom, &Point::y}}) {
        const double speed = double(one.behaviour.shift.*along) / one.behaviour.period
                             - double(other.behaviour.shift.*along) / other.behaviour.period;
        const double reaches = double(other.bounds.*low - one.bounds.*high) - margin;
        const double passes = double(other.bounds.*high - one.bounds.*low) + margin;
        if (speed == 0 && (reaches > 0 || passes < 0))
            return false;
        if (speed != 0) {
            from = std::max(from, std::min(reaches / speed, passes / speed));
            until = std::min(until, std::max(reaches / speed, passes / speed));
        }
    }
    return from <= until && std::isfinite(until); // Those that keep their distance were apart when they were split.
}

bool isShip(const Object &object)
{
    return object.behaviour.type == Type::Spaceship;
}

/// Whether all repeat, and no spaceship among them can ever touch another object.
bool areAtPeace(const QList<Object> &objects, int range)
{
    return std::ranges::all_of(objects, &Behaviour::repeats, &Object::behaviour)
           && std::ranges::none_of(objects, [&](const Object &ship) {
                  return isShip(ship) && std::ranges::any_of(objects, [&](const Object &other) {
                             return mayMeet(ship, other, range);
                         });
              });
}

/// In the later part of a run, the population changes by `growth` in every period.
struct Rhythm
{
    int period = 0;
    qint64 growth = 0;
    int start = 0;
};

std::optional<Rhythm> rhythmOf(std::span<const qint64> populations)
{
    const int last = int(populations.size()) - 1;
    for (int period = 1; period <= last / 6; ++period) {
        const qint64 growth = populations[last] - populations[last - period];
        int start = last - period;
        while (start > 0 && populations[start - 1 + period] - populations[start - 1] == growth)
            --start;
        if (last - start >= std::max(3 * period, last / 4))
            return Rhythm{period, growth, start};
    }
    return std::nullopt;
}

/// A period later, a gun and its stream are all there again, with more spaceships at the far end.
std::optional<Behaviour> asGun(const Pattern &now, int beat, const Job &job)
{
    constexpr int mostBeats = 12;
    Result<Pattern> later = now;
    for (int period = beat; period <= mostBeats * beat; period += beat) {
        if (later = evolve(*later, beat, smallEngine, job); !later)
            break;
        if ((later->cells & now.cells.occupied()) != now.cells)
            continue;
        const QList<Object> added = objectsOf(later->with(later->cells - now.cells.occupied(), later->generation), job);
        if (!added.isEmpty() && std::ranges::all_of(added, isShip) && areAtPeace(added, now.rule.range()))
            return Behaviour{.type = Type::Gun, .period = period, .departing = tallied(added)};
    }
    return std::nullopt;
}

} // namespace

QList<Object> objectsOf(const Pattern &pattern, const Job &job)
{
    const int distance = widestGap * pattern.rule.range();
    const bool isModest = pattern.cells.population() * pattern.rule.range() * pattern.rule.range() <= mostCells;
    const std::optional<FlatPlanes> flat = isModest ? FlatPlanes::of(pattern.cells) : std::nullopt;
    if (!flat)
        return {};
    Group cells;
    flat->forEachRun([&cells](Point start, qint64 length, State state) {
        for (qint64 x = 0; x < length; ++x)
            cells.insert(cells.cend(), start + Point{x, 0}, state);
    });
    Splitter splitter(pattern, job);
    QList<Object> objects;
    for (const Group &group : groupsOf(cells, distance, pattern.grid))
        objects += splitter.split(group, distance);
    return job.isCancelled() ? QList<Object>() : objects;
}

QList<Tally> tallied(const QList<Object> &objects)
{
    QMap<QString, Tally> byKind;
    for (const auto &[bounds, population, behaviour, name] : objects) {
        const QString does =
            behaviour.repeats() ? inWords(behaviour).section(u',', 0, 0).toLower() : Tr::tr("other object");
        const QString words =
            behaviour.type == Type::StillLife ? Tr::tr("%1 of %2 cells").arg(does).arg(population) : does;
        Tally &tally = byKind[behaviour.apgcode + words];
        tally = {name.isEmpty() ? words : name, behaviour.apgcode, tally.count + 1};
    }
    QList<Tally> tallies = byKind.values();
    std::ranges::stable_sort(tallies, std::greater(), &Tally::count);
    return tallies;
}

std::optional<Behaviour> behaviourApartFromShips(const Pattern &now, std::span<const qint64> populations,
                                                 const Job &job)
{
    const std::optional<Rhythm> rhythm = rhythmOf(populations);
    if (!rhythm || rhythm->growth < 0)
        return std::nullopt;
    const BigInt start = now.generation - big(std::ssize(populations) - 1 - rhythm->start);
    if (rhythm->growth > 0) {
        std::optional<Behaviour> gun = asGun(now, rhythm->period, job);
        if (gun)
            gun->generation = start;
        return gun;
    }
    QList<Object> objects = objectsOf(now, job);
    if (std::ranges::none_of(objects, isShip) || !areAtPeace(objects, now.rule.range()))
        return std::nullopt;
    Behaviour settled{.type = Type::Settles, .period = 1, .generation = start, .census = tallied(objects)};
    const Behaviour &first = objects.first().behaviour;
    if (std::ranges::all_of(objects, [&](const Object &one) {
            return one.behaviour.shift.x * first.period == first.shift.x * one.behaviour.period
                   && one.behaviour.shift.y * first.period == first.shift.y * one.behaviour.period;
        }))
        return std::nullopt; // A fleet repeats as a whole.
    for (const Object &object : std::as_const(objects))
        settled.period =
            isShip(object) ? settled.period
                           : int(std::min<qint64>(std::lcm<qint64>(settled.period, object.behaviour.period), 1 << 30));
    objects.removeIf(std::not_fn(isShip));
    settled.departing = tallied(objects);
    return settled;
}

} // namespace stonecell::life
