#include "core/style/Theme.h"

#include "core/base/Limits.h"
#include "core/base/Lists.h"
#include "core/io/Decoding.h"
#include "core/io/Files.h"
#include "core/style/Attachments.h"
#include "core/style/SheetParser.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <atomic>

namespace stonecell {
namespace {

constexpr QLatin1StringView builtInFolder(":/themes");

QStringList namesIn(const QString &folder)
{
    return mapped(QDir(folder).entryInfoList({u"*.css"_s}, QDir::Files, QDir::Name), &QFileInfo::completeBaseName);
}

/// Empty if the folder has no such theme.
QString pathIn(const QString &folder, const QString &name)
{
    return namesIn(folder).contains(name) ? u"%1/%2.css"_s.arg(folder, name) : QString();
}

Result<QByteArray> readThemeFile(const QString &path)
{
    if (QFileInfo(path).size() > limits::themeFileBytes)
        return failure(Tr::tr("it is larger than the limit of %1 MB").arg(limits::themeFileBytes >> 20));
    return readFile(path);
}

/// Opens the files of one theme, and notes which they are.
class ThemeFolder
{
public:
    explicit ThemeFolder(Theme &theme, const QString &path)
        : m_theme(theme), m_folder(QFileInfo(path).dir().canonicalPath())
    {}

    Result<SheetSource> readSheet(const QString &path)
    {
        m_theme.sheetFiles.append(path);
        return readSheetText(path).map([&](const QString &text) { return SheetSource{path, text}; });
    }

    Result<SheetSource> import(const QString &name, const SheetSource &importer)
    {
        QString path = pathIn(builtInFolder, name);
        if (path.isEmpty())
            path = pathWithin(name, importer);
        if (path.isEmpty())
            path = pathWithin(name + u".css"_s, importer);
        if (path.isEmpty())
            return failure(Tr::tr("it is neither a built-in theme nor a file within this theme's folder"));
        return readSheet(path);
    }

    Result<AttachmentPtr> attach(const QString &name, const SheetSource &user)
    {
        m_theme.otherFiles.append(QFileInfo(user.path).dir().filePath(name));
        const QString path = pathWithin(name, user);
        if (path.isEmpty())
            return failure(Tr::tr("there is no such file within this theme's folder"));
        if (!m_attachments.contains(path))
            m_attachments.insert(path, readThemeFile(path).and_then(readAttachment));
        return m_attachments[path];
    }

private:
    /// Empty unless it names a file within the folder. The canonical path sees through links and "..".
    QString pathWithin(const QString &name, const SheetSource &user) const
    {
        const QString folder = isBuiltIn(user.path) ? QString(builtInFolder) : m_folder;
        const QFileInfo file(QFileInfo(user.path).dir(), name);
        const QString path = file.canonicalFilePath();
        return file.isFile() && path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/') ? path : QString();
    }

    Theme &m_theme;
    QString m_folder;
    QHash<QString, Result<AttachmentPtr>> m_attachments;
};

} // namespace

QString defaultThemeName()
{
    return u"classic"_s;
}

QStringList themeNames()
{
    QStringList names = QStringList{defaultThemeName()} + namesIn(builtInFolder) + namesIn(userThemeFolder());
    names.removeDuplicates();
    return names;
}

QString userThemeFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/stonecell/themes"_s;
}

QString themePath(const QString &name)
{
    // A user's theme keeps its name when a built-in one arrives with the same. Only the screen's and the printer's
    // defaults cannot be replaced.
    const bool isReserved = name == defaultThemeName() || name == u"book";
    const QString own = isReserved ? QString() : pathIn(userThemeFolder(), name);
    return own.isEmpty() ? pathIn(builtInFolder, name) : own;
}

bool isBuiltIn(const QString &path)
{
    return path.startsWith(builtInFolder);
}

Result<QString> readSheetText(const QString &path)
{
    Warnings ignored; // A bad byte can only lie in a comment, or else the parser reports it.
    return readThemeFile(path)
        .and_then([&](const QByteArray &bytes) { return decodeText(bytes, {}, ignored); })
        .map([](const DecodedText &decoded) { return decoded.text; });
}

QString themeSummary(const QString &name)
{
    static const QRegularExpression opening(uR"(\A\s*/\*\s*([^\r\n]{0,200}?)\s*(?:\*/|[\r\n]))"_s);
    return opening.match(readSheetText(themePath(name)).value_or(QString())).captured(1);
}

Result<Theme> loadTheme(const QString &nameOrPath, Attachments attachments)
{
    static std::atomic<int> lastSerial = 0;
    QString path = themePath(nameOrPath);
    if (path.isEmpty())
        path = nameOrPath;
    if (!QFileInfo::exists(path)) {
        return failure(Tr::tr("there is no theme or file named %1; the themes are %2")
                           .arg(quoted(nameOrPath), themeNames().join(u", ")));
    }

    Theme theme{.name = QFileInfo(path).completeBaseName(), .serial = ++lastSerial};
    ThemeFolder folder(theme, path);
    SheetFiles files{std::bind_front(&ThemeFolder::import, &folder)};
    if (attachments == Attachments::Load)
        files.attach = std::bind_front(&ThemeFolder::attach, &folder);
    Result<StyleSheet> sheet =
        folder.readSheet(path).and_then([&files](const SheetSource &source) { return parseSheet(source, files); });
    if (!sheet) {
        if (sheet.error().file.isEmpty())
            sheet.error().file = path;
        return failure(sheet);
    }
    theme.sheet = *sheet;
    theme.sheetFiles.removeDuplicates();
    theme.otherFiles.removeDuplicates();
    return theme;
}

} // namespace stonecell
