#include "app/shell/Saving.h"

#include "app/editor/Jobs.h"
#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "core/io/Files.h"
#include "core/io/Gzip.h"

#include <QDir>

namespace stonecell {
namespace {

bool tellNotSaved(Editor &editor, const QString &details)
{
    showError(&editor, Tr::tr("%1 was not saved.").arg(quoted(editor.document().origin().name)), details);
    return false;
}

bool write(Editor &editor, const ContentPtr &content, const QString &path)
{
    Document &document = editor.document();
    const Format &format = document.saveFormat(*content, path);
    const auto text = resultOf(&editor, Tr::tr("Saving %1…").arg(quoted(QFileInfo(path).fileName())),
                               [&format, content, path, encode = document.encoder()](const Job &job) {
                                   Warnings none; // The board's own format holds everything.
                                   return format.write(*content, {}, none, job).map([&](const QByteArray &utf8) {
                                       const EncodedText plain = encode(utf8);
                                       return EncodedText{packedFor(path, plain.bytes), plain.encoding};
                                   });
                               });
    if (!text)
        return false;
    const Result<void> written = text->and_then([&path](const EncodedText &all) { return writeFile(path, all.bytes); });
    if (!written) {
        const QString comfort = Tr::tr(
            "Your changes are still here, and any file of that name is as it was. Save as can put them elsewhere.");
        return tellNotSaved(editor, written.error().asError(path) + u"\n\n"_s + comfort);
    }
    document.noteSaved(*content);
    document.adoptFile(path, format, **text);
    addRecentFile(document.origin().path);
    emit editor.message(Tr::tr("Saved %1").arg(document.origin().path));
    return true;
}

/// "name (remark).sgf", or with a number after the remark.
QString unusedPathBeside(const QString &path, const QString &remark)
{
    const QFileInfo file(withoutGzipSuffix(path));
    const QString ending =
        path.sliced(file.filePath().size() - file.fileName().size() + file.completeBaseName().size());
    const QString stem = file.dir().filePath(file.completeBaseName());
    QString other = u"%1 (%2)%3"_s.arg(stem, remark, ending);
    for (int number = 2; QFileInfo::exists(other); ++number)
        other = u"%1 (%2 %3)%4"_s.arg(stem, remark, QString::number(number), ending);
    return other;
}

bool holdsMore(const QString &path, const Origin &origin)
{
    return !origin.isWhole && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(origin.path);
}

bool writeUnderNewName(Editor &editor, const ContentPtr &content)
{
    const Document &document = editor.document();
    const Format &format = document.saveFormat(*content);
    QString suggestion = document.baseName() + u'.' + format.extensions.first();
    if (!document.origin().path.isEmpty())
        suggestion = QFileInfo(document.origin().path).dir().filePath(suggestion);
    if (holdsMore(suggestion, document.origin()))
        suggestion = unusedPathBeside(suggestion, Tr::tr("edited"));
    const QString path = askSavePath(&editor, Tr::tr("Save as"), suggestion, format.title, format.extensions);
    if (holdsMore(path, document.origin()))
        return tellNotSaved(editor,
                            Tr::tr("That file holds more than Stonecell could write back. Choose another name."));
    return !path.isEmpty() && write(editor, content, path);
}

bool saveOverOtherVersion(Editor &editor, const ContentPtr &content)
{
    const Origin origin = editor.document().origin();
    const QString aside = unusedPathBeside(origin.path, Tr::tr("other version"));
    const int choice = askChoice(
        &editor, Tr::tr("Save"),
        Tr::tr(
            "Another program has changed %1 since it was opened.\n\nSave yours under another name, or keep both: yours then takes this name, and the other becomes %2.")
            .arg(quoted(origin.name), quoted(QFileInfo(aside).fileName())),
        {Tr::tr("Save &as…"), Tr::tr("&Keep both")});
    if (choice != 1)
        return choice == 0 && writeUnderNewName(editor, content);
    const Result<void> kept =
        readFile(origin.path).and_then([&aside](const QByteArray &bytes) { return writeFile(aside, bytes); });
    return kept ? write(editor, content, origin.path) : tellNotSaved(editor, kept.error().asError(origin.path));
}

} // namespace

bool save(Editor &editor)
{
    Document &document = editor.document();
    if (const Document *host = document.host())
        return save(*static_cast<Editor *>(host->parent()));
    document.settle();
    const Origin origin = document.origin();
    const ContentPtr content = document.contentToSave();
    if (origin.path.isEmpty() || !origin.isWhole || origin.format != document.saveFormat(*content).name)
        return writeUnderNewName(editor, content);
    if (hasChangedOnDisk(origin))
        return saveOverOtherVersion(editor, content);
    const QString loss = document.lossOnSave();
    if (loss.isEmpty())
        return write(editor, content, origin.path);

    const int choice = askChoice(&editor, Tr::tr("Save"), loss, {Tr::tr("Save &as…"), Tr::tr("&Overwrite")});
    return choice == 1 ? write(editor, content, origin.path) : choice == 0 && writeUnderNewName(editor, content);
}

bool saveAs(Editor &editor)
{
    editor.document().settle();
    return writeUnderNewName(editor, editor.document().contentToSaveAs());
}

bool hasChangedOnDisk(const Origin &origin)
{
    const QFileInfo file(origin.path);
    return file.isFile() && (file.size() != origin.bytes.size() || readFile(origin.path) != origin.bytes);
}

} // namespace stonecell
