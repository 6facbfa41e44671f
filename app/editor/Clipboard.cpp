#include "app/editor/Clipboard.h"

#include "app/editor/Jobs.h"
#include "app/paint/GuiPainter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace stonecell {

std::optional<Result<Warnings>> copyExport(QWidget *parent, const Exportable &board)
{
    const Format &format = *board.format;
    const auto exported = resultOf(parent, Tr::tr("Copying…"), [board](const Job &job) {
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
        return failure(files);
    if (format.isPicture() && files->size() > 1)
        return failure(
            Tr::tr("the clipboard holds one picture, and there are %1; save them instead").arg(files->size()));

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

} // namespace stonecell
