#include "core/jobs/Job.h"

namespace stonecell {

Job Job::watched()
{
    Job job;
    job.m_shared = std::make_shared<Shared>();
    return job;
}

Job Job::until(std::function<bool()> condition) const
{
    Job part = *this;
    part.m_condition = [own = std::move(condition), outer = m_condition] { return own() || (outer && outer()); };
    return part;
}

Result<void> Job::check() const
{
    return isCancelled() ? failure(Tr::tr("it was cancelled")) : Result<void>();
}

Result<void> Job::advance(qint64 done, qint64 total) const
{
    if (m_shared && total > 1)
        m_shared->permille.store(int(1000 * done / total), std::memory_order_relaxed);
    return check();
}

} // namespace stonecell
