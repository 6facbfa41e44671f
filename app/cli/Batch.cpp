#include "app/cli/Batch.h"

#include "app/cli/Console.h"
#include "app/cli/Progress.h"
#include "core/catalog/Catalog.h"
#include "core/io/System.h"
#include "core/jobs/Job.h"

#include <QFileInfo>
#include <QThreadPool>

#include <condition_variable>
#include <map>
#include <mutex>

namespace stonecell::cli {
namespace {

QString progressBar(qsizetype done, qsizetype total)
{
    constexpr int width = 30;
    return u"[%1] %2/%3"_s.arg(QString(width * done / total, u'#').leftJustified(width, u'.')).arg(done).arg(total);
}

class Batch
{
public:
    Batch(const QList<Input> &inputs, const Output &output, const GivenOptions &options, const Painter *painter);

    int run(int threads);

private:
    void work();
    Report convert(qsizetype index);
    Result<void> claim(qsizetype index, const QStringList &paths);

    const QList<Input> &m_inputs;
    const Output &m_output;
    const GivenOptions &m_options;
    const Painter *m_painter;
    QHash<QString, qsizetype> m_inputByFile;
    Progress m_progress;
    Job m_job = Job::watched();

    std::mutex m_mutex; ///< for all that follows
    std::condition_variable m_changed;
    qsizetype m_nextToStart = 0;
    qsizetype m_nextToClaim = 0;
    QHash<QString, qsizetype> m_claimant;
    std::map<qsizetype, Report> m_unprinted;
};

Batch::Batch(const QList<Input> &inputs, const Output &output, const GivenOptions &options, const Painter *painter)
    : m_inputs(inputs), m_output(output), m_options(options), m_painter(painter)
{
    for (qsizetype index = 0; index < inputs.size(); ++index)
        m_inputByFile.insert(QFileInfo(inputs[index].source).canonicalFilePath(), index);
    m_inputByFile.remove(QString());
}

int Batch::run(int threads)
{
    os::keepFreedMemory();
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (qsizetype i = 0; i < std::min<qsizetype>(threads, m_inputs.size()); ++i)
        pool.start([this] { work(); });

    int status = Done;
    qsizetype printed = 0;
    for (bool isOver = false; !isOver;) {
        isOver = pool.waitForDone(50);
        if (m_progress.isInterrupted())
            m_job.cancel();
        const std::lock_guard lock(m_mutex);
        for (; m_unprinted.contains(printed); ++printed) {
            const Report report = m_unprinted.extract(printed).mapped();
            if (report.error || !report.warnings.isEmpty())
                m_progress.hide();
            status |= report.print(m_inputs[printed].source);
        }
        m_progress.show([&] { return progressBar(printed, m_inputs.size()); });
    }
    m_progress.hide();
    if (printed == m_inputs.size())
        return status;
    reportError(u"stonecell"_s, {Tr::tr("interrupted after %1 of %2 inputs").arg(printed).arg(m_inputs.size())});
    return Interrupted;
}

void Batch::work()
{
    std::unique_lock lock(m_mutex);
    while (m_nextToStart < m_inputs.size() && !m_progress.isInterrupted()) {
        const qsizetype index = m_nextToStart++;
        lock.unlock();
        const Report report = convert(index);
        lock.lock();
        if (!report.error || !m_progress.isInterrupted())
            m_unprinted.emplace(index, report);
    }
}

Report Batch::convert(qsizetype index)
{
    const Input &input = m_inputs[index];
    Report report;
    const Result<Product> product =
        readBytes(input.source)
            .and_then([&](const QByteArray &bytes) { return readContent(bytes, m_options, report.warnings, m_job); })
            .and_then([&](const Reading &reading) {
                return m_output.produce(input, reading, m_options, m_painter, report.warnings, m_job);
            });
    Result<void> result = claim(index, product ? exportPaths(product->path, product->files.size()) : QStringList());
    if (result)
        result = product.and_then([this](const Product &made) { return m_output.deliver(made); });
    if (!result)
        report.error = result.error();
    return report;
}

/// The inputs take their turns here, so that the earlier of two always gets a name, whichever thread is quicker.
Result<void> Batch::claim(qsizetype index, const QStringList &paths)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return m_nextToClaim == index; });
    ++m_nextToClaim;
    m_changed.notify_all();
    for (const QString &path : paths) {
        if (m_claimant.contains(path))
            return failure(Tr::tr("its output would overwrite %1, which is that of %2")
                               .arg(path, m_inputs[m_claimant[path]].source));
        if (m_inputByFile.value(QFileInfo(path).canonicalFilePath(), index) != index)
            return failure(Tr::tr("its output would overwrite %1, which is another input").arg(path));
    }
    for (const QString &path : paths)
        m_claimant.insert(path, index);
    return {};
}

} // namespace

int convertAll(const QList<Input> &inputs, const Output &output, const GivenOptions &options, const Painter *painter,
               int threads)
{
    const int status = Batch(inputs, output, options, painter).run(threads);
    return std::max(status, output.finish());
}

} // namespace stonecell::cli
