#include "app/backgammon/BackgammonEditor.h"
#include "app/cli/CommandLine.h"
#include "app/cli/Console.h"
#include "app/go/GoEditor.h"
#include "app/life/LifeEditor.h"
#include "app/paint/GuiPainter.h"
#include "app/post/PostEditor.h"
#include "app/shell/Appearance.h"
#include "app/shell/MainWindow.h"
#include "app/shell/Recovery.h"
#include "app/shell/Workspace.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

using namespace stonecell;

namespace {

/// Fonts need an application object, but no display.
int runOffscreen(const QStringList &arguments, char **argv)
{
    QHashSeed::setDeterministicGlobalSeed(); // Qt writes the fonts of a PDF in the order of a hash table.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt remarks on the desktop session and the fonts that it does not find, and standard error is for the user's
    // faults.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
        if (type == QtFatalMsg)
            cli::reportError(u"stonecell"_s, {text});
    });
    int ownNameOnly = 1;
    const QGuiApplication application(ownNameOnly, argv);
    return cli::run(arguments, &guiPainter());
}

/// Qt's own, and Stonecell's from share/stonecell/translations of the installation.
void installTranslations()
{
    const QString own = QCoreApplication::applicationDirPath() + u"/../share/stonecell/translations"_s;
    for (const auto &[name, folder] :
         {std::pair{u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)}, {u"stonecell"_s, own}}) {
        auto *translator = new QTranslator(qApp);
        if (translator->load(QLocale(), name, u"_"_s, folder))
            QCoreApplication::installTranslator(translator);
    }
}

int runWindow(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName(u"stonecell"_s);
    installTranslations();
    setAppearance(savedAppearance());
    MainWindow window({go::editorKind(), life::editorKind(), backgammon::editorKind(), post::editorKind()});
    window.show();
    window.recovery().offerAbandoned();
    for (const QString &source : QApplication::arguments().sliced(1)) {
        if (source != u"-")
            window.workspace().open(source);
        else if (const Result<QByteArray> bytes = cli::readBytes(source))
            window.workspace().openText(Tr::tr("Standard input"), *bytes);
        else
            cli::reportError(source, bytes.error());
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    const QStringList arguments = cli::startUp(argc, argv);
    const int status = cli::run(arguments, nullptr);
    if (status == cli::NeedsPainter)
        return runOffscreen(arguments, argv);
    return status == cli::NeedsWindow ? runWindow(argc, argv) : status;
}
