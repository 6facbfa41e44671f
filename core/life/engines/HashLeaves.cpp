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
    BitLeaves(const Pattern &pattern, SquareStore &store) : HashLeaves(store), m_rule(pattern) {}

    int level() const override { return Quad::leafLevel; }
    bool canHold(const Pattern &pattern) const override
    {
        return !areBytes(pattern) && CompiledRule(pattern).planeCount() <= planeCount();
    }
    size_t roomEach() const override { return planeCount(); }
    void run(std::span<const Quarters> squares, int generations, bool isOdd, SquareId *middles) override;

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
    void storeNew(size_t count, SquareId *ids);

    CompiledRule m_rule;
    std::vector<StoredLeaf> m_new; ///< plane by plane within each leaf
    std::vector<SquareId> m_planeIds;
    std::vector<Branch> m_bundles;
};

void BitLeaves::run(std::span<const Quarters> squares, int generations, bool isOdd, SquareId *middles)
{
    const int planes = planeCount();
    for (const Quarters &square : squares) {
        for (const SquareId leaf : square) {
            for (int plane = 0; plane < planes; ++plane) {
                hwy::Prefetch(&planeOf(leaf, plane).words.front());
                hwy::Prefetch(&planeOf(leaf, plane).words.back());
            }
        }
    }
    m_new.resize(std::max(m_new.size(), squares.size() * planes));
    LeavesToStep job{&m_rule, {}, nullptr, generations};
    for (size_t i = 0; i < squares.size(); ++i) {
        for (int plane = 0; plane < planes; ++plane) {
            for (int corner = 0; corner < 4; ++corner)
                job.corners[plane][corner] = &planeOf(squares[i][corner], plane);
        }
        job.middles = &m_new[i * planes];
        stepLeaves(m_rule, isOdd, job);
    }
    storeNew(squares.size(), middles);
}

void BitLeaves::storeNew(size_t count, SquareId *ids)
{
    const size_t planes = planeCount();
    if (planes == 1) {
        m_store.addLeaves(std::span(m_new).first(count), ids);
        return;
    }
    m_planeIds.resize(count * planes);
    m_store.addLeaves(std::span(m_new).first(count * planes), m_planeIds.data());
    m_bundles.assign(count, {});
    for (size_t i = 0; i < count; ++i)
        std::copy_n(&m_planeIds[i * planes], planes, m_bundles[i].quarters.begin());
    m_store.addBranches(m_bundles, ids);
}

SquareId BitLeaves::add(const PlaneRows &planes)
{
    m_new.resize(std::max<size_t>(m_new.size(), planeCount()));
    for (int plane = 0; plane < planeCount(); ++plane) {
        for (int y = 0; y < Leaf::side; ++y)
            m_new[plane].row(y) = (*planes[plane])[y];
    }
    SquareId id = 0;
    storeNew(1, &id);
    return id;
}

Quad::Rows BitLeaves::rowsIn(SquareId square, int plane) const
{
    Quad::Rows rows;
    for (int y = 0; y < Leaf::side; ++y)
        rows[y] = planeOf(square, plane).row(y);
    return rows;
}

/// Every cell here costs a look-up, so the leaves are small, and far more of the work is found done already.
class ByteLeaves final : public HashLeaves
{
public:
    ByteLeaves(const Rule &rule, SquareStore &store)
        : HashLeaves(store), m_transitions(rule), m_planeCount(int(std::bit_width(unsigned(rule.stateCount() - 1))))
    {}

    int level() const override { return leafLevel; }
    bool canHold(const Pattern &pattern) const override { return areBytes(pattern); }
    size_t roomEach() const override { return 1; }
    void run(std::span<const Quarters> squares, int generations, bool isOdd, SquareId *middles) override;

private:
    static constexpr int leafLevel = 2;

    int planeCount() const override { return m_planeCount; }
    SquareId add(const PlaneRows &planes) override { return addPart(planes, {}, Quad::leafLevel); }
    Quad::Rows rowsIn(SquareId square, int plane) const override;

    SquareId addPart(const PlaneRows &planes, QPoint corner, int level);
    void readPart(SquareId square, int plane, QPoint corner, int level, Quad::Rows &rows) const;

    Transitions m_transitions;
    int m_planeCount;
    std::vector<ByteLeaf> m_new;
};

void ByteLeaves::run(std::span<const Quarters> squares, int generations, bool, SquareId *middles)
{
    for (const Quarters &square : squares) {
        for (const SquareId leaf : square)
            hwy::Prefetch(&m_store.byteLeaf(leaf));
    }
    m_new.resize(squares.size());
    for (size_t i = 0; i < squares.size(); ++i) {
        Transitions::Square rows;
        for (int y = 0; y < 8; ++y) {
            const auto half = [&](int east) {
                return quint64(m_store.byteLeaf(squares[i][y / 4 * 2 + east]).rows[y % 4]);
            };
            rows[y] = half(1) << 32 | half(0);
        }
        m_new[i].rows = m_transitions.middleAfter(rows, generations);
    }
    m_store.addLeaves(m_new, middles);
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
            leaf.rows[y] |= (((*planes[plane])[corner.y() + y] >> corner.x() & 0xf) * 0x204081 & 0x01010101) << plane;
    }
    SquareId id = 0;
    m_store.addLeaves(std::span(&leaf, 1), &id);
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
            const quint32 bits = m_store.byteLeaf(square).rows[which] >> plane & 0x01010101;
            rows[corner.y() + which] |= bits * 0x10204080 >> 28 << corner.x();
        }
    }
}

} // namespace

bool HashLeaves::areBytes(const Pattern &pattern)
{
    return !CompiledRule::canRun(pattern) || CompiledRule(pattern).planeCount() > LeavesToStep::mostPlanes;
}

std::unique_ptr<HashLeaves> HashLeaves::make(const Pattern &pattern, SquareStore &store)
{
    if (areBytes(pattern))
        return std::make_unique<ByteLeaves>(pattern.rule, store);
    return std::make_unique<BitLeaves>(pattern, store);
}

std::optional<SquareId> HashLeaves::import(const CellPlanes &cells, int level)
{
    const size_t room = roomEach() << 2 * (Quad::leafLevel - this->level());
    const int planes = planeCount();
    QHash<QByteArray, SquareId> known; // by the addresses of the quads
    bool fits = true;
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
        fits = fits && (m_store.hasRoom(room) || m_store.makeRoom(room + 16, {}));
        const SquareId id = !fits ? 0 : own == Quad::leafLevel ? add(rows) : m_store.join(quarters);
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
    return fits && m_store.makeRoom(1, {}) ? std::optional(id) : std::nullopt;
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
