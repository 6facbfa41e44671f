#include "core/life/engines/DenseEngine.h"

#include "core/life/engines/Recurrence.h"

#include <bit>
#include <mutex>

namespace stonecell::life {
namespace {

using Square = std::array<quint64, 64>;

/// For a thread to load or to read out.
constexpr size_t rowsInRange = 8 * Cells::blockSide;

/// Bit x of word y becomes bit y of word x, by swapping ever smaller off-diagonal squares.
void transpose(Square &square)
{
    quint64 mask = firstCells(32);
#pragma GCC unroll 6
    for (int size = 32; size > 0; size /= 2, mask ^= mask << size) {
        for (int block = 0; block < 64; block += 2 * size) {
            for (int y = block; y < block + size; ++y) {
                const quint64 difference = (square[y] >> size ^ square[y + size]) & mask;
                square[y] ^= difference << size;
                square[y + size] ^= difference;
            }
        }
    }
}

/// Room for a row with its cells in their natural order, and for reading 64 cells from anywhere in it.
std::vector<quint64> plainRow(const RowLayout &layout)
{
    return std::vector<quint64>(layout.words + 2);
}

/// A stored row is the transpose of the plain one cut into 64 pieces, so both directions go by 64 by 64 squares.
void interleave(const std::vector<quint64> &plain, qint64 words, quint64 *row)
{
    for (qint64 first = 0; first < words; first += 64) {
        Square square;
        for (int bit = 0; bit < 64; ++bit) {
            const qint64 x = bit * words + first;
            square[bit] = plain[x / 64] >> x % 64 | plain[x / 64 + 1] << 1 << (63 - x % 64);
        }
        transpose(square);
        std::copy_n(square.begin(), std::min<qint64>(64, words - first), row + first);
    }
}

void deinterleave(const quint64 *row, qint64 words, std::vector<quint64> &plain)
{
    std::ranges::fill(plain, 0);
    for (qint64 first = 0; first < words; first += 64) {
        Square square{};
        std::copy_n(row + first, std::min<qint64>(64, words - first), square.begin());
        transpose(square);
        for (int bit = 0; bit < 64; ++bit) {
            const qint64 x = bit * words + first;
            plain[x / 64] |= square[bit] << x % 64;
            plain[x / 64 + 1] |= square[bit] >> 1 >> (63 - x % 64);
        }
    }
}

int usefulThreads(const Rect &area, int threads)
{
    constexpr qint64 fewestCellsEach = 1 << 17;
    constexpr qint64 fewestRowsEach = 32;
    const qint64 useful = std::min(area.width() * area.height() / fewestCellsEach, area.height() / fewestRowsEach);
    return int(std::clamp<qint64>(useful, 1, threads));
}

/// As tall as fits the second-level cache, and such that every thread gets as many bands.
qint64 bandHeight(const RowLayout &layout, qint64 height, int threads)
{
    constexpr qint64 bandWords = 1 << 14;
    const qint64 tallest = std::max<qint64>(bandWords / layout.stride, 32);
    const qint64 bands = (height + tallest * threads - 1) / (tallest * threads) * threads;
    return (height + bands - 1) / bands;
}

} // namespace

DenseEngine::Rows::Rows(const RowLayout &layout, qint64 count, int planes)
    : m_stride(layout.stride), m_planeStride(count * m_stride), m_lead(layout.stride - layout.words)
{
    const size_t bytes = (m_lead + planes * m_planeStride) * sizeof(quint64);
    m_words = std::make_unique<Reservation>(bytes);
    if (!m_words->commit(bytes))
        qBadAlloc();
}

Result<EnginePtr> DenseEngine::make(const Pattern &pattern, const EngineOptions &options)
{
    const CompiledRule rule(pattern);
    if (bytesNeeded(pattern.grid, rule.planeCount()) > double(options.memoryBytes))
        return outOfMemory(options);
    auto engine = std::make_unique<DenseEngine>(pattern, options.threads);
    const CellPlanes planes = rule.encoded(pattern.cells);
    for (int plane = 0; plane < planes.planeCount(); ++plane) {
        if (!engine->load(planes.plane(plane), plane))
            return outOfMemory(options);
    }
    return engine;
}

DenseEngine::DenseEngine(const Pattern &pattern, int threads)
    : TeamEngine(pattern, usefulThreads(pattern.grid.area(), threads)),
      m_rule(pattern),
      m_grid(pattern.grid),
      m_area(m_grid.area().grownBy(m_grid.isPlainTorus() ? 0 : 1)),
      m_layout(m_area.width()),
      m_bandHeight(bandHeight(m_layout, m_area.height(), m_team.size())),
      // The extra rows then cost a twentieth.
      m_passDepth(m_grid.isPlainTorus() ? int(std::clamp<qint64>(m_bandHeight / 20, 1, 24)) : 1),
      m_current(m_layout, m_area.height(), m_rule.planeCount()),
      m_next(m_layout, m_area.height(), m_rule.planeCount())
{
    const qint64 workspaceRows = m_bandHeight + 2 * m_passDepth;
    for (int member = 0; member < m_team.size(); ++member)
        m_workspaces.push_back(
            {Rows(m_layout, workspaceRows, m_rule.planeCount()), Rows(m_layout, workspaceRows, m_rule.planeCount())});
    if (!m_grid.isPlainTorus())
        planRim();
}

/// False if there are too many cells. Each thread flattens only the rows that it has in hand.
bool DenseEngine::load(const CellTree &tree, int plane)
{
    if (tree.leafCount() > CellTree::mostLeavesToFlatten)
        return false;
    return m_team.runRanges(m_area.height(), rowsInRange, {}, [&](size_t first, size_t end) {
        const Rect band{m_area.left, m_area.top + qint64(first), m_area.right, m_area.top + qint64(end)};
        const Cells cells = tree.within(big(band)).flattened().value();
        std::vector<quint64> plain = plainRow(m_layout);
        for (qint64 y = band.top; y < band.bottom && !cells.isEmpty(); ++y) {
            quint64 *row = m_current[y - m_area.top] + plane * m_current.planeStride();
            cells.readRow({m_area.left, y}, plain);
            interleave(plain, m_layout.words, row);
            m_layout.refreshGhosts(row);
        }
    });
}

double DenseEngine::bytesNeeded(const Grid &grid, int planes)
{
    const double rim = grid.isPlainTorus() ? 0 : 2.0 * sizeof(RimCell) * double(grid.width + grid.height);
    return rim + 2.0 * planes * sizeof(quint64) * double(RowLayout(grid.width + 2).stride) * double(grid.height + 2);
}

/// This engine pays for every cell of the grid, but many times less than tiles pay for an occupied one.
bool DenseEngine::suits(const Pattern &pattern, const EngineOptions &options)
{
    constexpr double alwaysCheap = 4 << 20;
    constexpr double advantage = 400;
    const double worthwhile = std::max(alwaysCheap, advantage * pattern.cells.leafCount() * sizeof(Quad::Rows));
    return options.kind == EngineKind::Automatic
           && bytesNeeded(pattern.grid, CompiledRule(pattern).planeCount())
                  <= std::min(worthwhile, double(options.memoryBytes));
}

void DenseEngine::planRim()
{
    const auto wordOf = [this](Point cell) {
        return (cell.y - m_area.top) * m_layout.stride + (cell.x - m_area.left) % m_layout.words;
    };
    const auto bitOf = [this](Point cell) { return quint8((cell.x - m_area.left) / m_layout.words); };
    for (qint64 y = m_area.top; y < m_area.bottom; ++y) {
        const bool isAllRim = y == m_area.top || y == m_area.bottom - 1;
        for (qint64 x = m_area.left; x < m_area.right; x += isAllRim ? 1 : m_area.width() - 1) {
            const std::optional<Point> seen = m_grid.seenAt({x, y});
            const Point source = seen.value_or(Point{x, y});
            m_rim.push_back({wordOf({x, y}), wordOf(source), bitOf({x, y}), bitOf(source), seen.has_value()});
        }
    }
}

void DenseEngine::fillRim()
{
    quint64 *words = m_current[0];
    for (const RimCell &cell : m_rim) {
        const quint64 state = words[cell.sourceWord] >> cell.sourceBit & quint64(cell.hasSource);
        words[cell.word] = (words[cell.word] & ~(quint64(1) << cell.bit)) | state << cell.bit;
    }
    for (qint64 y = 0; y < m_area.height(); ++y)
        m_layout.refreshGhosts(m_current[y]);
}

Result<void> DenseEngine::advanceTogether(const BigInt &generations, const Job &job)
{
    // Reading out the cells costs as much as a hundred generations, and their fingerprint as much as two.
    constexpr int generationsBetweenKept = 1 << 12;
    constexpr int generationsBetweenLooks = 1 << 7;
    Recurrence recurrence(generationsBetweenKept / generationsBetweenLooks);
    int sinceLook = -generationsBetweenKept;
    for (BigInt left = generations; left > 0;) {
        const int depth = left < m_passDepth ? int(left.get_si()) : m_passDepth;
        if (!m_rim.empty())
            fillRim();
        if (!runPass(depth, job))
            break;
        std::swap(m_current, m_next);
        m_generation += depth;
        left -= depth;
        if (sinceLook += depth; sinceLook >= generationsBetweenLooks) {
            sinceLook = 0;
            const BigInt skipped = recurrence.skippable(fingerprint(), [this] { return cells(); }, m_generation, left);
            m_generation += skipped;
            left -= skipped;
        }
    }
    return {};
}

/// Equal cells give equal ones, so it leaves out the rim, and the junk beyond each row.
quint64 DenseEngine::fingerprint() const
{
    const Rect own = m_grid.area().translated(-m_area.topLeft());
    std::vector<quint64> masks(m_layout.words);
    for (qint64 word = 0; word < m_layout.words; ++word) {
        const auto bitsBefore = [&](qint64 x) { return firstCells((x - word + m_layout.words - 1) / m_layout.words); };
        masks[word] = bitsBefore(own.right) & ~bitsBefore(own.left);
    }
    quint64 print = 0;
    for (int plane = 0; plane < m_rule.planeCount(); ++plane) {
        for (qint64 y = own.top; y < own.bottom; ++y) {
            const quint64 *row = m_current[y] + plane * m_current.planeStride();
            quint64 sum = 0;
            for (qint64 word = 0; word < m_layout.words; ++word)
                sum = std::rotl(sum, 7) + (row[word] & masks[word]);
            print = (std::rotl(print, 29) ^ sum) * 0x9e3779b97f4a7c15;
        }
    }
    return print;
}

/// A pass that is interrupted has written only to the next grid, and so changes nothing.
bool DenseEngine::runPass(int generations, const Job &job)
{
    const qint64 bands = (m_area.height() + m_bandHeight - 1) / m_bandHeight;
    return !job.isCancelled() && m_team.runRanges(bands, 1, job, [&](size_t band, size_t) {
        stepBand(qint64(band) * m_bandHeight, generations, m_workspaces[m_team.member()]);
    });
}

void DenseEngine::stepBand(qint64 top, int generations, const Workspace &workspace) const
{
    const qint64 height = m_area.height();
    const qint64 rows = std::min(m_bandHeight, height - top) + 2 * generations;
    const bool wraps = top < generations || top - generations + rows > height;
    for (qint64 y = 0; wraps && y < rows; ++y) {
        const qint64 source = top - generations + y;
        for (int plane = 0; plane < m_rule.planeCount(); ++plane) {
            std::copy_n(m_current[wrapped(source, height)] + plane * m_current.planeStride() - 1, m_layout.words + 2,
                        workspace[0][y] + plane * workspace[0].planeStride() - 1);
        }
    }

    stepRows(isOdd(), {&m_rule,
                       m_layout,
                       wraps ? workspace[0].from(0) : m_current.from(top - generations),
                       m_next.from(top),
                       {workspace[0].from(0), workspace[1].from(0)},
                       rows,
                       generations});
}

CellPlanes DenseEngine::cells() const
{
    QList<CellTree> planes;
    for (int plane = 0; plane < m_rule.planeCount(); ++plane)
        planes.append(cellsOf(plane));
    return m_rule.decoded(CellPlanes(planes));
}

CellTree DenseEngine::cellsOf(int plane) const
{
    const Rect own = m_grid.area();
    const qint64 end = own.right - m_area.left;
    const qint64 words = (end + 63) / 64;
    CellTree all;
    std::mutex adding;
    m_team.runRanges(own.height(), rowsInRange, {}, [&](size_t first, size_t last) {
        std::vector<quint64> plain = plainRow(m_layout);
        // Each block is visited once, and not once for each of its rows.
        std::vector<Cells::Block> band(words);
        Cells cells;
        for (qint64 top = own.top + qint64(first); top < own.top + qint64(last); top += Cells::blockSide) {
            const qint64 rows = std::min<qint64>(Cells::blockSide, own.bottom - top);
            for (qint64 y = 0; y < rows; ++y) {
                deinterleave(m_current[top + y - m_area.top] + plane * m_current.planeStride(), m_layout.words, plain);
                plain[0] &= ~firstCells(own.left - m_area.left);
                plain[words - 1] &= firstCells(end - 64 * (words - 1));
                for (qint64 word = 0; word < words; ++word)
                    band[word][y] = plain[word];
            }
            for (qint64 word = 0; word < words; ++word)
                cells.addRows({m_area.left + 64 * word, top}, std::span(band[word]).first(rows));
        }
        const CellTree part(cells);
        const std::scoped_lock lock(adding);
        all = all | part;
    });
    return all;
}

} // namespace stonecell::life
