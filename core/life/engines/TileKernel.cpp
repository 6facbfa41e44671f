#include "core/life/engines/TileKernel.h"

#include "core/life/engines/Targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/life/engines/TileKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/life/engines/SquareKernel-inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace stonecell::life::HWY_NAMESPACE {

// A window's rows are a ring, so it can start anywhere. It starts where that leaves the rows of its northern tiles in
// place: at row 0 in phase 0, and at row 16 in phase 1.
using Window = Square<uint32_t>;
using WindowBatch = SquareBatch<uint32_t>;
using Tiles = std::span<const Tile::Neighbours>;

constexpr int overlap = 2 * Tile::margin;
template<int phase>
constexpr int windowStart = phase == 0 ? 0 : Tile::side - overlap;

constexpr Window maskOf(int firstRow, int endRow, uint32_t columns)
{
    Window mask{};
    for (int y = firstRow; y < endRow; ++y)
        mask.words[Window::wordOfRow(y)] = columns;
    return mask;
}

HWY_INLINE Window::V loadRows(const Tile::Rows &rows, size_t vector)
{
    return hn::Load(Window::Tag(), &rows.words[vector * Window::lanes]);
}

/// The rows of two tiles that lie side by side, as far as the window has them.
template<int phase>
HWY_INLINE Window::V joinRows(const Tile::Rows &own, const Tile::Rows &beside, size_t vector)
{
    return hn::Or(hn::ShiftRight<windowStart<phase>>(loadRows(phase == 0 ? own : beside, vector)),
                  hn::ShiftLeft<Tile::side - windowStart<phase>>(loadRows(phase == 0 ? beside : own, vector)));
}

template<int phase>
HWY_NOINLINE void fillWindows(const TilesToVisit &visit, Tiles tiles, WindowBatch &batch)
{
    static constexpr Window northernRows = maskOf(windowStart<phase>, Tile::side, ~0U);
    const size_t planes = visit.rule->planeCount();
    for (size_t plane = 0; plane < planes; ++plane) {
        const Tile::Phases *cells = visit.cells + plane;
        Window *window = batch.plane(int(plane), 0).data();
        for (const Tile::Neighbours &neighbours : tiles) {
            const Tile::Rows &own = cells[neighbours[Tile::Itself] * planes][phase];
            const Tile::Rows &beside = cells[neighbours[Tile::Beside] * planes][phase];
            const Tile::Rows &vertical = cells[neighbours[Tile::AboveOrBelow] * planes][phase];
            const Tile::Rows &diagonal = cells[neighbours[Tile::Diagonal] * planes][phase];
            std::array<Window, 2> pairs;
            for (size_t i = 0; i < Window::vectors; ++i) {
                pairs[phase].store(i, joinRows<phase>(own, beside, i));
                pairs[1 - phase].store(i, joinRows<phase>(vertical, diagonal, i));
            }
            const auto &[north, south] = pairs;
            for (size_t i = 0; i < Window::vectors; ++i)
                window->store(i, gate<0xca>(northernRows.load(i), north.load(i), south.loadBeneath<overlap>(i)));
            ++window;
        }
    }
}

/// Gathers cells that a visit in the phase has written, to tell which tiles read them.
template<int phase>
class Readers
{
public:
    HWY_INLINE Readers() : m_anyRow(hn::Zero(Window::Tag())), m_sideRows(m_anyRow) {}

    HWY_INLINE void add(size_t vector, Window::V rows)
    {
        static constexpr Window sideRows = maskOf(sideStart, sideStart + overlap, ~0U);
        m_anyRow = hn::Or(m_anyRow, rows);
        m_sideRows = hn::Or(m_sideRows, hn::And(rows, sideRows.load(vector)));
    }

    HWY_INLINE TileSet tiles() const
    {
        constexpr uint32_t sideColumns = ((1U << overlap) - 1) << sideStart;
        return TileSet(hasAny(m_anyRow, ~0U) << Tile::Itself | hasAny(m_anyRow, sideColumns) << Tile::Beside
                       | hasAny(m_sideRows, ~0U) << Tile::AboveOrBelow
                       | hasAny(m_sideRows, sideColumns) << Tile::Diagonal);
    }

private:
    static constexpr int sideStart = windowStart<1 - phase>;

