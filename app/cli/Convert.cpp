#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "core/catalog/Catalog.h"
#include "core/io/Gzip.h"
#include "core/io/System.h"

#include <QDir>
#include <QThread>
#include <QThreadPool>

#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>

namespace stonecell::cli {
namespace {

QStringList soughtExtensions()
{
    QStringList extensions;
    for (const BoardKind *kind : boardKinds())
        extensions += readableExtensions(*kind);
    // Most files of these kinds are notes or pages, and hold no board.
    extensions.removeIf([](const QString &one) { return one == u"txt" || one.startsWith(u"htm"); });
    return extensions;
}

/// Sorted, and without the hidden ones. QDir would pass over names that are not UTF-8, which must be reported.
QStringList namesIn(const QDir &folder)
{
    QStringList names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error), end; entry != end;
         entry.increment(error)) {
        const std::u8string name = entry->path().filename().u8string();
        if (!name.starts_with(u8'.'))
            names.append(QString::fromUtf8(name.data(), qsizetype(name.size())));
    }
    names.sort();
    return names;
}

void collect(QList<Input> &inputs, const QDir &folder, const QString &prefix, const QFileInfo &skipped)
{
    static const QStringList extensions = soughtExtensions();
    // An unreadable folder goes in as it is, to be reported like any bad input.
    if (!folder.isReadable())
        inputs.append({folder.path(), prefix});
    for (const QString &name : namesIn(folder)) {
        const QFileInfo entry(folder, name);
        const QString extension = QFileInfo(withoutGzipSuffix(name)).suffix().toLower();
        const bool mayBeWanted =
            extensions.contains(extension) || (extension.isEmpty() && name.contains(QChar::ReplacementCharacter));
        if (entry.isDir() && !entry.isSymLink() && entry != skipped)
            collect(inputs, entry.filePath(), prefix + name + u'/', skipped);
        else if (entry.exists() ? entry.isFile() && extensions.contains(extension) : mayBeWanted)
            inputs.append({entry.filePath(), prefix + inputNamed(entry.filePath()).stem});
    }
}

/// The files at any depth whose extension is that of a readable format, in a fixed order. Their stems keep their
/// subfolders. Hidden files, links to folders and whatever lies in the output folder are left out.
Result<QList<Input>> inputsIn(const QString &folder, const QString &outputFolder)
{
    QList<Input> inputs;
    collect(inputs, folder, {}, QFileInfo(QDir::cleanPath(outputFolder)));
    if (inputs.isEmpty())
        return failure(Tr::tr("this folder has no file that ends in one of %1").arg(soughtExtensions().join(u", ")));
    return inputs;
}

QString progressBar(qsizetype done, qsizetype total)
{
    constexpr int width = 30;
    return u"[%1] %2/%3"_s.arg(QString(width * done / total, u'#').leftJustified(width, u'.')).arg(done).arg(total);
}

/// What is to be said of one input. It is kept until its turn, so that the messages come in order.
struct Report
{
    Warnings warnings;
    Result<void> result;
};

/// What an input has become. It is kept until its turn, so that the earlier of two always gets a name, whichever thread
/// is quicker.
struct Converted
{
    Warnings warnings;
    Result<Product> product;
};

/// Converts many inputs into a folder, on several threads. The files and the messages are those that one thread would
/// give. A bad input is reported and the rest go on. Ctrl+C ends it after those under way.
class Batch
{
public:
    Batch(const QList<Input> &inputs, const Output &output) : m_inputs(inputs), m_output(output) {}

    /// Returns the exit status.
    int run(int threads);

private:
    void work(qsizetype mostUnclaimed);
    Converted convert(const Input &input) const;
    void deliverNext(std::unique_lock<std::mutex> &lock);
    Result<void> claim(qsizetype index, const QStringList &paths);
    bool isOtherInput(const QString &path, qsizetype index);

    const QList<Input> &m_inputs;
    const Output &m_output;
    Progress m_progress;
    Job m_job = Job().until([this] { return m_progress.isInterrupted(); });

    std::mutex m_mutex; ///< for all that follows
    std::condition_variable m_changed;
    qsizetype m_nextToStart = 0;
    qsizetype m_nextToClaim = 0;
    bool m_hasRunOut = false; ///< of memory, so far that a thread cannot even report it for its input
    QHash<QString, qsizetype> m_claimant;
    QHash<QString, qsizetype> m_inputByFile; ///< It is filled in only if an output exists already.
    std::map<qsizetype, Converted> m_unclaimed;
    std::map<qsizetype, Report> m_unprinted;
};

int Batch::run(int threads)
{
    os::keepFreedMemory();
    constexpr qsizetype unclaimedPerThread = 4; // so that a slow input holds up no thread, and memory stays small
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (qsizetype i = 0; i < std::min<qsizetype>(threads, m_inputs.size()); ++i)
        pool.start([this, threads] { work(unclaimedPerThread * threads); });

    int status = Done;
    qsizetype printed = 0;
    for (bool isOver = false; !isOver;) {
        isOver = pool.waitForDone(50);
        const std::lock_guard lock(m_mutex);
        for (; m_unprinted.contains(printed); ++printed) {
            const Report report = m_unprinted.extract(printed).mapped();
            if (!report.result || !report.warnings.isEmpty())
                m_progress.hide();
            reportWarnings(m_inputs[printed].source, report.warnings.list());
            if (!report.result)
                status = reportError(m_inputs[printed].source, report.result.error());
        }
        m_progress.show([&] { return progressBar(printed, m_inputs.size()); });
    }
    m_progress.hide();
    if (printed == m_inputs.size())
        return status;
    if (m_hasRunOut)
        return reportError(u"stonecell"_s, outOfMemory().value());
    reportError(u"stonecell"_s, {Tr::tr("interrupted after %1 of %2 inputs").arg(printed).arg(m_inputs.size())});
    return Interrupted;
}

