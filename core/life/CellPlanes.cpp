#include "core/life/CellPlanes.h"

namespace stonecell::life {
namespace {

template<typename Make>
CellPlanes planesOf(int count, Make make)
{
    QList<CellTree> planes;
    for (int bit = 0; bit < count; ++bit)
        planes.append(make(bit));
    return CellPlanes(planes);
}

} // namespace

CellPlanes::CellPlanes(const CellTree &cells, State state)
{
    for (unsigned bits = cells.isEmpty() ? 0 : state; bits != 0; bits >>= 1)
        m_planes.append(bits & 1 ? cells : CellTree());
}

CellPlanes::CellPlanes(QList<CellTree> planes) : m_planes(std::move(planes))
{
    while (!m_planes.isEmpty() && m_planes.constLast().isEmpty())
        m_planes.removeLast();
}

CellTree CellPlanes::occupied() const
{
    CellTree all;
    for (const CellTree &one : m_planes)
        all = all.isEmpty() ? one : all | one;
    return all;
}

QMap<State, CellTree> CellPlanes::byState() const
{
    if (isEmpty())
        return {};
    // Each plane splits the groups that the lower ones have left.
    QMap<State, CellTree> groups{{0, occupied()}};
    for (int bit = 0; bit < planeCount(); ++bit) {
        for (const State state : groups.keys()) {
            const CellTree cells = groups.take(state);
            const CellTree withBit = cells & m_planes[bit];
            if (!withBit.isEmpty())
                groups.insert(State(state | 1 << bit), withBit);
            if (const CellTree rest = withBit.isEmpty() ? cells : cells - withBit; !rest.isEmpty())
                groups.insert(state, rest);
        }
    }
    return groups;
}

BigRect CellPlanes::bounds() const
{
    BigRect all;
    for (const CellTree &one : m_planes)
        all = all | one.bounds();
    return all;
}

double CellPlanes::leafCount() const
{
    double count = 0;
    for (const CellTree &one : m_planes)
        count += one.leafCount();
    return count;
}

State CellPlanes::at(const BigPoint &point) const
{
    State state = 0;
    for (int bit = 0; bit < planeCount(); ++bit)
        state |= int(m_planes[bit].at(point)) << bit;
    return state;
}

CellPlanes CellPlanes::within(const BigRect &area) const
{
    return planesOf(planeCount(), [&](int bit) { return plane(bit).within(area); });
}

CellPlanes CellPlanes::translated(const BigPoint &offset) const
{
    return planesOf(planeCount(), [&](int bit) { return plane(bit).translated(offset); });
}

CellPlanes CellPlanes::mirrored() const
{
    return planesOf(planeCount(), [this](int bit) { return plane(bit).mirrored(); });
}

CellPlanes CellPlanes::transposed() const
{
    return planesOf(planeCount(), [this](int bit) { return plane(bit).transposed(); });
}

CellPlanes CellPlanes::withStates(const std::function<State(State)> &change) const
{
    CellPlanes changed;
    for (const QMap<State, CellTree> groups = byState(); const auto &[state, cells] : groups.asKeyValueRange())
        changed = changed ^ CellPlanes(cells, change(state));
    return changed;
}

CellPlanes CellPlanes::operator|(const CellPlanes &other) const
{
    if (planeCount() <= 1 && other.planeCount() <= 1)
        return plane(0) | other.plane(0);
    return (*this - other.occupied()) ^ other;
}

CellPlanes CellPlanes::operator^(const CellPlanes &other) const
{
    return planesOf(std::max(planeCount(), other.planeCount()), [&](int bit) { return plane(bit) ^ other.plane(bit); });
}

CellPlanes CellPlanes::operator&(const CellTree &kept) const
{
    return planesOf(planeCount(), [&](int bit) { return plane(bit) & kept; });
}

CellPlanes CellPlanes::operator-(const CellTree &removed) const
{
    return planesOf(planeCount(), [&](int bit) { return plane(bit) - removed; });
}

} // namespace stonecell::life
