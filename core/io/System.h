#pragma once

#include <QString>

#include <optional>

// All that depends on the operating system. Each has a fallback that needs only Qt and the standard library.

namespace stonecell::os {

bool errorsGoToTerminal();

/// Whether a window could be opened.
bool hasDisplay();

/// Goes on as another program with the same arguments. Returns its exit status, or nothing if it cannot be started,
/// with the reason in errno.
std::optional<int> handOverTo(const QString &program, char **argv);

/// In bytes; 0 if it is not known.
qint64 physicalMemory();
/// The bytes of address space that the process may take, as `ulimit -v` sets them; more than any machine has if unset.
qint64 addressLimit();

/// For many small jobs in a row: freed memory stays with the process, and need not be faulted in again for the next.
/// This is for glibc's allocator; mimalloc does so of itself.
void keepFreedMemory();

/// Address space, which costs no memory until it is made usable and touched. It starts as zeros. Null if there is none.
char *reserve(size_t bytes);
bool makeUsable(char *start, size_t bytes);
void release(char *reservation, size_t bytes);

constexpr size_t hugePage = size_t(2) << 20;
/// For memory that is about to be filled. One huge page takes far less time to come by than as many small ones.
void preferHugePages(char *start, size_t bytes);
/// Has the pages ready, so that their first use need not wait. It changes no byte, and others may be using them.
void populate(char *start, size_t bytes);

} // namespace stonecell::os
