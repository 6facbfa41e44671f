// Counts the frames that the real window paints in a second, at 1920 by 1080, and prints a Markdown table. The argument
// is a large pattern to pan over.

#include "app/life/LifeEditor.h"
#include "app/life/LifeView.h"
#include "app/shell/MainWindow.h"
#include "app/shell/Workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

using namespace stonecell;
using namespace stonecell::life;

namespace {

class PaintCounter final : public QObject
{
public:
    int count = 0;

    bool eventFilter(QObject *, QEvent *event) override
    {
        count += event->type() == QEvent::Paint;
        return false;
    }
};

/// Does something after each turn of the event loop, if there is something to do.
double framesPerSecond(LifeView &view, const std::function<void()> &act = {})
{
    constexpr std::chrono::seconds duration(4);
    PaintCounter paints;
    view.installEventFilter(&paints);
    QEventLoop loop;
    QTimer turns;
    if (act) {
        QObject::connect(&turns, &QTimer::timeout, act);
        turns.start(0);
    }
    QElapsedTimer timer;
    timer.start();
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
    return 1000.0 * paints.count / double(timer.elapsed());
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
    const QApplication application(argc, argv);
    const EditorKind kind = editorKind();
    MainWindow window({kind});
    window.resize(1920, 1080);
    window.show();
    Workspace &workspace = window.workspace();
    QTextStream out(stdout);
    const auto report = [&out](const QString &name, double rate) {
        out << QString("| %1 | %2 | %3 |\n").arg(name).arg(rate, 0, 'f', 0).arg(rate / 60, 0, 'f', 2) << Qt::flush;
    };
    out << "| View | Frames a second | Of 60 |\n|---|--:|--:|\n";

    workspace.createDocument(kind);
    auto *view = workspace.currentEditor()->findChild<LifeView *>();
    auto &document = static_cast<LifeDocument &>(workspace.currentEditor()->document());
    if (!document.setRule({Rule(), Grid{4096, 4096}}))
        return 1;
    view->tools().fillAtRandom(0.5, Symmetry::None);
    QCoreApplication::processEvents();
    document.setPace({60, 0});
    document.run();
    report("All of a soup of 4096 by 4096, running at 60 generations a second", framesPerSecond(*view));
    document.stop();

    workspace.open(QCoreApplication::arguments().value(1));
    if (workspace.count() != 2)
        qFatal("the pattern to pan over did not open");
    view = workspace.currentEditor()->findChild<LifeView *>();
    QCoreApplication::processEvents();
    for (int zooms = 0; zooms < 3; ++zooms, view->zoom(6)) {
        int turn = 0;
        report(QString("Panning over metapixels, at about 1:%1").arg(1 << view->viewport().shift()),
               framesPerSecond(*view, [&] { view->scroll({turn++ % 8 < 4 ? 1 : -1, 0}); }));
    }
}
