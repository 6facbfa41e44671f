#include "app/cli/CommandLine.h"
#include "app/go/GoEditor.h"
#include "app/life/LifeEditor.h"
#include "app/shell/Appearance.h"
#include "app/shell/MainWindow.h"
#include "app/shell/Workspace.h"

#include <QApplication>

using namespace stonecell;

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName(u"stonecell"_s);
    QCoreApplication::setApplicationName(u"Stonecell"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(STONECELL_VERSION));

    // A subcommand starts faster without an application object, and needs no display.
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));
    if (const std::optional<int> status = cli::run(arguments))
        return *status;

    const QApplication application(argc, argv);
    setAppearance(savedAppearance());
    MainWindow window({go::editorKind(), life::editorKind()});
    window.show();
    for (const QString &source : QApplication::arguments().sliced(1))
        window.workspace().open(source);
    return QApplication::exec();
}
