// Types into a post of 200 diagrams in the real window, and prints a Markdown table.

#include "app/post/PageView.h"
#include "app/post/PostEditor.h"
#include "app/post/PostTextView.h"
#include "app/publish/PostContent.h"
#include "app/shell/MainWindow.h"
#include "app/shell/Workspace.h"
#include "tests/bench/Timing.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

using namespace stonecell;

namespace {

QString longPost()
{
    QString post;
    for (int i = 1; i <= 200; ++i) {
        QString moves;
        for (int move = 0; move < 30; ++move)
            moves += QString(";%1[%2%3]")
                         .arg(QChar(move % 2 ? 'W' : 'B'))
                         .arg(QChar('a' + (2 * move + i) % 19))
                         .arg(QChar('a' + move / 2));
        post += QString("In [](#d%1), `go:black 1` *starts* a fight. ").arg(i).repeated(4) + "\n\n";
        post += QString("```sgf name=d%1\n(;SZ[19]%2)\n```\n\n").arg(i).arg(moves);
    }
    return post;
}

double millisecondsOf(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
    const QApplication application(argc, argv);
    MainWindow window({post::editorKind()});
    window.resize(1920, 1080);
    window.show();
    QTextStream out(stdout);
    const auto report = [&out](const QString &name, double milliseconds) {
        out << QString("| %1 | %2 |\n").arg(name).arg(milliseconds, 0, 'f', 1) << Qt::flush;
    };
    out << "| A post of 200 diagrams | ms |\n|---|--:|\n";

    QElapsedTimer opening;
    opening.start();
    Editor &editor = window.workspace().openUnsaved(std::make_shared<PostContent>(longPost(), QString()), {"post"});
    auto *text = editor.findChild<post::PostTextView *>();
    auto *page = editor.findChild<post::PageView *>();
    const auto awaitPage = [page] {
        for (QCoreApplication::processEvents(); page->isBusy(); QCoreApplication::processEvents())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    awaitPage();
    report("Opening, until all are drawn", millisecondsOf(opening));

    for (const auto &[place, location] :
         {std::pair{"a sentence", Location{601, 1}}, {"a diagram's name", Location{603, 13}}}) {
        text->goTo(location);
        awaitPage();
        QList<double> echoes;
        QList<double> pages;
        for (int key = 0; key < 30; ++key) {
            QElapsedTimer timer;
            timer.start();
            QTest::keyClick(text, 'a');
            text->viewport()->repaint();
            echoes.append(millisecondsOf(timer));
            awaitPage();
            pages.append(millisecondsOf(timer));
        }
        report(QString("A key in %1, until the text shows it").arg(place), bench::median(echoes));
        report(QString("A key in %1, until the page shows it").arg(place), bench::median(pages));
    }
}
