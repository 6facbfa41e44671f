// Times whole runs of `stonecell evolve` beside Golly's bgolly at its best settings, in interleaved pairs, and prints
// the medians as a Markdown table. Usage: life-bench PROGRAM [REGULAR EXPRESSION for the workloads' names]

#include "core/io/Files.h"
#include "core/life/formats/Formats.h"
#include "tests/bench/Timing.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextStream>

using namespace stonecell;
using namespace stonecell::bench;

namespace {

struct Workload
{
    QString name;
    QString source; ///< a file of Golly's collection, or the rule of a soup
    int soupSide = 0;
    QString generations;
    QString gollyOptions;
    QString gollyRule; ///< another spelling, in which Golly runs it faster
};

QByteArray soup(const Workload &workload)
{
    QRandomGenerator64 random(1);
    const life::Rect area = life::Grid{workload.soupSide, workload.soupSide}.area();
    std::vector<quint64> row(workload.soupSide / 64 + 1);
    life::Cells cells;
    for (qint64 y = area.top; y < area.bottom; ++y) {
        std::ranges::generate(row, std::ref(random));
        cells.addRow({area.left, y}, row);
    }
    life::Pattern pattern{life::CellTree(cells).within(life::big(area))};
    pattern.setRule(*life::parseRule(workload.source));
    return *life::writeRle(pattern);
}

/// A row of the table, or nothing if the two programs disagree.
std::optional<QString> race(const QString &program, const Workload &workload, const QString &path,
                            const QString &gollyPath)
{
    constexpr int pairs = 3;
    const QString generations = life::toString(*life::parseCount(workload.generations));
    std::array<QList<double>, 6> columns;
    for (int pair = 0; pair < pairs; ++pair) {
        const Run theirs =
            timed(QProcess::splitCommand("bgolly -m " + generations + ' ' + workload.gollyOptions) << gollyPath);
        const QStringList command{program, "evolve", path, "-g", generations, "--json"};
        const Run ours = timed(command);
        // Memory that has just been freed is quicker to get, so one thread is compared with a later run, not the first.
        const Run alone = timed(command + QStringList{"--threads", "1"});
        const Run again = timed(command);
        const QString population = QJsonDocument::fromJson(ours.output.toUtf8())["population"].toString();
        if (population.isEmpty() || population != theirs.output.trimmed().section(' ', -1).remove(',')
            || alone.output != ours.output)
            return std::nullopt;
        const std::array figures{theirs.seconds,   ours.seconds,   theirs.seconds / ours.seconds,
                                 theirs.megabytes, ours.megabytes, alone.seconds / again.seconds};
        for (size_t i = 0; i < figures.size(); ++i)
            columns[i].append(figures[i]);
    }
    return QString("| %1 | %2 | %3 s | %4 s | %5× | %6× | %7 MB | %8 MB |")
        .arg(workload.name, workload.generations)
        .arg(median(columns[0]), 0, 'f', 2)
        .arg(median(columns[1]), 0, 'f', 3)
        .arg(median(columns[2]), 0, 'f', 1)
        .arg(median(columns[5]), 0, 'f', 2)
        .arg(median(columns[3]), 0, 'f', 0)
        .arg(median(columns[4]), 0, 'f', 0);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QString hash = "-a HashLife -M 4000";
    const QString tables = "-a RuleLoader -M 4000 -s /usr/share/golly/Rules/";
    const QString larger = "-a \"Larger than Life\"";
    const QList<Workload> workloads{
        {"Torus 1024", "B3/S23:T1024,1024", 1024, "3000"},
        {"Torus 4096", "B3/S23:T4096,4096", 4096, "300"},
        {"Torus 1024, Day & Night", "B3678/S34678:T1024,1024", 1024, "2000"},
        {"Torus 1001, B368/S245", "B368/S245:T1001,1001", 1001, "2000"},
        {"Klein bottle 700", "B3/S23:K700*,700", 700, "2000"},
        {"Plane, soup of 1024", "B3/S23", 1024, "10^5"},
        {"Plane, HighLife soup of 2048", "B36/S23", 2048, "20000"},
        {"Plane, B37/S2-i34q soup of 2048", "B37/S2-i34q", 2048, "4000"},
        {"ark2", "Life/Methuselahs/ark2.rle", 0, "2^19", hash + " -2"},
        {"Switch-engine ping-pong", "Life/Breeders/switch-engine-ping-pong.rle", 0, "2^23", hash},
        {"Metapixel galaxy", "HashLife/metapixel-galaxy.mc.gz", 0, "10^6", hash},
        {"Catacryst", "HashLife/catacryst.mc", 0, "2^30", hash + " -2"},
        {"Demonoid", "HashLife/demonoid-c512-hashlife-friendly.mc.gz", 0, "2^18", hash + " -i 16384"},
        {"Metacatacryst", "HashLife/metacatacryst.mc", 0, "2^32", hash},
        {"Hexadecimal counter", "HashLife/hexadecimal.mc.gz", 0, "2^20", hash},
        {"States: Star Wars on a torus of 1024", "345/2/4:T1024,1024", 1024, "700", larger, "R1,C4,M0,S3..5,B2..2,NM"},
        {"States: Brian's Brain, soup of 256", "/2/3", 256, "1024", "-a Generations -M 4000 -i 64"},
        {"States: Bosco's Rule on a torus of 1024", "R5,C0,M1,S34..58,B34..45,NM:T1024,1024", 1024, "1500", larger},
        {"States: WireWorld's prime computer", "WireWorld/primes.mc", 0, "2^23", tables + " -i 65536"},
        {"States: Evoloop", "Loops/Evoloop.rle", 0, "12288", tables + " -i 128"},
        {"States: Nobili's replicator", "Self-Rep/JvN/N-compressed-replicator.rle", 0, "2^24",
         "-a JvN -M 4000 -i 262144"},
    };
    const QStringList arguments = QCoreApplication::arguments();
    const QString collection = qEnvironmentVariable("GOLLY_PATTERNS", "/usr/share/golly/Patterns");
    const QTemporaryDir folder;
    QTextStream out(stdout);
    out << "| Workload | Generations | bgolly | Stonecell | Speed-up | Over one thread | bgolly's memory | Stonecell's |\n"
        << "|---|--:|--:|--:|--:|--:|--:|--:|" << Qt::endl;
    for (const Workload &workload : workloads) {
        if (!workload.name.contains(QRegularExpression(arguments.value(2))))
            continue;
        const bool isSoup = workload.soupSide > 0;
        const QString path = isSoup ? folder.filePath("soup.rle") : collection + '/' + workload.source;
        const QString gollyPath = workload.gollyRule.isEmpty() ? path : folder.filePath("respelt.rle");
        const auto respelt = [&workload] {
            return soup(workload).replace(workload.source.section(':', 0, 0).toUtf8(), workload.gollyRule.toUtf8());
        };
        const bool exists =
            !isSoup || (writeFile(path, soup(workload)) && (gollyPath == path || writeFile(gollyPath, respelt())));
        const std::optional<QString> row = exists ? race(arguments.value(1), workload, path, gollyPath) : std::nullopt;
        if (!row) {
            out << workload.name << ": a program failed, or the populations differ" << Qt::endl;
            return 1;
        }
        out << *row << Qt::endl;
    }
    return 0;
}
