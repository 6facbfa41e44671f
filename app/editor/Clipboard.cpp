#include "app/editor/Clipboard.h"

#include "app/editor/Jobs.h"
#include "app/editor/Widgets.h"
#include "app/paint/GuiPainter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace stonecell {

std::optional<Warnings> copyExport(QWidget *parent, const Result<Exportable> &chosen, const QString &documentName)
{
    const auto refuse = [&](const Diagnostic &error) {
        showError(parent, Tr::tr("Nothing was copied."), error.asError(documentName));
        return std::nullopt;
    };
    if (!chosen)
        return refuse(chosen.error());
    const Format &format = *chosen->format;
    const auto exported = resultOf(parent, Tr::tr("Copying…"), [board = *chosen](const Job &job) {
        Warnings warnings;
        const Result<QByteArrayList> files = exportBoards({board}, {&guiPainter()}, warnings, job);
        // Qt offers a decoded picture in other formats too, but refuses to decode a very large one.
        const bool isBitmap = files && board.format->medium == Format::Medium::Png;
        return std::tuple{files, warnings, isBitmap ? QImage::fromData(files->first()) : QImage()};
    });
    if (!exported)
        return std::nullopt;
    const auto &[files, warnings, picture] = *exported;
    if (!files)
        return refuse(files.error());
    if (format.isPicture() && files->size() > 1)
        return refuse(
            {Tr::tr("the clipboard holds one picture, and there are %1; save them instead").arg(files->size())});

    auto *data = new QMimeData;
    if (!format.isPainted())
        data->setText(QString::fromUtf8(files->join()));
    if (!format.mimeType.isEmpty())
        data->setData(format.mimeType, files->first());
    if (!picture.isNull())
        data->setImageData(picture);
    QGuiApplication::clipboard()->setMimeData(data);
    return warnings;
}

void cut(Editor &editor)
{
    if (!editor.hasSelection())
        emit editor.message(Tr::tr("Nothing is selected"));
    else if (editor.copySelection())
        editor.clearSelection();
}

void copy(Editor &editor)
{
    if (editor.hasSelection())
        editor.copySelection();
    else
        copyAs(editor, editor.document().content()->nativeFormat().name);
}

void copyAs(Editor &editor, const QString &formatName)
{
    Document &document = editor.document();
    document.settle();
    Exportable board = exportable(document.content(), formatName, {}).value();
    board.options.isFragment = true;
    const std::optional<Warnings> warnings = copyExport(&editor, board, document.origin().name);
    if (!warnings)
        return;
    QStringList lines;
    std::ranges::transform(warnings->list().mid(0, 12), std::back_inserter(lines), &Diagnostic::asSentence);
    if (lines.isEmpty())
        emit editor.message(Tr::tr("Copied: %1").arg(board.format->title));
    else
        showError(&editor, Tr::tr("It was copied, with these changes."), lines.join(u'\n'));
}

} // namespace stonecell
