// Each operation recurses over the tree, and remembers what it made of each distinct square.

#include "core/life/CellTree.h"

#include <QHash>

namespace stonecell::life {
namespace {

template<typename Key>
using Memo = QHash<Key, QuadPtr>;

class Clipper
{
public:
    /// The corners are the first and the last cell to keep, counted from the root's top left.
    Clipper(BigPoint first, BigPoint last) : m_first(std::move(first)), m_last(std::move(last)) {}

    /// `cuts` are the sides of the area that run through the square. At one level, each does so at one place only.
    QuadPtr clip(const QuadPtr &quad, Qt::Edges cuts)
    {
        if (!quad || !cuts)
            return quad;
        return memoised(m_memo, {quad.get(), cuts.toInt()}, [&] {
            return quad->isLeaf() ? clipLeaf(*quad, cuts)
                                  : joinEach([&](int corner) { return clipChild(*quad, corner, cuts); });
        });
    }

private:
    QuadPtr clipChild(const Quad &quad, int corner, Qt::Edges cuts)
    {
        const int bit = quad.level() - 1;
        // How far inside each side the child lies: 0 if the side runs through it, and negative if it is outside.
        const std::array<std::pair<Qt::Edge, int>, 4> depths{{{Qt::LeftEdge, corner % 2 - bitOf(m_first.x, bit)},
                                                              {Qt::TopEdge, corner / 2 - bitOf(m_first.y, bit)},
                                                              {Qt::RightEdge, bitOf(m_last.x, bit) - corner % 2},
                                                              {Qt::BottomEdge, bitOf(m_last.y, bit) - corner / 2}}};
        for (const auto &[side, depth] : depths) {
            if (cuts.testFlag(side) && depth < 0)
                return nullptr;
            cuts.setFlag(side, cuts.testFlag(side) && depth == 0);
        }
        return clip(quad.children()[corner], cuts);
    }

    QuadPtr clipLeaf(const Quad &leaf, Qt::Edges cuts) const
    {
        const auto place = [cuts](Qt::Edge side, const BigInt &at, int uncut) {
            return cuts.testFlag(side) ? lowBits(at, Quad::leafLevel) : uncut;
        };
        constexpr int last = Quad::leafSide - 1;
        const auto columns = quint32(firstCells(place(Qt::RightEdge, m_last.x, last) + 1)
                                     & ~firstCells(place(Qt::LeftEdge, m_first.x, 0)));
        const int top = place(Qt::TopEdge, m_first.y, 0);
        const int bottom = place(Qt::BottomEdge, m_last.y, last);
        return leafOf([&](int y) { return y >= top && y <= bottom ? leaf.rows()[y] & columns : 0; });
    }

    BigPoint m_first;
    BigPoint m_last;
    Memo<std::pair<const Quad *, int>> m_memo;
};

class Shifter
{
public:
    /// Four squares, where their parents hold them.
    using Four = std::array<const QuadPtr *, 4>;

    explicit Shifter(BigPoint offset) : m_offset(std::move(offset))
    {
        const BigInt bits = m_offset.x | m_offset.y;
        m_alignedLevel = mpz_scan1(bits.get_mpz_t(), 0);
    }

    /// The square of their own size that starts at the offset, taken modulo that size, within four squares.
    QuadPtr cut(const Four &four, int level)
    {
        if (mp_bitcnt_t(level) <= m_alignedLevel)
            return *four[NorthWest];
        double leaves = 0;
        for (const QuadPtr *quad : four)
            leaves += *quad ? (*quad)->leafCount() : 0;
        if (leaves == 0)
            return nullptr;
        const auto make = [&] { return level == Quad::leafLevel ? cutLeaves(four) : cutBranches(four, level); };
        if (Quad::isLonePath(leaves, level))
            return make();
        return memoised(m_memo, {{four[0]->get(), four[1]->get()}, {four[2]->get(), four[3]->get()}}, make);
    }

private:
    using Pair = std::pair<const Quad *, const Quad *>;

    QuadPtr cutBranches(const Four &four, int level)
    {
        const auto at = [&](int x, int y) { return &childOf(*four[y / 2 * 2 + x / 2], y % 2 * 2 + x % 2); };
        const int left = bitOf(m_offset.x, level - 1);
        const int top = bitOf(m_offset.y, level - 1);
        return joinEach([&](int corner) {
            const int x = left + corner % 2;
            const int y = top + corner / 2;
            return cut({at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)}, level - 1);
        });
    }

