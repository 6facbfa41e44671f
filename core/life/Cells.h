#pragma once

#include "core/life/Geometry.h"

#include <QMap>

#include <array>
#include <functional>
#include <span>

namespace stonecell::life {

/// A set of live cells, kept flat for reading and writing by rows. Only the 64 by 64 blocks that hold some are stored,
/// so the cost follows the cells and never the area. In a word of cells, the lowest bit is the leftmost.
class Cells
{
public:
    static constexpr int blockSide = 64;
    using Block = std::array<quint64, blockSide>;

    bool isEmpty() const { return m_blocks.isEmpty(); }
    qint64 population() const;
    Rect bounds() const;
    /// By their top left cells, in reading order. None is empty.
    const QMap<Point, Block> &blocks() const { return m_blocks; }

    bool at(Point point) const;
    void set(Point point, bool isAlive);

    /// The origin is a multiple of the side.
    void addBlock(Point origin, const Block &block);
    /// Brings to life the cells of consecutive words, rightwards from any point.
    void addRow(Point start, std::span<const quint64> words);
    /// The same for up to 64 words that lie beneath one another.
    void addRows(Point start, std::span<const quint64> rows);
    /// Fills the words with the cells rightwards from any point.
    void readRow(Point start, std::span<quint64> words) const;

    void add(const Cells &other);

    /// Visits each longest run of live cells, in reading order.
    void forEachRun(const std::function<void(Point start, qint64 length)> &visit) const;

    bool operator==(const Cells &) const = default;

private:
    QMap<Point, Block> m_blocks;
};

/// A word of cells with only the first `count` alive, from none to all 64.
constexpr quint64 firstCells(qint64 count)
{
    return count >= 64 ? ~quint64(0) : (quint64(1) << std::max<qint64>(count, 0)) - 1;
}

} // namespace stonecell::life
