#include "core/life/engines/HashLeaves.h"

#include "core/life/engines/Transitions.h"

#include <QHash>
#include <QPoint>

namespace stonecell::life {
namespace {

using PlaneQuads = std::array<const QuadPtr *, mostPlanes>;

/// With several planes, a leaf is a branch whose quarters are its planes.
class BitLeaves final : public HashLeaves
{
public:
    BitLeaves(const Pattern &pattern, SquareStore &store, int members)
        : HashLeaves(store), m_rule(pattern), m_scratch(members)
    {}

    int level() const override { return Quad::leafLevel; }
    bool canHold(const Pattern &pattern) const override
    {
        return !areBytes(pattern) && CompiledRule(pattern).planeCount() <= planeCount();
    }
    void run(std::span<const Quarters> squares, int generations, bool isOdd, SquareId *middles, int member) override;

private:
    int planeCount() const override { return m_rule.planeCount(); }
    CellPlanes encoded(const CellPlanes &cells) const override { return m_rule.encoded(cells); }
    CellPlanes decoded(const CellPlanes &planes) const override { return m_rule.decoded(planes); }
    SquareId add(const PlaneRows &planes) override;
    Quad::Rows rowsIn(SquareId square, int plane) const override;

    const Leaf &planeOf(SquareId leaf, int plane) const
    {
        return m_store.leaf(planeCount() == 1 ? leaf : m_store.branch(leaf).quarters[plane]);
    }
    void storeNew(size_t count, SquareId *ids, int member);

    /// Its lists go plane by plane within each leaf, and only grow.
    struct alignas(128) Scratch
    {
        std::vector<LeavesToStep::Corners> corners;
        std::vector<StoredLeaf> leaves{LeavesToStep::mostPlanes};
        std::vector<SquareId> planeIds;
        std::vector<Quarters> bundles;
    };

    CompiledRule m_rule;
    std::array<quint8, Leaf::side> m_rowOrder = Leaf::rowOrder();
    std::vector<Scratch> m_scratch; ///< for each member
};

void BitLeaves::run(std::span<const Quarters> squares, int generations, bool isOdd, SquareId *middles, int member)
{
    Scratch &own = m_scratch[member];
    const size_t count = squares.size() * planeCount();
    if (own.corners.size() < count) {
        own.corners.resize(count);
        own.leaves.resize(count + LeavesToStep::mostPlanes);
    }
    LeavesToStep::Corners *corners = own.corners.data();
    for (const Quarters &square : squares) {
        for (int plane = 0; plane < planeCount(); ++plane, ++corners) {
            for (int corner = 0; corner < 4; ++corner) {
                const Leaf *leaf = (*corners)[corner] = &planeOf(square[corner], plane);
                hwy::Prefetch(&leaf->words.front());
                hwy::Prefetch(&leaf->words.back());
            }
        }
    }
    stepLeaves(isOdd, {&m_rule, std::span(own.corners).first(count), own.leaves.data(), generations});
    storeNew(squares.size(), middles, member);
}

void BitLeaves::storeNew(size_t count, SquareId *ids, int member)
{
    Scratch &own = m_scratch[member];
    const size_t planes = planeCount();
    if (planes == 1)
        return m_store.addLeaves(std::span(own.leaves).first(count), ids, member);
    own.planeIds.resize(count * planes);
    m_store.addLeaves(std::span(own.leaves).first(count * planes), own.planeIds.data(), member);
    own.bundles.assign(count, {});
    for (size_t i = 0; i < count; ++i)
        std::copy_n(&own.planeIds[i * planes], planes, own.bundles[i].begin());
    m_store.addBranches(own.bundles, ids, member);
}

SquareId BitLeaves::add(const PlaneRows &planes)
{
    for (int plane = 0; plane < planeCount(); ++plane) {
        for (int y = 0; y < Leaf::side; ++y)
            m_scratch.front().leaves[plane].words[m_rowOrder[y]] = (*planes[plane])[y];
    }
    SquareId id = 0;
    storeNew(1, &id, 0);
    return id;
}

Quad::Rows BitLeaves::rowsIn(SquareId square, int plane) const
{
    Quad::Rows rows;
    for (int y = 0; y < Leaf::side; ++y)
        rows[y] = planeOf(square, plane).words[m_rowOrder[y]];
    return rows;
}

/// Every cell here costs a look-up, so the leaves are small, and far more of the work is found done already.
class ByteLeaves final : public HashLeaves
{
public:
    ByteLeaves(const Rule &rule, SquareStore &store, int members)
        : HashLeaves(store),
          m_planeCount(int(std::bit_width(unsigned(rule.stateCount() - 1)))),
          m_scratch(members, {Transitions(rule)})
    {}

