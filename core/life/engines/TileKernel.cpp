#include "core/life/engines/TileKernel.h"

#include "core/life/engines/Targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/TileKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/RuleKernel-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

using Lanes = hn::ScalableTag<uint32_t>;
using Pair = hn::CappedTag<uint32_t, 2>;

constexpr size_t tileLanes = Tile::side / 4;
constexpr size_t windowLanes = 8;
constexpr size_t batchSize = 16;
constexpr size_t slack = 16; ///< a whole vector of any size, before and after

/// The 32 by 32 windows of a batch of tiles, stacked into one tall strip whose rows are grouped like a tile's.
/// What leaks from one window into the next spoils only rows that are thrown away.
struct alignas(64) Strip
{
    uint32_t *group(size_t index, size_t window = 0) { return words[index].data() + slack + window * windowLanes; }

    std::array<std::array<uint32_t, batchSize * windowLanes + 2 * slack>, 4> words{};
};

/// Joins the rows of two tiles that lie side by side into rows of a window.
template<int phase, size_t count>
HWY_INLINE void joinRows(const uint32_t *west, const uint32_t *east, uint32_t *window)
{
    constexpr int skipped = phase == 0 ? 0 : Tile::side - 2 * Tile::margin;
    const Pair d;
    for (size_t i = 0; i < count; i += hn::Lanes(d)) {
        hn::StoreU(hn::Or(hn::ShiftRight<skipped>(hn::LoadU(d, west + i)),
                          hn::ShiftLeft<Tile::side - skipped>(hn::LoadU(d, east + i))),
                   d, window + i);
    }
}

/// `rowsOf` gives the cells of a tile in one plane.
template<int phase>
HWY_INLINE void fillWindow(const Tile *tiles, TileId id, const auto &rowsOf, Strip &strip, size_t window)
{
    const std::array<TileId, 3> &neighbours = tiles[id].neighbours[phase];
    const Tile::Rows &own = rowsOf(id);
    const Tile::Rows &beside = rowsOf(neighbours[Tile::Beside]);
    const Tile::Rows &vertical = rowsOf(neighbours[Tile::AboveOrBelow]);
    const Tile::Rows &diagonal = rowsOf(neighbours[Tile::Diagonal]);
    for (size_t group = 0; group < 4; ++group) {
        uint32_t *rows = strip.group(group, window);
        if constexpr (phase == 0) {
            joinRows<phase, tileLanes>(own[group].data(), beside[group].data(), rows);
            joinRows<phase, 2>(vertical[group].data(), diagonal[group].data(), rows + tileLanes);
        } else {
            joinRows<phase, 2>(&diagonal[group][tileLanes - 2], &vertical[group][tileLanes - 2], rows);
            joinRows<phase, tileLanes>(beside[group].data(), own[group].data(), rows + 2);
        }
    }
}

/// From the columns that are set in any row, and in any row along the side that neighbours read.
HWY_INLINE TileSet readersOfColumns(uint32_t anyRow, uint32_t sideRows, int phase)
{
    const uint32_t sideColumns = phase == 0 ? 0xff0000 : 0xff;
    return TileSet((anyRow != 0) * tileItself | ((anyRow & sideColumns) != 0) << Tile::Beside
                   | (sideRows != 0) << Tile::AboveOrBelow | ((sideRows & sideColumns) != 0) << Tile::Diagonal);
}

/// Stores the middle of a window, and says whom the changes concern.
template<int phase>
HWY_INLINE TileSet storeWindow(Strip &strip, size_t window, Tile::Rows &rows)
{
    const Pair d;
    std::array<uint32_t, tileLanes> changes{};
    for (size_t i = 0; i < tileLanes; i += hn::Lanes(d)) {
        auto changed = hn::Zero(d);
        for (size_t group = 0; group < 4; ++group) {
            const auto middle = hn::ShiftRight<Tile::margin>(hn::LoadU(d, strip.group(group, window) + 1 + i));
            const auto next = hn::And(middle, hn::Set(d, (1U << Tile::side) - 1));
            changed = hn::Or(changed, hn::Xor(next, hn::LoadU(d, &rows[group][i])));
            hn::StoreU(next, d, &rows[group][i]);
        }
        hn::StoreU(changed, d, &changes[i]);
    }
    const uint32_t top = changes[0] | changes[1];
    const uint32_t bottom = changes[4] | changes[5];
    return readersOfColumns(top | changes[2] | changes[3] | bottom, phase == 0 ? bottom : top, phase);
}

HWY_INLINE LineSums<Lanes> sumRows(const uint32_t *rows)
{
    const auto middle = hn::LoadU(Lanes(), rows);
    return sumLine(Lanes(), hn::Add(middle, middle), middle, hn::ShiftRight<1>(middle));
}

