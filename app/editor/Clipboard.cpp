#include "app/editor/Clipboard.h"

#include "app/editor/Jobs.h"
#include "app/paint/GuiPainter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace stonecell {

std::optional<Result<Warnings>> copyExport(QWidget *parent, const ContentPtr &content, const ExportFormat &format,
                                           const Options &options)
{
    const auto exported = resultOf(parent, Tr::tr("Copying…"), [=] {
        Warnings warnings;
        const Result<QByteArrayList> files = exportContent(*content, format.name, options, &guiPainter(), warnings);
        return std::pair{files, warnings};
    });
    if (!exported)
        return std::nullopt;
    const auto &[files, warnings] = *exported;
    if (!files)
        return failure(files);
    const bool isBitmap = format.nature == ExportFormat::Nature::Bitmap;
    if (format.isPicture() && files->size() > 1)
        return failure(
            Tr::tr("the clipboard holds one picture, and there are %1; save them instead").arg(files->size()));

    auto *data = new QMimeData;
    if (isBitmap) {
        // Qt offers a decoded picture in other formats too, but refuses to decode a very large one.
        data->setData(u"image/png"_s, files->first());
        if (const QImage picture = QImage::fromData(files->first()); !picture.isNull())
            data->setImageData(picture);
    } else if (format.nature == ExportFormat::Nature::Print) {
        data->setData(u"application/pdf"_s, files->first());
    } else if (format.nature == ExportFormat::Nature::Gif) {
        data->setData(u"image/gif"_s, files->first());
    } else {
        data->setText(QString::fromUtf8(files->join()));
    }
    if (format.nature == ExportFormat::Nature::VectorPicture && files->size() == 1)
        data->setData(u"image/svg+xml"_s, files->first());
    QGuiApplication::clipboard()->setMimeData(data);
    return warnings;
}

} // namespace stonecell