    int level() const override { return leafLevel; }
    bool canHold(const Pattern &pattern) const override { return areBytes(pattern); }
    void run(std::span<const Quarters> squares, int generations, bool isOdd, SquareId *middles, int member) override;

private:
    static constexpr int leafLevel = 2;

    int planeCount() const override { return m_planeCount; }
    SquareId add(const PlaneRows &planes) override { return addPart(planes, {}, Quad::leafLevel); }
    Quad::Rows rowsIn(SquareId square, int plane) const override;

    SquareId addPart(const PlaneRows &planes, QPoint corner, int level);
    void readPart(SquareId square, int plane, QPoint corner, int level, Quad::Rows &rows) const;

    struct alignas(128) Scratch
    {
        Transitions transitions;
        std::vector<ByteLeaf> leaves;
    };

    int m_planeCount;
    std::vector<Scratch> m_scratch; ///< for each member
};

void ByteLeaves::run(std::span<const Quarters> squares, int generations, bool, SquareId *middles, int member)
{
    for (const Quarters &square : squares) {
        for (const SquareId leaf : square)
            hwy::Prefetch(&m_store.byteLeaf(leaf));
    }
    auto &[transitions, leaves] = m_scratch[member];
    leaves.resize(squares.size());
    for (size_t i = 0; i < squares.size(); ++i) {
        Transitions::Square rows;
        for (int y = 0; y < 8; ++y) {
            const auto half = [&](int east) { return quint64(m_store.byteLeaf(squares[i][y / 4 * 2 + east])[y % 4]); };
            rows[y] = half(1) << 32 | half(0);
        }
        leaves[i] = {{transitions.middleAfter(rows, generations)}};
    }
    m_store.addLeaves(leaves, middles, member);
}

SquareId ByteLeaves::addPart(const PlaneRows &planes, QPoint corner, int level)
{
    const int side = 1 << level;
    quint32 occupied = 0;
    for (int plane = 0; plane < m_planeCount; ++plane)
        occupied |= std::reduce(&(*planes[plane])[corner.y()], &(*planes[plane])[corner.y()] + side, 0U, std::bit_or());
    if ((occupied >> corner.x() & firstCells(side)) == 0)
        return 0;
    if (level > leafLevel) {
        Quarters quarters;
        for (int which = 0; which < 4; ++which)
            quarters[which] = addPart(planes, corner + QPoint(which % 2, which / 2) * (side / 2), level - 1);
        return m_store.join(quarters);
    }
    ByteLeaf leaf{};
    for (int plane = 0; plane < m_planeCount; ++plane) {
        // The product spreads four bits to the lowest of four bytes.
        for (int y = 0; y < side; ++y)
            leaf[y] |= (((*planes[plane])[corner.y() + y] >> corner.x() & 0xf) * 0x204081 & 0x01010101) << plane;
    }
    SquareId id = 0;
    m_store.addLeaves(std::span(&leaf, 1), &id, 0);
    return id;
}

Quad::Rows ByteLeaves::rowsIn(SquareId square, int plane) const
{
    Quad::Rows rows{};
    readPart(square, plane, {}, Quad::leafLevel, rows);
    return rows;
}

void ByteLeaves::readPart(SquareId square, int plane, QPoint corner, int level, Quad::Rows &rows) const
{
    for (int which = 0; which < 4 && square != 0; ++which) {
        if (level > leafLevel) {
            readPart(m_store.branch(square).quarters[which], plane,
                     corner + QPoint(which % 2, which / 2) * (1 << (level - 1)), level - 1, rows);
        } else {
            const quint32 bits = m_store.byteLeaf(square)[which] >> plane & 0x01010101;
            rows[corner.y() + which] |= bits * 0x10204080 >> 28 << corner.x();
        }
    }
}

} // namespace

bool HashLeaves::areBytes(const Pattern &pattern)
{
    return !CompiledRule::canRun(pattern) || CompiledRule(pattern).planeCount() > LeavesToStep::mostPlanes;
}

std::unique_ptr<HashLeaves> HashLeaves::make(const Pattern &pattern, SquareStore &store, int members)
{
    if (areBytes(pattern))
        return std::make_unique<ByteLeaves>(pattern.rule, store, members);
    return std::make_unique<BitLeaves>(pattern, store, members);
}

std::optional<SquareId> HashLeaves::import(const CellPlanes &cells, int level)
{
    const int planes = planeCount();
    QHash<QByteArray, SquareId> known; // by the addresses of the quads
    bool fits = m_store.isOpen() || m_store.makeRoom({});
    const auto store = [&](const auto &adding) -> SquareId {
        while (fits) {
            try {
                return adding();
            } catch (const StoreIsFull &) {
                fits = m_store.makeRoom({});
            }
        }
        return 0;
    };
    const auto convert = [&](const auto &self, const PlaneQuads &quads, int own) -> SquareId {
        std::array<const Quad *, mostPlanes> addresses{};
        bool isShared = false;
        for (int plane = 0; plane < planes; ++plane) {
            addresses[plane] = quads[plane]->get();
            isShared = isShared || quads[plane]->use_count() > 1;
        }
        if (addresses == decltype(addresses)() || !fits)
            return 0;
        const QByteArray key =
            isShared ? QByteArrayView(reinterpret_cast<const char *>(&addresses), sizeof addresses).toByteArray()
                     : QByteArray();
        if (const SquareId id = isShared ? known.value(key) : 0)
            return id;

        Quarters quarters{};
        for (int corner = 0; corner < 4 && own > Quad::leafLevel; ++corner) {
            PlaneQuads children{};
            for (int plane = 0; plane < planes; ++plane)
                children[plane] = &childOf(*quads[plane], corner);
            quarters[corner] = self(self, children, own - 1);
        }
        PlaneRows rows{};
        for (int plane = 0; plane < planes && own == Quad::leafLevel; ++plane)
            rows[plane] = &rowsOf(*quads[plane]);
        const SquareId id = store([&] { return own == Quad::leafLevel ? add(rows) : m_store.join(quarters); });
        if (isShared)
            known.insert(key, id);
        return id;
    };

    const CellPlanes stored = encoded(cells);
    std::array<QuadPtr, mostPlanes> roots;
    PlaneQuads quads{};
    for (int plane = 0; plane < planes; ++plane)
        quads[plane] = &(roots[plane] = stored.plane(plane).rootAt(level));
    const SquareId id = convert(convert, quads, level);
    return fits ? std::optional(id) : std::nullopt;
}

CellPlanes HashLeaves::cellsOf(SquareId root, int level) const
{
    QList<CellTree> planes;
    for (int plane = 0; plane < planeCount(); ++plane) {
        QHash<SquareId, QuadPtr> known;
        const std::function<QuadPtr(SquareId, int)> convert = [&](SquareId id, int own) -> QuadPtr {
            if (id == 0)
                return nullptr;
            return memoised(known, id, [&] {
                if (own == Quad::leafLevel)
                    return Quad::leaf(rowsIn(id, plane));
                return joinEach([&](int corner) { return convert(m_store.branch(id).quarters[corner], own - 1); });
            });
        };
        planes.append(CellTree(convert(root, level)));
    }
    return decoded(CellPlanes(planes));
}

} // namespace stonecell::life
