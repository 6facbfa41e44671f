// Building a tree, and reading it. CellTreeEditing.cpp makes trees from trees.

#include "core/life/CellTree.h"

#include <QHash>

#include <bit>

namespace stonecell::life {
namespace {

constexpr int blockLevel = Quad::leafLevel + 1;
static_assert(1 << blockLevel == Cells::blockSide);

struct Placed
{
    Point origin;
    const Cells::Block *block;
};

QuadPtr quadOf(const Cells::Block &block)
{
    constexpr int side = Quad::leafSide;
    return joinEach([&](int corner) {
        return leafOf([&](int y) { return quint32(block[corner / 2 * side + y] >> (corner % 2 * side)); });
    });
}

QuadPtr build(std::span<Placed> blocks, Point corner, int level)
{
    if (blocks.empty())
        return nullptr;
    if (level == blockLevel)
        return quadOf(*blocks.front().block);
    const qint64 half = qint64(1) << (level - 1);
    const auto isNorth = [&](const Placed &one) { return one.origin.y < corner.y + half; };
    const auto isWest = [&](const Placed &one) { return one.origin.x < corner.x + half; };
    const auto south = std::partition(blocks.begin(), blocks.end(), isNorth);
    const auto northEast = std::partition(blocks.begin(), south, isWest);
    const auto southEast = std::partition(south, blocks.end(), isWest);
    return Quad::join({build({blocks.begin(), northEast}, corner, level - 1),
                       build({northEast, south}, corner + Point{half, 0}, level - 1),
                       build({south, southEast}, corner + Point{0, half}, level - 1),
                       build({southEast, blocks.end()}, corner + Point{half, half}, level - 1)});
}

QuadPtr rootOf(const Cells &cells)
{
    std::vector<Placed> blocks;
    quint64 reach = Cells::blockSide - 1;
    for (const auto &[origin, block] : cells.blocks().asKeyValueRange()) {
        blocks.push_back({origin, &block});
        reach |= quint64(origin.x < 0 ? ~origin.x : origin.x) | quint64(origin.y < 0 ? ~origin.y : origin.y);
    }
    const int level = int(std::bit_width(reach)) + 1;
    const qint64 half = qint64(1) << (level - 1);
    return build(blocks, {-half, -half}, level);
}

Cells::Block blockOf(const Quad &quad)
{
    Cells::Block block{};
    for (int which = 0; which < 4; ++which) {
        const Quad::Rows &rows = rowsOf(quad.children()[which]);
        for (int y = 0; y < Quad::leafSide; ++y)
            block[which / 2 * Quad::leafSide + y] |= quint64(rows[y]) << (which % 2 * Quad::leafSide);
    }
    return block;
}

/// Visits the blocks for as long as the visitor returns true. Positions count modulo 2^64, so that they are right for
/// every block that lies near the origin, however far the square's corner is.
template<typename Visit>
bool forEachBlock(const QuadPtr &quad, quint64 left, quint64 top, const Visit &visit)
{
    if (!quad)
        return true;
    if (quad->level() == blockLevel)
        return visit(Point{qint64(left), qint64(top)}, blockOf(*quad));
    const quint64 half = quad->level() > 64 ? 0 : quint64(1) << (quad->level() - 1);
    for (int which = 0; which < 4; ++which) {
        if (!forEachBlock(quad->children()[which], left + which % 2 * half, top + which / 2 * half, visit))
            return false;
    }
    return true;
}

template<typename Visit>
bool forEachBlock(const CellTree &tree, const BigPoint &origin, const Visit &visit)
{
    const int level = std::max(tree.level(), blockLevel + 1); // so that blocks lie on multiples of their side
    const BigPoint corner = -origin - BigPoint{powerOfTwo(level - 1), powerOfTwo(level - 1)};
    const auto lowWord = [](const BigInt &number) {
        return quint64(lowBits(number >> 60, 4)) << 60 | quint64(*toInt64(number & (powerOfTwo(60) - 1)));
    };
    return forEachBlock(tree.rootAt(level), lowWord(corner.x), lowWord(corner.y), visit);
}

BigInt exactPopulation(const Quad *quad, QHash<const Quad *, BigInt> &known)
{
    constexpr double largestExact = 0x1p53;
    if (!quad || quad->population() < largestExact)
        return quad ? quad->population() : 0;
    return memoised(known, quad, [&] {
        BigInt sum;
        for (const QuadPtr &child : quad->children())
            sum += exactPopulation(child.get(), known);
        return sum;
    });
}

/// The empty columns or rows between one side of the square and its first live cell. It follows the distinct squares
/// that lie along the front, and moves the front inward whenever their outer halves are all empty.
BigInt marginAt(const Quad &root, Qt::Edge side)
{
    const bool isUpright = side == Qt::LeftEdge || side == Qt::RightEdge;
    const bool isFar = side == Qt::RightEdge || side == Qt::BottomEdge;
    BigInt margin;
    std::vector<const Quad *> front{&root};
    for (int level = root.level(); level > Quad::leafLevel; --level) {
        std::array<std::vector<const Quad *>, 2> halves; // outer, inner
        for (const Quad *quad : front) {
            for (int corner = 0; corner < 4; ++corner) {
                if (const Quad *child = quad->children()[corner].get())
                    halves[(isUpright ? corner % 2 : corner / 2) != int(isFar)].push_back(child);
            }
        }
        if (halves[0].empty())
            margin += powerOfTwo(level - 1);
        front = std::move(halves[halves[0].empty()]);
        std::ranges::sort(front);
        front.erase(std::unique(front.begin(), front.end()), front.end());
    }
    quint32 occupied = 0;
    for (const Quad *leaf : front) {
        for (int y = 0; y < Quad::leafSide; ++y)
            occupied |= isUpright ? leaf->rows()[y] : quint32(leaf->rows()[y] != 0) << y;
    }
    return margin + (isFar ? std::countl_zero(occupied) : std::countr_zero(occupied));
}

bool hasEmptyRim(const Quad &quad)
{
    for (int corner = 0; corner < 4; ++corner) {
        for (int inner = 0; inner < 4; ++inner) {
            if (inner != 3 - corner && childOf(quad.children()[corner], inner))
                return false;
        }
    }
    return true;
}

} // namespace

CellTree::CellTree(const Cells &cells) : CellTree(rootOf(cells)) {}

CellTree::CellTree(QuadPtr root) : m_root(std::move(root))
{
    while (m_root && m_root->level() > blockLevel && hasEmptyRim(*m_root))
        m_root = joinEach([this](int corner) { return childOf(m_root->children()[corner], 3 - corner); });
}

QuadPtr CellTree::rootAt(int level) const
{
    QuadPtr root = m_root;
    while (root && root->level() < level) {
        root = joinEach([&root](int corner) {
            Quad::Children padded;
            padded[3 - corner] = root->children()[corner];
            return Quad::join(padded);
        });
    }
    return root;
}

BigInt CellTree::population() const
{
    QHash<const Quad *, BigInt> known;
    return exactPopulation(m_root.get(), known);
}

BigRect CellTree::bounds() const
{
    if (!m_root)
        return {};
    const BigInt half = powerOfTwo(level() - 1);
    return {marginAt(*m_root, Qt::LeftEdge) - half, marginAt(*m_root, Qt::TopEdge) - half,
            half - marginAt(*m_root, Qt::RightEdge), half - marginAt(*m_root, Qt::BottomEdge)};
}

bool CellTree::at(const BigPoint &point) const
{
    const BigInt half = powerOfTwo(level() - 1);
    if (!BigRect{-half, -half, half, half}.contains(point))
        return false;
    const BigPoint offset = point + BigPoint{half, half};
    const Quad *quad = m_root.get();
    while (quad && !quad->isLeaf()) {
        const int bit = quad->level() - 1;
        quad = quad->children()[2 * bitOf(offset.y, bit) + bitOf(offset.x, bit)].get();
    }
    return quad && (quad->rows()[lowBits(offset.y, Quad::leafLevel)] >> lowBits(offset.x, Quad::leafLevel) & 1);
}

std::optional<Cells> CellTree::flattened() const
{
    if (level() > int(std::bit_width(quint64(limits::lifeCoordinate))) + 1 || leafCount() > mostLeavesToFlatten)
        return std::nullopt;
    Cells cells;
    forEachBlock(*this, {}, [&cells](Point origin, const Cells::Block &block) {
        cells.addBlock(origin, block);
        return true;
    });
    return cells;
}

std::optional<Cells> CellTree::flattenedFromCorner() const
{
    const BigRect area = bounds();
    if (!toNear(BigPoint{area.width(), area.height()}) || leafCount() > mostLeavesToFlatten)
        return std::nullopt;
    // The limit holds for the blocks both where they lie and where they go, since a reader may put them in either
    // place.
    Cells cells;
    qsizetype blocks = 0;
    const bool fits = forEachBlock(*this, area.topLeft(), [&](Point start, const Cells::Block &block) {
        cells.addRows(start, block);
        return std::max(++blocks, cells.blocks().size()) <= limits::lifeBlocks;
    });
    return fits ? std::optional(cells) : std::nullopt;
}

Cells CellTree::window(const BigRect &area) const
{
    return within(area).translated(-area.topLeft()).flattened().value_or(Cells());
}

} // namespace stonecell::life
