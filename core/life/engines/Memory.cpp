#include "core/life/engines/Memory.h"

#include <algorithm>
#include <cstdlib>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace stonecell::life {
namespace {

constexpr size_t hugePage = size_t(2) << 20;

size_t roundedUp(size_t number, size_t unit)
{
    return (number + unit - 1) / unit * unit;
}

#ifdef Q_OS_UNIX

char *reserve(size_t bytes)
{
    void *mapping = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return nullptr;
#ifdef MADV_HUGEPAGE
    madvise(mapping, bytes, MADV_HUGEPAGE);
#endif
    return static_cast<char *>(mapping);
}

bool makeUsable(char *start, size_t bytes)
{
    return mprotect(start, bytes, PROT_READ | PROT_WRITE) == 0;
}

void release(char *mapping, size_t bytes)
{
    munmap(mapping, bytes);
}

#else

char *reserve(size_t bytes)
{
    return static_cast<char *>(std::calloc(bytes, 1));
}

bool makeUsable(char *, size_t)
{
    return true;
}

void release(char *mapping, size_t)
{
    std::free(mapping);
}

#endif

} // namespace

qint64 physicalMemory()
{
#ifdef _SC_PHYS_PAGES
    return qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
#else
    return qint64(8) << 30;
#endif
}

Reservation::Reservation(size_t bytes)
{
    for (m_size = roundedUp(bytes, hugePage); m_size > 0; m_size = m_size / 2 / hugePage * hugePage) {
        m_mapping = reserve(m_size + hugePage);
        if (m_mapping) {
            m_data = m_mapping + (roundedUp(quintptr(m_mapping), hugePage) - quintptr(m_mapping));
            break;
        }
    }
}

Reservation::~Reservation()
{
    if (m_mapping)
        release(m_mapping, m_size + hugePage);
}

bool Reservation::commit(size_t bytes)
{
    if (bytes <= m_committed)
        return true;
    // A huge page takes long to clear, so a small user gets small ones.
    constexpr size_t smallSteps = size_t(1) << 16;
    const size_t wanted = roundedUp(bytes, bytes > hugePage / 2 ? hugePage : smallSteps);
    if (wanted > m_size || !makeUsable(m_data + m_committed, wanted - m_committed))
        return false;
    m_committed = wanted;
    return true;
}

void Reservation::swap(Reservation &other) noexcept
{
    std::swap(m_mapping, other.m_mapping);
    std::swap(m_data, other.m_data);
    std::swap(m_size, other.m_size);
    std::swap(m_committed, other.m_committed);
}

} // namespace stonecell::life
