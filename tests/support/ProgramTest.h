#pragma once

#include "core/io/Files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace stonecell::test {

/// The base of tests that run the built program, with no display, as a script would. Each test function gets an empty
/// folder to run in.
class ProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

protected:
    struct Outcome
    {
        int status = 0;
        QByteArray out;
        QByteArray err;

        QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    static QString program() { return QCoreApplication::applicationDirPath() + "/../stonecell"; }

    Outcome run(const QString &arguments, const QByteArray &input = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(program(), QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QByteArray contentOf(const QString &name) const
    {
        return readFile(m_folder->filePath(name)).value_or(QByteArray());
    }

    void makeFile(const QString &name, const QByteArray &bytes) const
    {
        const QFileInfo file(m_folder->filePath(name));
        if (!file.dir().mkpath(".") || !writeFile(file.filePath(), bytes))
            throw std::runtime_error("cannot write " + name.toStdString());
    }

    std::optional<QTemporaryDir> m_folder;
};

} // namespace stonecell::test
