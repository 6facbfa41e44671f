#include "app/cli/Console.h"

#include "app/publish/PostContent.h"
#include "core/catalog/Catalog.h"
#include "core/io/Files.h"
#include "core/io/System.h"
#include "core/post/Post.h"

#include <QFile>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace stonecell::cli {
namespace {

void printErrorLine(const QString &line)
{
    std::fputs(QString(line + u'\n').toUtf8().constData(), stderr);
}

QString displayName(const QString &input)
{
    return input == u"-" ? u"<stdin>"_s : input;
}

std::atomic<bool> wasInterrupted = false;

/// A second Ctrl+C ends the program in the usual way.
void noteInterrupt(int)
{
    wasInterrupted = true;
    std::signal(SIGINT, SIG_DFL);
}

void overwriteLine(const QString &text, qsizetype oldLength)
{
    std::fprintf(stderr, "\r%s\r", text.leftJustified(oldLength).toLocal8Bit().constData());
}

} // namespace

Result<void> writeStandardOutput(const QByteArray &bytes)
{
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) == size_t(bytes.size()) && std::fflush(stdout) == 0)
        return {};
    return tl::unexpected(
        Diagnostic{.message = Tr::tr("cannot be written: %1").arg(qt_error_string(errno)), .file = u"<stdout>"_s});
}

int print(const QByteArray &bytes)
{
    const Result<void> written = writeStandardOutput(bytes);
    return written ? Done : reportError({}, written.error());
}

int reportError(const QString &input, const Diagnostic &error)
{
    printErrorLine(error.asError(displayName(input)));
    return Failed;
}

void reportWarnings(const QString &input, const QList<Diagnostic> &warnings)
{
    for (const Diagnostic &warning : warnings)
        printErrorLine(warning.asWarning(displayName(input)));
}

int usageError(const QString &command, const QString &message)
{
    const QString program = QString(u"stonecell "_s + command).trimmed();
    reportError(program, {message});
    printErrorLine(Tr::tr("Try \"%1 --help\".").arg(program));
    return WrongUsage;
}

Result<QByteArray> readBytes(const QString &input)
{
    if (input != u"-")
        return readSource(input);
    QFile file;
    return file.open(stdin, QIODevice::ReadOnly) ? readAll(file) : failure(file.errorString());
}

Reading withLinks(Reading reading, const QString &input, const QByteArray &bytes, const GivenOptions &given)
{
    if (given.value(u"from"_s) != u"md" && !isPostName(input))
        return reading;
    Warnings toldAlready;
    if (const Result<Reading> post = reading.format == u"md" ? reading : readPost(bytes, given, toldAlready)) {
        const LinkScope scope{given.value(u"beside"_s)};
        for (const QString &link : linksOf(parsePost(static_cast<const PostContent &>(*post->content).text())))
            reading.linkedPaths.append(scope.pathOf(link));
    }
    return reading;
}

Result<Reading> readInput(const QString &input, const GivenOptions &options)
{
    Warnings warnings;
    const GivenOptions given = besideFile(options, input);
    QFile file(input);
    const std::optional<QByteArray> mapped =
        input != u"-" && sampleName(input).isEmpty() ? mapLargeFile(file) : std::nullopt;
    Result<Reading> reading = (mapped ? *mapped : readBytes(input)).and_then([&](const QByteArray &bytes) {
        return readContent(bytes, given, warnings).map([&](const Reading &read) {
            return withLinks(read, input, bytes, given);
        });
    });
    reportWarnings(input, warnings.list());
    return reading;
}

QString table(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        text += u'\n';
    }
    return text;
}

Progress::Progress() : m_isTerminal(os::errorsGoToTerminal())
{
    m_timer.start();
    std::signal(SIGINT, noteInterrupt);
}

Progress::~Progress()
{
    std::signal(SIGINT, SIG_DFL);
    hide();
}

void Progress::hide()
{
    if (m_shownLength > 0)
        overwriteLine({}, std::exchange(m_shownLength, 0));
}

bool Progress::isInterrupted() const
{
    return wasInterrupted;
}

void Progress::show(const std::function<QString()> &text)
{
    if (!m_isTerminal || m_timer.elapsed() < m_nextTime)
        return;
    m_nextTime = m_timer.elapsed() + 200;
    const QString line = text();
    overwriteLine(line, std::exchange(m_shownLength, line.size()));
}

} // namespace stonecell::cli
