#include "core/style/Theme.h"

#include "core/style/SheetParser.h"
#include "core/text/Decoding.h"
#include "core/text/Files.h"

#include <QDir>
#include <QStandardPaths>

namespace stonecell {
namespace {

QString builtInFolder()
{
    return u":/themes"_s;
}

QString userFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/stonecell/themes"_s;
}

QStringList namesIn(const QString &folder)
{
    QStringList names;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.css"_s}, QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

/// Empty if the folder has no such theme.
QString pathIn(const QString &folder, const QString &name)
{
    return namesIn(folder).contains(name) ? u"%1/%2.css"_s.arg(folder, name) : QString();
}

Result<SheetSource> readSheet(const QString &path)
{
    Warnings ignored; // A bad byte can only lie in a comment, or else the parser reports it.
    return readFile(path)
        .and_then([&](const QByteArray &bytes) { return decodeText(bytes, {}, ignored); })
        .map([&](const DecodedText &decoded) { return SheetSource{path, decoded.text}; });
}

Result<SheetSource> readImport(const QString &name, const SheetSource &importer, const QString &themeFolder)
{
    if (const QString builtIn = pathIn(builtInFolder(), name); !builtIn.isEmpty())
        return readSheet(builtIn);
    // The canonical path sees through links and "..".
    const QString path = QFileInfo(QFileInfo(importer.path).dir(), name).canonicalFilePath();
    if (path.isEmpty() || !path.startsWith(themeFolder.endsWith(u'/') ? themeFolder : themeFolder + u'/'))
        return failure(Tr::tr("it is neither a built-in theme nor a file within this theme's folder"));
    return readSheet(path);
}

} // namespace

QString defaultThemeName()
{
    return u"classic"_s;
}

QStringList themeNames()
{
    QStringList names = namesIn(builtInFolder()) + namesIn(userFolder());
    names.removeDuplicates();
    return names;
}

Result<Theme> loadTheme(const QString &nameOrPath)
{
    QString path = pathIn(builtInFolder(), nameOrPath);
    if (path.isEmpty())
        path = pathIn(userFolder(), nameOrPath);
    if (path.isEmpty())
        path = nameOrPath;
    const QFileInfo file(path);
    if (!file.exists()) {
        return failure(Tr::tr("there is no theme or file named %1; the themes are %2")
                           .arg(quoted(nameOrPath), themeNames().join(u", ")));
    }

    const QString folder = file.dir().canonicalPath();
    Result<StyleSheet> sheet = readSheet(path).and_then([&](const SheetSource &source) {
        return parseSheet(source, [&](const QString &name, const SheetSource &importer) {
            return readImport(name, importer, folder);
        });
    });
    if (!sheet && sheet.error().file.isEmpty())
        sheet.error().file = path;
    return sheet.map([&](const StyleSheet &rules) { return Theme{file.completeBaseName(), rules}; });
}

} // namespace stonecell