template<class Kernel>
HWY_INLINE void stepStrip(const Kernel &kernel, Strip &from, Strip &to, size_t windows)
{
    const Lanes d;
    for (size_t i = 0; i < windows * windowLanes; i += hn::Lanes(d)) {
        const LineSums<Lanes> before = sumRows(from.group(3) + i - 1);
        const LineSums<Lanes> first = sumRows(from.group(0) + i);
        const LineSums<Lanes> second = sumRows(from.group(1) + i);
        hn::Store(kernel.next(d, before, first, second), d, to.group(0) + i);
        const LineSums<Lanes> third = sumRows(from.group(2) + i);
        hn::Store(kernel.next(d, first, second, third), d, to.group(1) + i);
        const LineSums<Lanes> fourth = sumRows(from.group(3) + i);
        hn::Store(kernel.next(d, second, third, fourth), d, to.group(2) + i);
        hn::Store(kernel.next(d, third, fourth, sumRows(from.group(0) + i + 1)), d, to.group(3) + i);
    }
}

/// The planes after the first, for a batch of tiles. They have no neighbours, and so are stepped where they lie.
template<int phase>
class FurtherStrips
{
public:
    explicit FurtherStrips(const TilesToVisit &visit) : m_visit(visit), m_strips(visit.rule->planeCount() - 1) {}

    bool isEmpty() const { return m_strips.empty(); }

    HWY_NOINLINE void fill(size_t first, size_t count)
    {
        for (size_t plane = 0; plane < m_strips.size(); ++plane) {
            const auto rowsOf = [&](TileId id) -> const Tile::Rows & { return phasesOf(id, plane)[phase]; };
            for (size_t i = 0; i < count; ++i)
                fillWindow<phase>(m_visit.tiles, m_visit.ids[first + i], rowsOf, m_strips[plane], i);
        }
    }

    void step(Strip &before, Strip &after, size_t count)
    {
        constexpr size_t stride = sizeof(Strip) / sizeof(uint32_t);
        for (size_t group = 0; group < 4; ++group) {
            uint32_t *further = m_strips.front().group(group);
            stepFurtherPlanes<uint32_t>(*m_visit.rule, {before.group(group), after.group(group), further, stride,
                                                        further, stride, (count + 1) / 2 * 2 * windowLanes});
        }
    }

    HWY_NOINLINE void store(size_t first, size_t count)
    {
        for (size_t plane = 0; plane < m_strips.size(); ++plane) {
            for (size_t i = 0; i < count; ++i)
                m_visit.toWake[first + i] |=
                    storeWindow<phase>(m_strips[plane], i, phasesOf(m_visit.ids[first + i], plane)[1 - phase]);
        }
    }

private:
    Tile::Phases &phasesOf(TileId id, size_t plane) const { return m_visit.further[id * m_strips.size() + plane]; }

    const TilesToVisit &m_visit;
    std::vector<Strip> m_strips;
};

template<int phase>
struct TileLoop
{
    template<class Kernels>
    static void run(const Kernels &kernels, const TilesToVisit &visit)
    {
        std::array<Strip, 2> strips;
        FurtherStrips<phase> further(visit);
        const auto rowsOf = [tiles = visit.tiles](TileId id) -> const Tile::Rows & { return tiles[id].cells[phase]; };
        for (size_t first = 0; first < visit.ids.size(); first += batchSize) {
            const size_t count = std::min(batchSize, visit.ids.size() - first);
            for (size_t i = 0; i < count; ++i)
                fillWindow<phase>(visit.tiles, visit.ids[first + i], rowsOf, strips[0], i);
            further.fill(first, count);
            for (const TileId id :
                 visit.ids.subspan(first + count).first(std::min(batchSize, visit.ids.size() - first - count))) {
                for (size_t offset = 0; offset < sizeof(Tile); offset += 64)
                    hwy::Prefetch(reinterpret_cast<const char *>(visit.tiles + id) + offset);
            }
            for (int step = 0; step < visit.generations; ++step) {
                stepStrip(kernels[step % 2], strips[step % 2], strips[1 - step % 2], count);
                if (!further.isEmpty())
                    further.step(strips[step % 2], strips[1 - step % 2], count);
            }
            for (size_t i = 0; i < count; ++i) {
                Tile &tile = visit.tiles[visit.ids[first + i]];
                visit.toWake[first + i] = storeWindow<phase>(strips[visit.generations % 2], i, tile.cells[1 - phase]);
            }
            further.store(first, count);
        }
    }
};

void visitTilesHere(const CompiledRule &rule, bool isOdd, const TilesToVisit &visit)
{
    if (visit.phase == 0)
        runWithKernels<TileLoop<0>>(rule, isOdd, visit);
    else
        runWithKernels<TileLoop<1>>(rule, isOdd, visit);
}

TileSet readersOfHere(const Tile::Rows &rows, int phase)
{
    uint32_t anyRow = 0;
    uint32_t sideRows = 0;
    for (int y = 0; y < Tile::side; ++y) {
        anyRow |= Tile::row(rows, y);
        if ((phase == 0 ? Tile::side - 1 - y : y) < 2 * Tile::margin)
            sideRows |= Tile::row(rows, y);
    }
    return readersOfColumns(anyRow, sideRows, phase);
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(visitTilesHere);
HWY_EXPORT(readersOfHere);

TileSet readersOf(const Tile::Rows &rows, int phase)
{
    return HWY_DYNAMIC_DISPATCH(readersOfHere)(rows, phase);
}

void visitTiles(const CompiledRule &rule, bool isOdd, const TilesToVisit &visit)
{
    HWY_DYNAMIC_DISPATCH(visitTilesHere)(rule, isOdd, visit);
}

} // namespace stonecell::life
#endif
