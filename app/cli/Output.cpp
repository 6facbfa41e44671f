#include "app/cli/Output.h"

#include "app/cli/Console.h"
#include "core/catalog/Catalog.h"

#include <QDir>
#include <QGuiApplication>

namespace stonecell::cli {
namespace {

QList<ExportFormat> everyFormat()
{
    QList<ExportFormat> formats;
    for (const BoardKind *kind : boardKinds())
        formats += exportFormats(*kind);
    return formats;
}

/// Fonts need an application object, but no display.
std::shared_ptr<QGuiApplication> offscreenApplication()
{
    static int count = 1;
    static QByteArray name = "stonecell";
    static std::array<char *, 2> arguments{name.data(), nullptr};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // On a server Qt remarks on the desktop session that it does not find, and standard error is for the user's faults.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
            if (type == QtFatalMsg)
                reportError(u"stonecell"_s, {text});
        });
    auto application = std::make_shared<QGuiApplication>(count, arguments.data());
    qInstallMessageHandler(usual);
    return application;
}

QString baseName(const QString &input)
{
    if (input == u"-")
        return u"stdin"_s;
    return sampleName(input).isEmpty() ? QFileInfo(input).completeBaseName() : sampleName(input);
}

} // namespace

Result<Output> Output::of(const Arguments &arguments, const QString &defaultFormat)
{
    Output output;
    output.m_path = arguments.isSet(u"output"_s) ? arguments.value(u"output"_s) : u"-"_s;
    const QString extension = QFileInfo(output.m_path).suffix().toLower();
    QString name = arguments.value(u"to"_s);
    if (name.isEmpty() && extension.isEmpty())
        name = defaultFormat;

    for (const ExportFormat &format : everyFormat()) {
        if (name.isEmpty() ? format.extensions.contains(extension) : format.name == name) {
            output.m_format = format;
            if (arguments.isSet(u"assets"_s) && (!format.needsAssets || output.isStandardOutput()))
                return failure(Tr::tr("--assets needs --to position or --to table, and a file or folder to write to"));
            return output;
        }
    }
    const QString cause = name.isEmpty()
                              ? Tr::tr("%1 does not tell the format, so name one with --to").arg(quoted(output.m_path))
                              : Tr::tr("%1 is not a format that Stonecell writes").arg(quoted(name));
    return failure(Tr::tr("%1; \"stonecell formats\" lists them").arg(cause));
}

int Output::write(const QString &input, const Reading &reading, const Options &options)
{
    const Content &content = *reading.content;
    if ((m_format.isPainted() || options.hasAssets) && !m_application)
        m_application = offscreenApplication();
    Warnings warnings;
    const Result<QByteArrayList> files = exportContent(content, m_format.name, options, warnings);
    reportWarnings(input, warnings);
    if (!files)
        return reportError(input, files.error());
    if (isStandardOutput() && files->size() == 1)
        return print(files->first());
    const bool holdsAll = m_format.name == reading.format && m_format.name == content.kind().formats.first().name
                          && !reading.hasWarnings && warnings.isEmpty() && options.index == 0;
    const Result<void> delivered =
        exportAssets(content, m_format.name, options).and_then([&](const QMap<QString, QByteArray> &assets) {
            return deliver(input, *files, holdsAll).and_then([&](const QStringList &paths) {
                return writeAssets(paths.first(), assets);
            });
        });
    return delivered ? Done : reportError(input, delivered.error());
}

Result<QStringList> Output::deliver(const QString &input, const QByteArrayList &files, bool holdsAll)
{
    if (isStandardOutput()) {
        return failure(Tr::tr("there are %1 figures, and standard output takes one picture; write to a file, or choose "
                              "one with --moves or --at")
                           .arg(files.size()));
    }
    QString path = m_path;
    if (isFolder()) {
        if (!QDir().mkpath(m_path))
            return tl::unexpected(Diagnostic{.message = Tr::tr("the folder cannot be created"), .file = m_path});
        path += baseName(input) + u'.' + m_format.extensions.first();
        if (m_written.contains(path))
            return failure(Tr::tr("its output would overwrite %1, which another input has just made").arg(path));
        m_written.insert(path);
    }
    if (!holdsAll && QFileInfo(path).isFile() && QFileInfo(path) == QFileInfo(input))
        return failure(Tr::tr("the output would replace the input with less than it holds; write to another file"));
    return writeExport(path, files);
}

} // namespace stonecell::cli
