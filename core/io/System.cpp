#include "core/io/System.h"

#include <QFile>
#include <QProcess>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <memory>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace stonecell::os {

void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int bytes = 32 << 20;
    mallopt(M_TRIM_THRESHOLD, bytes);
    mallopt(M_MMAP_THRESHOLD, bytes);
#endif
}

void preferHugePages([[maybe_unused]] char *start, [[maybe_unused]] size_t bytes)
{
#ifdef MADV_HUGEPAGE
    void *first = start;
    if (std::align(hugePage, hugePage, first, bytes))
        madvise(first, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

void populate([[maybe_unused]] char *start, [[maybe_unused]] size_t bytes)
{
#ifdef MADV_POPULATE_WRITE
    madvise(start, bytes, MADV_POPULATE_WRITE);
#endif
}

qint64 addressLimit()
{
    constexpr qint64 none = std::numeric_limits<qint64>::max();
#ifdef Q_OS_UNIX
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
        return qint64(std::min<rlim_t>(limit.rlim_cur, none));
#endif
    return none;
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

#ifdef Q_OS_UNIX

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO);
}

std::optional<int> handOverTo(const QString &program, char **argv)
{
    execv(QFile::encodeName(program).constData(), argv);
    return std::nullopt;
}

qint64 physicalMemory()
{
    return std::max<qint64>(0, sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

char *reserve(size_t bytes)
{
    void *mapping = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return nullptr;
    preferHugePages(static_cast<char *>(mapping), bytes);
    return static_cast<char *>(mapping);
}

bool makeUsable(char *start, size_t bytes)
{
    return mprotect(start, bytes, PROT_READ | PROT_WRITE) == 0;
}

void release(char *reservation, size_t bytes)
{
    munmap(reservation, bytes);
}

#else

bool errorsGoToTerminal()
{
    return false;
}

std::optional<int> handOverTo(const QString &program, char **argv)
{
    QStringList arguments;
    while (*++argv)
        arguments.append(QString::fromLocal8Bit(*argv));
    const int status = QProcess::execute(program, arguments);
    return status < 0 ? std::nullopt : std::optional(status);
}

qint64 physicalMemory()
{
    return 0;
}

char *reserve(size_t bytes)
{
    return static_cast<char *>(std::calloc(bytes, 1));
}

bool makeUsable(char *, size_t)
{
    return true;
}

void release(char *reservation, size_t)
{
    std::free(reservation);
}

#endif

} // namespace stonecell::os
