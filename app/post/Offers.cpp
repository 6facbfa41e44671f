#include "app/post/Offers.h"

#include "app/post/PostDocument.h"
#include "core/catalog/Reading.h"
#include "core/io/Files.h"
#include "core/post/PostEditing.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace stonecell::post {
namespace {

/// One board stays as it was written, so that nothing of it is lost.
Result<QString> blocksOf(const Reading &reading, const QString &source, const Job &job)
{
    if (reading.all.size() == 1 && !source.isEmpty())
        return fencedBlock({fenceTagOf(reading.content->kind(), reading.format), source});
    QStringList blocks;
    for (const ContentPtr &board : reading.all) {
        const Result<BlockBody> body = blockBodyOf(*board, reading.format, job);
        if (!body)
            return failure(body);
        blocks.append(fencedBlock(*body));
    }
    return blocks.join(u'\n');
}

/// Without the blank lines around it. Empty if it is more than a notation.
QString asBody(QString text)
{
    static const QRegularExpression wrapping(uR"((?i)```|~~~|\[code|\x00)"_s);
    static const QRegularExpression blankEnds(uR"(\A\x{feff}?(?:[ \t]*\n)*|(?<!\s)\s+\z)"_s);
    text = withLineFeeds(text);
    return text.contains(wrapping) ? QString() : text.remove(blankEnds);
}

QString imageAt(const QString &link)
{
    static const QRegularExpression signs(uR"([\[\]\\`*_<>-]+)"_s);
    QString address;
    for (const QChar character : link) {
        const bool isPlain = !QStringView(u" ()<>%#?&\\:").contains(character);
        address += isPlain ? QString(character) : QString::fromLatin1(QUrl::toPercentEncoding(character));
    }
    return u"![%1](%2)\n"_s.arg(QFileInfo(link).completeBaseName().replace(signs, u" "_s), address);
}

} // namespace

QString blocksOfText(const QString &text, const Job &job)
{
    // A few dots, or a word of b and o, would pass for a Life pattern.
    static const QRegularExpression tooLittle(uR"(\A\s*(?:\S{0,5}|[.*\s]*?\.{3}|\*+)\s*\z)"_s);
    static const QRegularExpression sentence(
        uR"(\A\s*(?:#+ |[-*] )?\p{L}\S*+(?: \S++)*? (?:\p{Ll}{2,}+,? ){2}|\A\s*#+ .*\n\s*\n)"_s);
    static const QRegularExpression fence(uR"((?m)^[ \t>]*(?:```|~~~))"_s);
    if ((text.size() < 40 && text.contains(tooLittle)) || text.contains(fence))
        return {};
    Warnings warnings;
    const Result<Reading> reading = readContent(text.toUtf8(), {}, warnings, job);
    if (!reading || (!reading->isWhole && text.left(400).contains(sentence))
        || (reading->all.size() > 1 && warnings.tellOfLoss()))
        return {};
    return blocksOf(*reading, asBody(text), job).value_or(QString());
}

Result<QString> markdownOfFile(const QString &path, const LinkScope &scope, const Job &job)
{
    const QFileInfo file(path);
    const QString link = QDir(QFileInfo(scope.folder).canonicalFilePath()).relativeFilePath(file.canonicalFilePath());
    const bool isWithin = scope.find(link).has_value();
    return readFile(path).and_then([&](const QByteArray &bytes) -> Result<QString> {
        if (pictureExtensions().contains(file.suffix().toLower()))
            return isWithin ? imageAt(link) : markdownOfPicture(bytes, file.fileName(), scope);
        Warnings shownInEditor;
        return readContent(bytes, besideFile({}, path), shownInEditor, job)
            .and_then([&](const Reading &reading) -> Result<QString> {
                if (isWithin)
                    return fencedBlock({fenceTagOf(reading.content->kind(), reading.format)}, {{u"file"_s, link}});
                // Written anew, it is in the post's encoding, and has the rule file that lay beside it.
                return blocksOf(reading, {}, job);
            });
    });
}

Result<QString> markdownOfPicture(const QByteArray &bytes, const QString &fileName, const LinkScope &scope)
{
    if (scope.folder.isEmpty())
        return failure(Tr::tr("a picture lies in the folder of its post, so save the post first"));
    const QFileInfo wanted(fileName);
    QString name = fileName;
    for (int number = 2; QFileInfo(scope.pathOf(name)).exists() || QFileInfo(scope.pathOf(name)).isSymLink();
         ++number) {
        if (scope.read(name) == bytes)
            return imageAt(name);
        name = u"%1-%2.%3"_s.arg(wanted.completeBaseName(), QString::number(number), wanted.suffix());
    }
    return writeFile(scope.pathOf(name), bytes).map([&name] { return imageAt(name); });
}

const QStringList &pictureExtensions()
{
    static const QStringList extensions{u"png"_s, u"jpg"_s, u"jpeg"_s, u"gif"_s, u"webp"_s, u"svg"_s};
    return extensions;
}

} // namespace stonecell::post
