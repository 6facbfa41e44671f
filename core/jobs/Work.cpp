#include "core/jobs/Work.h"

namespace stonecell {

Result<void> Work::advance(qint64 done, qint64 total)
{
    Work *const work = current();
    if (!work)
        return {};
    if (total > 1)
        work->m_permille.store(int(1000 * done / total), std::memory_order_relaxed);
    if (work->m_isCancelled)
        return failure(Tr::tr("it was cancelled"));
    return {};
}

Work *&Work::current()
{
    thread_local Work *work = nullptr;
    return work;
}

} // namespace stonecell
