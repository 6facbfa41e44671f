#include "app/cli/CommandLine.h"
#include "app/cli/Console.h"
#include "core/io/System.h"

#include <QDir>

#include <cerrno>

using namespace stonecell;

int main(int argc, char *argv[])
{
    const int status = cli::run(cli::startUp(argc, argv), nullptr);
    if (status != cli::NeedsWindow && status != cli::NeedsPainter)
        return status;

    int ownNameOnly = 1;
    const QCoreApplication application(ownNameOnly, argv);
    const QString program = QDir(QCoreApplication::applicationDirPath()).filePath(u"stonecell-gui"_s);
    if (const std::optional<int> itsStatus = os::handOverTo(program, argv))
        return *itsStatus;
    return cli::reportError(program, {Tr::tr("cannot be started: %1").arg(qt_error_string(errno))});
}
