// Runs each of Golly's patterns on the automatic engine for about a second, and lists those where another engine gets
// as far in much less. Usage: auto-bench [REGULAR EXPRESSION for the files' paths]

#include "core/io/Files.h"
#include "core/life/engines/Engine.h"
#include "tests/support/Reading.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTextStream>

using namespace stonecell;
using namespace stonecell::life;

namespace {

constexpr double tolerance = 1.3;
constexpr double never = 1e9;

struct Timing
{
    BigInt generations;
    double seconds = never; ///< unless it got to the end
};

Timing run(const Pattern &pattern, EngineKind kind, const BigInt &generations, double mostSeconds)
{
    QElapsedTimer timer;
    timer.start();
    const auto seconds = [&timer] { return double(timer.nsecsElapsed()) / 1e9; };
    const Result<EnginePtr> engine = makeEngine(pattern, {.kind = kind, .memoryBytes = qint64(4) << 30});
    if (!engine || !(*engine)->advance(generations, Job().until([&] { return seconds() > mostSeconds; })))
        return {};
    const BigInt done = (*engine)->generation() - pattern.generation;
    return {done, done == generations ? seconds() : never};
}

/// A row for each engine that is too far ahead. Times vary, so one that seems so is judged by the best of three.
QStringList rivalsOf(const Pattern &pattern, const BigInt &generations)
{
    constexpr double patience = 6;
    QList<std::pair<EngineKind, QString>> rivals{{EngineKind::Tiles, "tiles"}};
    if (!pattern.rule.as<LargerThanLife>())
        rivals.append({EngineKind::Hash, "hash"});
    if (pattern.grid.isFinite() && pattern.rule.base())
        rivals.append({EngineKind::Dense, "dense"});

    const auto automatic = [&] {
        return std::min(run(pattern, EngineKind::Automatic, generations, patience).seconds, patience);
    };
    double own = automatic();
    QStringList rows;
    for (const auto &[kind, name] : rivals) {
        double other = run(pattern, kind, generations, own / tolerance).seconds;
        for (int again = 0; again < 2 && other * tolerance < own; ++again) {
            own = std::min(own, automatic());
            other = std::min(other, run(pattern, kind, generations, other).seconds);
        }
        if (other * tolerance < own) {
            rows.append(QString("%1 | %2 s | %3 | %4×")
                            .arg(toString(generations))
                            .arg(own, 0, 'f', 2)
                            .arg(name)
                            .arg(own / other, 0, 'f', 1));
        }
    }
    return rows;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QRegularExpression wanted(QCoreApplication::arguments().value(1));
    const QDir collection(qEnvironmentVariable("GOLLY_PATTERNS", "/usr/share/golly/Patterns"));
    QStringList paths;
    for (QDirIterator files(collection.path(), {"*.rle", "*.mc", "*.mcl", "*.lif", "*.gz"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(collection.relativeFilePath(files.next()));
    paths = paths.filter(wanted);
    paths.sort();

    QTextStream out(stdout);
    out << "| Pattern | Generations | auto | Best | Faster by |\n|---|--:|--:|---|--:|" << Qt::endl;
    int slow = 0;
    int unread = 0;
    for (const QString &path : std::as_const(paths)) {
        const test::Input input(readFile(collection.filePath(path)).value(),
                                test::with("rules", collection.filePath("../Rules")));
        unread += !input.error.isEmpty();
        const Timing probe =
            input.error.isEmpty() ? run(input.pattern(), EngineKind::Automatic, powerOfTwo(32), 1) : Timing();
        if (probe.seconds < never || probe.generations == 0)
            continue;
        ++slow;
        for (const QString &row : rivalsOf(input.pattern(), probe.generations))
            out << "| " << path << " | " << row << " |" << Qt::endl;
    }
    out << "\nOf " << paths.size() << " files, " << unread << " cannot be read, and " << slow
        << " need more than a second for 2^32 generations." << Qt::endl;
    return 0;
}
