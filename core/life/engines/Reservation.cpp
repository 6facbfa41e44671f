#include "core/life/engines/Reservation.h"

#include "core/io/System.h"
#include "core/life/engines/Team.h"

namespace stonecell::life {
namespace {

using os::hugePage;

size_t roundedUp(size_t number, size_t unit)
{
    return (number + unit - 1) / unit * unit;
}

} // namespace

Reservation::Reservation(size_t bytes)
{
    for (m_size = roundedUp(bytes, hugePage); m_size > 0; m_size = m_size / 2 / hugePage * hugePage) {
        m_mapping = os::reserve(m_size + hugePage);
        if (m_mapping) {
            m_data = m_mapping + (roundedUp(quintptr(m_mapping), hugePage) - quintptr(m_mapping));
            break;
        }
    }
}

size_t Reservation::shareFor(qint64 bytes)
{
    return size_t(std::max<qint64>(std::min(bytes, os::addressLimit() / 8), 1));
}

Reservation::~Reservation()
{
    if (m_mapping)
        os::release(m_mapping, m_size + hugePage);
}

bool Reservation::commit(size_t bytes)
{
    if (bytes <= m_committed)
        return true;
    // A huge page takes long to clear, so a small user gets small ones.
    constexpr size_t smallSteps = size_t(1) << 16;
    const size_t wanted = roundedUp(bytes, bytes > hugePage / 2 ? hugePage : smallSteps);
    if (wanted > m_size || !os::makeUsable(m_data + m_committed, wanted - m_committed))
        return false;
    m_committed = wanted;
    return true;
}

void Reservation::prepare(size_t bytes, Team &team)
{
    if (const size_t first = m_committed; bytes > first && commit(bytes))
        team.populate(m_data + first, m_committed - first);
}

} // namespace stonecell::life
