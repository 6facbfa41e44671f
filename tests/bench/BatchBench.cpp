// Times a batch of `stonecell convert` beside sgf2dg, which takes one game a run, and prints the medians of interleaved
// pairs as a Markdown table. Both make figures of 50 moves. Usage: batch-bench PROGRAM RECORD

#include "tests/bench/Timing.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QTextStream>

using namespace stonecell::bench;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    constexpr int games = 1000;
    constexpr int pairs = 9;
    const QString program = QCoreApplication::arguments().value(1);
    const QString record = QCoreApplication::arguments().value(2);
    const QTemporaryDir archive;
    for (int game = 0; game < games; ++game)
        QFile::copy(record, archive.filePath(QString::number(game) + ".sgf"));

    QTextStream out(stdout);
    QList<double> theirs;
    QList<double> ours;
    QList<double> ratios;
    for (int pair = 0; pair < pairs; ++pair) {
        const QTemporaryDir site;
        const Run batch =
            timed({program, "convert", archive.path(), "-o", site.path() + '/', "--to", "html", "--figures", "50"});
        const bool isWhole = QDir(site.path()).entryList({"*.html"}).size() == games;
        const Run peer = timed({"sgf2dg", "-converter", "ASCII", "-m", "50", "-out", site.filePath("peer"), record});
        if (!batch.succeeded || !isWhole || !peer.succeeded) {
            out << "A program failed, or pages are missing" << Qt::endl;
            return 1;
        }
        theirs.append(1000 * peer.seconds);
        ours.append(1000 * batch.seconds / games);
        ratios.append(theirs.last() / ours.last());
    }
    out << "| Games | sgf2dg, a game | Stonecell, a game | Speed-up |\n|--:|--:|--:|--:|\n"
        << QString::asprintf("| %d | %.0f ms | %.2f ms | %.0f× |", games, median(theirs), median(ours), median(ratios))
        << Qt::endl;
    return 0;
}
