#include "core/life/Cells.h"

#include <bit>
#include <numeric>

namespace stonecell::life {
namespace {

constexpr qint64 side = Cells::blockSide;

Point blockOf(Point point)
{
    return {point.x & -side, point.y & -side};
}

int offsetInBlock(qint64 coordinate)
{
    return int(coordinate & (side - 1));
}

bool hasCells(const Cells::Block &block)
{
    return block != Cells::Block{};
}

} // namespace

qint64 Cells::population() const
{
    qint64 count = 0;
    for (const Block &block : m_blocks) {
        for (const quint64 row : block)
            count += row ? std::popcount(row) : 0;
    }
    return count;
}

Rect Cells::bounds() const
{
    const auto isOccupied = [](quint64 row) { return row != 0; };
    Rect bounds;
    for (const auto &[origin, block] : m_blocks.asKeyValueRange()) {
        const quint64 columns = std::reduce(block.begin(), block.end(), quint64(0), std::bit_or());
        bounds = bounds
                 | Rect{origin.x + std::countr_zero(columns),
                        origin.y + (std::ranges::find_if(block, isOccupied) - block.begin()),
                        origin.x + side - std::countl_zero(columns),
                        origin.y + (block.rend() - std::find_if(block.rbegin(), block.rend(), isOccupied))};
    }
    return bounds;
}

bool Cells::at(Point point) const
{
    const auto block = m_blocks.find(blockOf(point));
    return block != m_blocks.end() && ((*block)[offsetInBlock(point.y)] >> offsetInBlock(point.x) & 1);
}

void Cells::set(Point point, bool isAlive)
{
    if (at(point) == isAlive)
        return;
    Block &block = m_blocks[blockOf(point)];
    block[offsetInBlock(point.y)] ^= quint64(1) << offsetInBlock(point.x);
    if (!isAlive && !hasCells(block))
        m_blocks.remove(blockOf(point));
}

void Cells::addBlock(Point origin, const Block &block)
{
    if (!hasCells(block))
        return;
    Block &own = m_blocks[origin];
    std::ranges::transform(own, block, own.begin(), std::bit_or());
}

void Cells::addRow(Point start, std::span<const quint64> words)
{
    const int shift = offsetInBlock(start.x);
    Point origin = blockOf(start);
    auto block = m_blocks.lowerBound(origin);
    quint64 carried = 0;
    for (size_t i = 0; i <= words.size(); ++i, origin.x += side) {
        const quint64 word = i < words.size() ? words[i] : 0;
        const quint64 aligned = word << shift | carried;
        carried = shift ? word >> (side - shift) : 0;
        if (!aligned)
            continue;
        while (block != m_blocks.end() && block.key() < origin)
            ++block;
        if (block == m_blocks.end() || block.key() != origin)
            block = m_blocks.insert(origin, Block{});
        (*block)[offsetInBlock(start.y)] |= aligned;
    }
}

void Cells::readRow(Point start, std::span<quint64> words) const
{
    std::ranges::fill(words, 0);
    const int shift = offsetInBlock(start.x);
    const Point first = blockOf(start);
    for (auto block = m_blocks.lowerBound(first); block != m_blocks.end() && block.key().y == first.y; ++block) {
        const auto index = size_t((block.key().x - first.x) / side);
        if (index > words.size())
            break;
        const quint64 row = (*block)[offsetInBlock(start.y)];
        if (index < words.size())
            words[index] |= row >> shift;
        if (index > 0 && shift)
            words[index - 1] |= row << (side - shift);
    }
}

void Cells::add(const Cells &other)
{
    for (const auto &[origin, block] : other.m_blocks.asKeyValueRange())
        addBlock(origin, block);
}

void Cells::addRows(Point start, std::span<const quint64> rows)
{
    const Point origin = blockOf(start);
    const int shift = offsetInBlock(start.x);
    std::array<Block *, 4> corners{}; // each is looked up once, when a cell first falls in it
    for (int y = 0; y < std::ssize(rows); ++y) {
        const int down = offsetInBlock(start.y) + y;
        const std::array parts{rows[y] << shift, shift ? rows[y] >> (side - shift) : 0};
        for (int east = 0; east < 2; ++east) {
            if (!parts[east])
                continue;
            Block *&block = corners[down / side * 2 + east];
            if (!block)
                block = &m_blocks[origin + Point{east * side, down / side * side}];
            (*block)[down % side] |= parts[east];
        }
    }
}

void Cells::forEachRun(const std::function<void(Point, qint64)> &visit) const
{
    Point start;
    qint64 length = 0;
    const auto extend = [&](Point from, int count) {
        if (from != start + Point{length, 0}) {
            if (length > 0)
                visit(start, length);
            start = from;
            length = 0;
        }
        length += count;
    };

    for (auto band = m_blocks.begin(); band != m_blocks.end();) {
        const auto bandEnd = m_blocks.lowerBound({std::numeric_limits<qint64>::min(), band.key().y + side});
        for (int y = 0; y < side; ++y) {
            for (auto block = band; block != bandEnd; ++block) {
                for (quint64 row = (*block)[y]; row;) {
                    const int x = std::countr_zero(row);
                    const int count = std::countr_one(row >> x);
                    extend(block.key() + Point{x, y}, count);
                    row &= ~firstCells(x + count);
                }
            }
        }
        band = bandEnd;
    }
    if (length > 0)
        visit(start, length);
}

} // namespace stonecell::life