void Batch::work(qsizetype mostUnclaimed)
try {
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_changed.wait(lock, [&] { return m_nextToStart - m_nextToClaim < mostUnclaimed || m_hasRunOut; });
        if (m_nextToStart == m_inputs.size() || m_hasRunOut || m_progress.isInterrupted())
            return;
        const qsizetype index = m_nextToStart++;
        lock.unlock();
        Converted converted = convert(m_inputs[index]);
        lock.lock();
        m_unclaimed.emplace(index, std::move(converted));
        while (m_unclaimed.contains(m_nextToClaim))
            deliverNext(lock);
    }
} catch (const std::bad_alloc &) {
    const std::lock_guard lock(m_mutex);
    m_hasRunOut = true;
    m_changed.notify_all();
}

Converted Batch::convert(const Input &input) const
{
    Warnings warnings;
    const Result<Product> product = m_output.read(input.source, warnings, m_job).and_then([&](const Reading &reading) {
        return m_output.produce(input, reading, warnings, m_job);
    });
    return {warnings, product};
}

/// It lets go of the lock while it writes.
void Batch::deliverNext(std::unique_lock<std::mutex> &lock)
{
    const qsizetype index = m_nextToClaim++;
    m_changed.notify_all();
    const auto [warnings, product] = std::move(m_unclaimed.extract(index).mapped());
    Result<void> result = product ? claim(index, exportPaths(product->path, product->files.size())) : failure(product);
    if (result) {
        lock.unlock();
        result = m_output.deliver(*product);
        lock.lock();
    }
    if (result || !m_progress.isInterrupted())
        m_unprinted.emplace(index, Report{warnings, result});
}

Result<void> Batch::claim(qsizetype index, const QStringList &paths)
{
    for (const QString &path : paths) {
        if (m_claimant.contains(path))
            return failure(Tr::tr("its output would overwrite %1, which is that of %2")
                               .arg(path, m_inputs[m_claimant[path]].source));
        if (isOtherInput(path, index))
            return failure(Tr::tr("its output would overwrite %1, which is another input").arg(path));
    }
    for (const QString &path : paths)
        m_claimant.insert(path, index);
    return {};
}

bool Batch::isOtherInput(const QString &path, qsizetype index)
{
    if (!QFileInfo::exists(path))
        return false;
    if (m_inputByFile.isEmpty()) {
        for (qsizetype input = 0; input < m_inputs.size(); ++input)
            m_inputByFile.insert(QFileInfo(m_inputs[input].source).canonicalFilePath(), input);
    }
    return m_inputByFile.value(QFileInfo(path).canonicalFilePath(), index) != index;
}

int convert(const Arguments &arguments, const Painter *painter)
{
    const QString command = u"convert"_s;
    if (!arguments.isSet(u"output"_s))
        return usageError(command, Tr::tr("an output is needed: -o PATH, or -o - for standard output"));
    const Result<Output> output = Output::of(arguments, painter);
    if (!output)
        return usageError(command, output.error().message);
    if (output->lacksPainter())
        return NeedsPainter;

    if (!output->isFolder()) {
        const QString source = arguments.inputs.first();
        if (arguments.inputs.size() > 1)
            return usageError(command, Tr::tr("several inputs need a folder to go to: end the output with /"));
        if (QFileInfo(source).isDir())
            return reportError(source, {Tr::tr("this is a folder, so the output must be one too: end it with /")});
        Warnings warnings;
        const Result<Reading> reading = output->read(source, warnings);
        reportWarnings(source, warnings.list());
        return reading ? output->write(source, *reading) : reportError(source, reading.error());
    }

    // What suits no kind of board is refused before anything is written.
    OptionParser trial(output->options());
    for (const BoardKind *kind : boardKinds())
        output->expect(*kind, trial);
    if (const Result<void> applies = trial.checkAllUsed(Tr::tr("anything"), output->format()); !applies)
        return reportError(u"stonecell"_s, applies.error());

    int status = Done;
    QList<Input> inputs;
    for (const QString &source : arguments.inputs) {
        const Result<QList<Input>> found =
            QFileInfo(source).isDir() ? inputsIn(source, output->path()) : QList{inputNamed(source)};
        if (found)
            inputs += *found;
        else
            status = reportError(source, found.error());
    }
    const int threads =
        arguments.isSet(u"threads"_s) ? arguments.value(u"threads"_s).toInt() : QThread::idealThreadCount();
    if (!inputs.isEmpty()) {
        status = std::max(status, Batch(inputs, *output).run(threads));
        status = std::max(status, output->finish());
    }
    if (status != Done)
        return status;
    const Result<void> applied = output->parser().checkAllUsed(Tr::tr("any of these inputs"), output->format());
    return applied ? Done : reportError(u"stonecell"_s, applied.error());
}

} // namespace

Command convertCommand()
{
    return {.name = u"convert"_s,
            .operands = u"INPUT... -o OUTPUT"_s,
            .summary = Tr::tr("Write a board, a folder of them or a post in another format."),
            .example = u"stonecell convert sample:ear-reddening --moves 1-127 --coordinates -o game.html"_s,
            .mostInputs = std::numeric_limits<qsizetype>::max(),
            .options = destinationOptions()
                       + QList{Option{u"threads"_s, u"N"_s, Tr::tr("how many inputs at a time; by default, one a core"),
                                      u"[1-9]\\d{0,2}"_s}}
                       + inputOptions(boardKinds()),
            .run = convert};
}

} // namespace stonecell::cli
