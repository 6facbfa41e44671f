// Times whole runs of `stonecell evolve` beside Golly's bgolly, in interleaved pairs, and prints the median speed-up
// as a Markdown table. Usage: life-bench PROGRAM [REGULAR EXPRESSION for the workloads' names]

#include "core/life/formats/Rle.h"
#include "core/text/Files.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextStream>

using namespace stonecell;

namespace {

struct Workload
{
    QString name;
    int side = 0;
    QString rule;
    int generations = 0;
};

struct Run
{
    QString output;
    double seconds = 0;
};

QByteArray soup(const Workload &workload)
{
    QRandomGenerator64 random(1);
    life::Pattern pattern;
    pattern.setRule(*life::parseRule(workload.rule));
    const life::Rect area = life::Grid{workload.side, workload.side}.area();
    std::vector<quint64> row(workload.side / 64 + 1);
    for (qint64 y = area.top; y < area.bottom; ++y) {
        std::ranges::generate(row, std::ref(random));
        pattern.cells.addRow({area.left, y}, row);
    }
    pattern.cells = pattern.cells.within(area);
    return life::writeRle(pattern);
}

Run timed(const QString &program, const QStringList &arguments)
{
    QElapsedTimer timer;
    QProcess process;
    timer.start();
    process.start(program, arguments);
    process.waitForFinished(-1);
    const double seconds = double(timer.nsecsElapsed()) / 1e9;
    return {process.readAllStandardOutput(), seconds};
}

double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// A row of the table, or nothing if the two programs disagree.
std::optional<QString> race(const QString &program, const Workload &workload, const QString &path)
{
    constexpr int pairs = 3;
    const QString generations = QString::number(workload.generations);
    QList<double> theirSeconds;
    QList<double> ourSeconds;
    QList<double> ratios;
    for (int pair = 0; pair < pairs; ++pair) {
        const Run theirs = timed("bgolly", {"-m", generations, path});
        const Run ours = timed(program, {"evolve", path, "-g", generations, "--json"});
        const QString population = QJsonDocument::fromJson(ours.output.toUtf8())["population"].toString();
        if (population.isEmpty() || population != theirs.output.trimmed().section(' ', -1).remove(','))
            return std::nullopt;
        theirSeconds.append(theirs.seconds);
        ourSeconds.append(ours.seconds);
        ratios.append(theirs.seconds / ours.seconds);
    }
    return QString("| %1 | `%2` | %3 | %4 s | %5 s | %6× |")
        .arg(workload.name, workload.rule, generations)
        .arg(median(theirSeconds), 0, 'f', 2)
        .arg(median(ourSeconds), 0, 'f', 3)
        .arg(median(ratios), 0, 'f', 1);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QList<Workload> workloads{
        {"Torus 1024", 1024, "B3/S23:T1024,1024", 3000},
        {"Torus 4096", 4096, "B3/S23:T4096,4096", 300},
        {"Torus, Day & Night", 1024, "B3678/S34678:T1024,1024", 2000},
        {"Torus, odd size and rule", 1001, "B368/S245:T1001,1001", 2000},
        {"Plane, soup of 1024", 1024, "B3/S23", 100'000},
        {"Plane, HighLife soup of 2048", 2048, "B36/S23", 20'000},
    };
    const QStringList arguments = QCoreApplication::arguments();
    const QTemporaryDir folder;
    QTextStream out(stdout);
    out << "| Workload | Rule | Generations | bgolly | Stonecell | Speed-up |\n|---|---|--:|--:|--:|--:|" << Qt::endl;
    for (const Workload &workload : workloads) {
        if (!workload.name.contains(QRegularExpression(arguments.value(2))))
            continue;
        const QString path = folder.filePath("soup.rle");
        const std::optional<QString> row =
            writeFile(path, soup(workload)) ? race(arguments.value(1), workload, path) : std::nullopt;
        if (!row) {
            out << workload.name << ": a program failed, or the populations differ" << Qt::endl;
            return 1;
        }
        out << *row << Qt::endl;
    }
    return 0;
}