    QuadPtr cutLeaves(const Four &four) const
    {
        const int left = lowBits(m_offset.x, Quad::leafLevel);
        const int top = lowBits(m_offset.y, Quad::leafLevel);
        return leafOf([&](int y) {
            const int west = (top + y) / Quad::leafSide * 2;
            const int row = (top + y) % Quad::leafSide;
            return quint32((quint64(rowsOf(*four[west + 1])[row]) << Quad::leafSide | rowsOf(*four[west])[row])
                           >> left);
        });
    }

    BigPoint m_offset;
    mp_bitcnt_t m_alignedLevel; ///< Squares up to this level move whole.
    Memo<std::pair<Pair, Pair>> m_memo;
};

/// Applies a symmetry of the square, given as the corner that each corner comes from and as what it does to a leaf.
template<typename LeafRow>
QuadPtr turn(const QuadPtr &quad, const std::array<int, 4> &sources, LeafRow rowOf, Memo<const Quad *> &memo)
{
    if (!quad)
        return quad;
    return memoised(memo, quad.get(), [&] {
        if (quad->isLeaf())
            return leafOf([&](int y) { return rowOf(quad->rows(), y); });
        return joinEach([&](int corner) { return turn(quad->children()[sources[corner]], sources, rowOf, memo); });
    });
}

struct AndNot
{
    quint32 operator()(quint32 one, quint32 other) const { return one & ~other; }
};

/// For an operation on bits that makes nothing of two dead cells.
template<typename Operation>
QuadPtr combine(const QuadPtr &one, const QuadPtr &other, Memo<std::pair<const Quad *, const Quad *>> &memo)
{
    if (!one)
        return Operation()(0, 1) ? other : nullptr;
    if (!other)
        return Operation()(1, 0) ? one : nullptr;
    if (one == other)
        return Operation()(1, 1) ? one : nullptr;
    return memoised(memo, {one.get(), other.get()}, [&] {
        if (one->isLeaf())
            return leafOf([&](int y) { return Operation()(one->rows()[y], other->rows()[y]); });
        return joinEach(
            [&](int corner) { return combine<Operation>(one->children()[corner], other->children()[corner], memo); });
    });
}

template<typename Operation>
CellTree combined(const CellTree &one, const CellTree &other)
{
    const int level = std::max(one.level(), other.level());
    Memo<std::pair<const Quad *, const Quad *>> memo;
    return CellTree(combine<Operation>(one.rootAt(level), other.rootAt(level), memo));
}

} // namespace

CellTree CellTree::within(const BigRect &area) const
{
    const BigInt half = powerOfTwo(level() - 1);
    const BigRect kept = area.translated({half, half}) & BigRect{0, 0, 2 * half, 2 * half};
    if (kept.isEmpty())
        return {};
    Clipper clipper(kept.topLeft(), {kept.right - 1, kept.bottom - 1});
    return CellTree(clipper.clip(m_root, Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge));
}

CellTree CellTree::translated(const BigPoint &offset) const
{
    if (!m_root || offset == BigPoint())
        return *this;
    const int wide = std::max({level(), bitLength(offset.x) + 1, bitLength(offset.y) + 1}) + 1;
    const BigInt half = powerOfTwo(wide - 1);
    const QuadPtr root = rootAt(wide + 1);
    const auto &[northWest, northEast, southWest, southEast] = root->children();
    return CellTree(Shifter(BigPoint{half, half} - offset).cut({&northWest, &northEast, &southWest, &southEast}, wide));
}

CellTree CellTree::mirrored() const
{
    const auto reversed = [](const Quad::Rows &rows, int y) {
        quint32 row = 0;
        for (int x = 0; x < Quad::leafSide; ++x)
            row = row << 1 | (rows[y] >> x & 1);
        return row;
    };
    Memo<const Quad *> memo;
    return CellTree(turn(m_root, {NorthEast, NorthWest, SouthEast, SouthWest}, reversed, memo));
}

CellTree CellTree::transposed() const
{
    const auto column = [](const Quad::Rows &rows, int x) {
        quint32 row = 0;
        for (int y = 0; y < Quad::leafSide; ++y)
            row |= (rows[y] >> x & 1) << y;
        return row;
    };
    Memo<const Quad *> memo;
    return CellTree(turn(m_root, {NorthWest, SouthWest, NorthEast, SouthEast}, column, memo));
}

CellTree CellTree::operator|(const CellTree &other) const
{
    return combined<std::bit_or<>>(*this, other);
}

CellTree CellTree::operator^(const CellTree &other) const
{
    return combined<std::bit_xor<>>(*this, other);
}

CellTree CellTree::operator&(const CellTree &other) const
{
    return combined<std::bit_and<>>(*this, other);
}

CellTree CellTree::operator-(const CellTree &other) const
{
    return combined<AndNot>(*this, other);
}

} // namespace stonecell::life
