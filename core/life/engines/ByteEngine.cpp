#include "core/life/engines/ByteEngine.h"

#include "core/base/Strings.h"
#include "core/life/FlatPlanes.h"
#include "core/life/engines/Recurrence.h"

#include <bit>
#include <cstring>

namespace stonecell::life {

void ByteEngine::forEachImage(const Rect &area, const auto &visit) const
{
    const auto lap = [wraps = m_grid.isPlainTorus()](qint64 distance, qint64 side) {
        return wraps && side > 0 ? floorDivide(distance, side) : 0;
    };
    for (qint64 y = lap(area.top - m_area.top, m_grid.height); y <= lap(area.bottom - 1 - m_area.top, m_grid.height);
         ++y) {
        for (qint64 x = lap(area.left - m_area.left, m_grid.width);
             x <= lap(area.right - 1 - m_area.left, m_grid.width); ++x) {
            const Point offset{x * m_grid.width, y * m_grid.height};
            if (const Rect part = area.translated(-offset) & m_area; !part.isEmpty())
                visit(part, offset);
        }
    }
}

void ByteEngine::forEachPlace(const Rect &area, const auto &visit) const
{
    const int bits = std::countr_zero(unsigned(m_side));
    for (qint64 y = area.top >> bits; y <= (area.bottom - 1) >> bits; ++y) {
        for (qint64 x = area.left >> bits; x <= (area.right - 1) >> bits; ++x)
            visit(Point{x, y});
    }
}

void ByteEngine::forEachRimCell(const Rect &area, const auto &visit) const
{
    if (m_grid.isPlainTorus() || m_grid.shape == Grid::Shape::Plane || m_area.contains(area))
        return;
    for (qint64 y = area.top; y < area.bottom; ++y) {
        const bool isAllRim = y < m_area.top || y >= m_area.bottom;
        for (qint64 x = area.left; x < area.right; x += isAllRim ? 1 : area.width() - 1) {
            if (!m_area.contains(Point{x, y}))
                visit(Point{x, y}, *m_grid.seenAt({x, y}));
        }
    }
}

Result<EnginePtr> ByteEngine::make(const Pattern &pattern, const EngineOptions &options)
{
    const std::optional<FlatPlanes> cells = FlatPlanes::of(pattern.cells);
    if (!cells)
        return failure(Tr::tr("the pattern is too large or too far out for this rule's engine"));
    auto engine = std::make_unique<ByteEngine>(pattern, options);
    if (const auto *larger = pattern.rule.as<LargerThanLife>(); larger && larger->fillsEmptySpace()) {
        if (2 * double(engine->m_area.width()) * double(engine->m_area.height()) > double(options.memoryBytes))
            return outOfMemory(options);
        engine->makeStale(engine->m_area);
    }
    bool fits = true;
    cells->forEachRun([&](Point start, qint64 length, State state) {
        const Rect run = Rect::at(start, length, 1);
        engine->forEachPlace(run, [&](Point place) {
            if (fits = fits && engine->bytesUsed() <= options.memoryBytes; !fits)
                return;
            Patch &patch = engine->patchAt(place);
            const Rect part = run & patch.area;
            std::fill_n(patch.at(part.topLeft()), part.width(), state);
            patch.changed = patch.changed | part;
        });
    });
    if (!fits)
        return outOfMemory(options);
    std::vector<Rect> occupied;
    for (const auto &[place, patch] : engine->m_patches)
        occupied.push_back(patch.changed);
    for (const Rect &area : occupied)
        engine->noteChange(area);
    return engine;
}

ByteEngine::ByteEngine(const Pattern &pattern, const EngineOptions &options)
    : TeamEngine(pattern, options.threads),
      m_grid(pattern.grid),
      m_area(m_grid.area()),
      m_range(pattern.rule.range()),
      m_side(std::max(Cells::blockSide, int(std::bit_ceil(4U * m_range)))),
      m_options(options)
{
    const auto *larger = pattern.rule.as<LargerThanLife>();
    m_workers.assign(m_team.size(), larger ? Worker{RangeKernel(*larger)} : Worker{Transitions(pattern.rule)});
}

/// A stale patch has its results too, in a window that may be twice as large.
qint64 ByteEngine::bytesUsed() const
{
    return qint64(m_patches.size() + 2 * m_stale.size()) * m_side * m_side;
}

Result<void> ByteEngine::advanceTogether(const BigInt &generations, const Job &job)
{
    constexpr int generationsBetweenLooks = 1 << 12;
    const BigInt end = m_generation + generations;
    Recurrence recurrence;
    for (int sinceLook = 1; m_generation < end && !job.isCancelled(); ++sinceLook) {
        if (m_stale.empty()) {
            m_generation = end;
            break;
        }
        if (m_patches.size() > m_sweepAt || bytesUsed() > m_options.memoryBytes)
            sweep();
        if (bytesUsed() > m_options.memoryBytes)
            return outOfMemory(m_options);
        step();
        ++m_generation;
        if (sinceLook == generationsBetweenLooks) {
            sinceLook = 0;
            m_generation += recurrence.skippable(cells(), m_generation, end - m_generation);
        }
    }
    return {};
}

void ByteEngine::step()
{
    constexpr qint64 fewestCellsEach = 1 << 15;
    qint64 work = 0;
    for (const Patch *patch : m_stale)
        work += patch->stale.width() * patch->stale.height();
    const int members =
        int(std::clamp<qint64>(std::min<qint64>(work / fewestCellsEach, std::ssize(m_stale)), 1, m_team.size()));
    // All read the old generation before any writes the new.
    m_team.run(members, [&](int member) { stepShare(member, members); });
    m_team.run(members, [&](int member) {
        for (size_t i = member; i < m_stale.size(); i += members)
            commit(*m_stale[i]);
    });
    for (const Patch *patch : std::exchange(m_stale, {}))
        noteChange(patch->changed);
}

void ByteEngine::stepShare(int member, int members)
{
    Worker &worker = m_workers[member];
    const auto sizeOfResults = [this](const Patch &patch) {
        return size_t(patch.stale.height() * (patch.stale.width() + 2 * m_range));
    };
    size_t size = 0;
    for (size_t i = member; i < m_stale.size(); i += members)
        size += sizeOfResults(*m_stale[i]);
    worker.results.resize(std::max(size, worker.results.size()));

    State *results = worker.results.data();
    for (size_t i = member; i < m_stale.size(); i += members) {
        Patch &patch = *m_stale[i];
        const Rect area = patch.stale.grownBy(m_range);
        fillWindow(area, worker.window);
        std::visit([&](auto &rule) { rule.step(worker.window.data(), int(area.width()), int(area.height()), results); },
                   worker.rule);
        patch.next = std::exchange(results, results + sizeOfResults(patch));
    }
}

void ByteEngine::fillWindow(const Rect &area, std::vector<State> &window)
{
    window.assign(area.width() * area.height() + 1, 0);
    const auto copy = [&](const Rect &source, Point offset) {
        forEachPlace(source, [&](Point place) {
            const auto found = m_patches.find(place);
            if (found == m_patches.end())
                return;
            const Rect part = source & found->second.area;
            const Point corner = part.topLeft() + offset - area.topLeft();
            const State *from = found->second.at(part.topLeft());
            State *to = &window[corner.y * area.width() + corner.x];
            for (qint64 y = 0; y < part.height(); ++y)
                std::memcpy(to + y * area.width(), from + y * m_side, part.width());
        });
    };
    forEachImage(area, copy);
    forEachRimCell(area, [&](Point outside, Point seen) { copy(Rect::at(seen, 1, 1), outside - seen); });
}

/// Takes the results in, and finds where they differ.
void ByteEngine::commit(Patch &patch) const
{
    const Rect area = std::exchange(patch.stale, {});
    const qint64 width = area.width();
    Rect changed{width, area.bottom, 0, area.top}; // Its columns are counted from the area's left.
    for (qint64 y = area.top; y < area.bottom; ++y) {
        State *own = patch.at({area.left, y});
        const State *next = patch.next + (y - area.top) * (width + 2 * m_range);
        if (std::memcmp(own, next, width) == 0)
            continue;
        changed.left = std::mismatch(own, own + changed.left, next).first - own;
        qint64 right = width;
        while (right > changed.right && own[right - 1] == next[right - 1])
            --right;
        changed = {changed.left, std::min(changed.top, y), right, y + 1};
        std::memcpy(own, next, width);
    }
    patch.changed = changed.translated({area.left, 0});
}

void ByteEngine::noteChange(const Rect &area)
{
    if (area.isEmpty())
        return;
    const Rect reach = area.grownBy(m_range);
    makeStale(reach);
    // Seeing is mutual, though at a corner only nearly so.
    forEachRimCell(reach, [this](Point, Point seen) { makeStale(Rect::at(seen, 1, 1).grownBy(1)); });
}

void ByteEngine::makeStale(const Rect &area)
{
    forEachImage(area, [this](const Rect &part, Point) {
        forEachPlace(part, [&](Point place) {
            Patch &patch = patchAt(place);
            if (patch.stale.isEmpty())
                m_stale.push_back(&patch);
            patch.stale = patch.stale | (part & patch.area);
        });
    });
}

ByteEngine::Patch &ByteEngine::patchAt(Point place)
{
    Patch &patch = m_patches[place];
    if (patch.cells.empty())
        patch = {Rect::at({place.x * m_side, place.y * m_side}, m_side, m_side),
                 std::vector<State>(size_t(m_side) * m_side)};
    return patch;
}

void ByteEngine::sweep()
{
    const std::vector<State> empty(size_t(m_side) * m_side);
    std::erase_if(m_patches,
                  [&empty](const auto &entry) { return entry.second.stale.isEmpty() && entry.second.cells == empty; });
    m_sweepAt = m_patches.size() * 3 / 2 + 16;
}

CellPlanes ByteEngine::cells() const
{
    FlatPlanes flat;
    for (const auto &[place, patch] : m_patches) {
        for (qint64 y = 0; y < m_side; y += Cells::blockSide) {
            for (qint64 x = 0; x < m_side; x += Cells::blockSide)
                flat.addBlock(patch.area.topLeft() + Point{x, y}, &patch.cells[y * m_side + x], m_side);
        }
    }
    return flat.trees();
}

} // namespace stonecell::life
