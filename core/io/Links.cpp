#include "core/io/Links.h"

#include "core/io/Files.h"

#include <QDir>

namespace stonecell {

Result<QString> LinkScope::find(const QString &link) const
{
    if (folder.isEmpty())
        return failure(
            Tr::tr("%1 counts from the folder of the post, which has none until it is saved").arg(quoted(link)));
    const QFileInfo file(pathOf(link));
    QString real = file.canonicalFilePath();
    if (real.isEmpty())
        return failure(Tr::tr("there is no file %1; its path counts from the post").arg(quoted(link)));
    const auto liesIn = [&real](const QString &allowed) {
        const QString root = allowed.isEmpty() ? QString() : QFileInfo(allowed).canonicalFilePath();
        return !root.isEmpty() && real.startsWith(root.endsWith(u'/') ? root : QString(root + u'/'));
    };
    if (!liesIn(folder) && !liesIn(allowedFolder)) {
        return failure(
            Tr::tr("%1 leads out of the post's folder; move the file there, or name its folder with --allow-folder")
                .arg(quoted(link)));
    }
    if (!file.isFile())
        return failure(Tr::tr("%1 is not an ordinary file").arg(quoted(link)));
    return real;
}

Result<QByteArray> LinkScope::read(const QString &link) const
{
    return find(link).and_then([&link](const QString &path) {
        return readFile(path).map_error(
            [&link](const Diagnostic &error) { return Diagnostic{u"%1: %2"_s.arg(quoted(link), error.message)}; });
    });
}

QString LinkScope::pathOf(const QString &link) const
{
    // Joined by hand, since Qt would take a link that starts with a colon for one of our resources.
    return link.startsWith(u'/') ? link : QString(QDir(folder).absolutePath() + u'/' + link);
}

Diagnostic ofLinkedFile(const QString &link, const Diagnostic &own)
{
    const QString file = own.file.isEmpty() ? link : own.file;
    if (own.location.line == 0)
        return {Tr::tr("in %1: %2").arg(file, own.message)};
    return {Tr::tr("in %1, line %2, column %3: %4")
                .arg(file, QString::number(own.location.line), QString::number(std::max(1, own.location.column)),
                     own.message)};
}

} // namespace stonecell