    static HWY_INLINE bool hasAny(Window::V rows, uint32_t columns)
    {
        const Window::Tag d;
        return !hn::AllFalse(d, hn::Ne(hn::And(rows, hn::Set(d, columns)), hn::Zero(d)));
    }

    Window::V m_anyRow;
    Window::V m_sideRows;
};

/// Stores the middle of each window, and says whom the changes concern.
template<int phase>
HWY_NOINLINE void storeWindows(const TilesToVisit &visit, Tiles tiles, WindowBatch &batch, TileSet *toWake)
{
    static constexpr Window tile = maskOf(0, Tile::side, (1U << Tile::side) - 1);
    const size_t planes = visit.rule->planeCount();
    Tile::Phases *const cells = visit.cells;
    const int generations = visit.generations;
    for (size_t index = 0; index < tiles.size(); ++index) {
        Readers<phase> readers;
        for (size_t plane = 0; plane < planes; ++plane) {
            const Window &window = batch.plane(int(plane), generations)[index];
            Tile::Rows &rows = cells[tiles[index][Tile::Itself] * planes + plane][1 - phase];
            for (size_t i = 0; i < Window::vectors; ++i) {
                const auto middle = window.loadBeneath<windowStart<phase> + Tile::margin>(i);
                const auto next = hn::And(hn::ShiftRight<Tile::margin>(middle), tile.load(i));
                readers.add(i, hn::Xor(next, loadRows(rows, i)));
                hn::Store(next, Window::Tag(), &rows.words[i * Window::lanes]);
            }
        }
        toWake[index] = readers.tiles();
    }
}

struct TileLoop
{
    template<class Kernels>
    static void run(const Kernels &kernels, const TilesToVisit &visit)
    {
        const auto fill = visit.phase == 0 ? fillWindows<0> : fillWindows<1>;
        const auto store = visit.phase == 0 ? storeWindows<0> : storeWindows<1>;
        const auto batchAt = [&visit](size_t first) {
            const Tiles rest = visit.tiles.subspan(std::min(first, visit.tiles.size()));
            return rest.first(std::min(WindowBatch::capacity, rest.size()));
        };
        WindowBatch batch;
        for (size_t first = 0; first < visit.tiles.size(); first += WindowBatch::capacity) {
            const Tiles tiles = batchAt(first);
            fill(visit, tiles, batch);
            for (const Tile::Neighbours &next : batchAt(first + WindowBatch::capacity)) {
                const auto *bytes =
                    reinterpret_cast<const char *>(visit.cells + next[Tile::Itself] * size_t(visit.rule->planeCount()));
                for (size_t offset = 0; offset < sizeof(Tile::Phases); offset += 64)
                    hwy::Prefetch(bytes + offset);
            }
            batch.run(*visit.rule, kernels, tiles.size(), visit.generations);
            store(visit, tiles, batch, visit.toWake + first);
        }
    }
};

void visitTilesHere(bool isOdd, const TilesToVisit &visit)
{
    runWithKernels<TileLoop>(*visit.rule, isOdd, visit);
}

template<int phase>
TileSet readersIn(const Tile::Rows &rows)
{
    Readers<phase> readers;
    for (size_t i = 0; i < Window::vectors; ++i)
        readers.add(i, loadRows(rows, i));
    return readers.tiles();
}

TileSet readersOfHere(const Tile::Rows &rows, int phase)
{
    return phase == 0 ? readersIn<0>(rows) : readersIn<1>(rows);
}

std::array<quint8, Tile::side> tileRowOrder()
{
    std::array<quint8, Tile::side> order{};
    for (size_t y = 0; y < order.size(); ++y)
        order[y] = Window::wordOfRow(y);
    return order;
}

} // namespace stonecell::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace stonecell::life {

HWY_EXPORT(visitTilesHere);
HWY_EXPORT(readersOfHere);
HWY_EXPORT(tileRowOrder);

std::array<quint8, Tile::side> Tile::rowOrder()
{
    return HWY_DYNAMIC_DISPATCH(tileRowOrder)();
}

TileSet readersOf(const Tile::Rows &rows, int phase)
{
    return HWY_DYNAMIC_DISPATCH(readersOfHere)(rows, phase);
}

void visitTiles(bool isOdd, const TilesToVisit &visit)
{
    HWY_DYNAMIC_DISPATCH(visitTilesHere)(isOdd, visit);
}

} // namespace stonecell::life
#endif
