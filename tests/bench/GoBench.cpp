// Times a click on the Go board of the real window, from the press until everything that it changed is painted, and
// prints a Markdown table. The yardstick is one frame at 60 Hz.

#include "app/go/GoBoardView.h"
#include "app/go/GoEditor.h"
#include "app/shell/MainWindow.h"
#include "app/shell/Workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMimeData>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace stonecell;

namespace {

constexpr double frame = 1000.0 / 60;

struct Workload
{
    QString name;
    QByteArray record;
    Qt::Key tool;
};

/// Moves on all but the lowest three rows, where the clicks go. With `branchEvery`, there are variations of ten moves.
QByteArray recordOf(int moves, int branchEvery = 0)
{
    QRandomGenerator random(1);
    const auto move = [&random](int number) {
        return (number % 2 ? ";W[" : ";B[") + QByteArray(1, char('a' + random.bounded(19)))
               + char('a' + random.bounded(16)) + ']';
    };
    QByteArray record = "(;SZ[19]";
    QByteArray variations;
    for (int number = 0; number < moves; ++number) {
        if (branchEvery > 0 && number % branchEvery == 0) {
            record += '(';
            QByteArray variation = ")(";
            for (int more = 0; more < 10; ++more)
                variation += move(number + more);
            variations.prepend(variation + ')');
        }
        record += move(number);
    }
    return record + variations + ')';
}

QByteArray fullBoard()
{
    QByteArray record = "(;SZ[19]";
    for (int i = 0; i < 19 * 19; ++i)
        record += (i % 2 ? ";W[" : ";B[") + QByteArray(1, char('a' + i % 19)) + char('a' + i / 19) + ']';
    return record + ')';
}

QList<double> clickTimes(MainWindow &window, const Workload &workload)
{
    QMimeData data;
    data.setText(QString::fromLatin1(workload.record));
    window.workspace().open(data);
    Editor *editor = window.workspace().currentEditor();
    auto *board = editor->findChild<go::GoBoardView *>();
    QTest::keyClick(board, Qt::Key_End);
    QTest::keyClick(board, workload.tool);
    QTest::qWait(300);

    QList<double> times;
    for (int click = 0; click < 19; ++click) {
        const QPoint position = board->cellRect({click, 17}).center().toPoint();
        const int edits = editor->document().undoStack().count();
        QElapsedTimer timer;
        timer.start();
        QTest::mouseClick(board, Qt::LeftButton, {}, position, 0);
        QCoreApplication::sendPostedEvents();
        times.append(double(timer.nsecsElapsed()) / 1e6);
        if (editor->document().undoStack().count() == edits)
            qFatal("%s: click %d changed nothing", qPrintable(workload.name), click + 1);
        QTest::qWait(100);
    }
    std::ranges::sort(times);
    return times;
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
    const QApplication application(argc, argv);
    MainWindow window({go::editorKind()});
    window.resize(1920, 1080);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window takes no keys");

    QTextStream out(stdout);
    out << "| Click | Median | Slowest | Median, in frames |\n|---|---|---|---|\n";
    for (const Workload &workload :
         {Workload{"A stone on a board of 361 numbered stones", fullBoard(), Qt::Key_B},
          {"A move after a line of 100,400 moves", recordOf(100'400), Qt::Key_M},
          {"A move in a tree of 100,400 nodes with 5,020 variations", recordOf(50'200, 10), Qt::Key_M}}) {
        const QList<double> times = clickTimes(window, workload);
        const double median = times[times.size() / 2];
        out << QString("| %1 | %2 ms | %3 ms | %4 |\n")
                   .arg(workload.name)
                   .arg(median, 0, 'f', 1)
                   .arg(times.last(), 0, 'f', 1)
                   .arg(median / frame, 0, 'f', 2)
            << Qt::flush;
    }
}
