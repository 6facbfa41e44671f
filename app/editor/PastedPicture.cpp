#include "app/editor/PastedPicture.h"

#include "app/paint/GuiPainter.h"

#include <QBuffer>
#include <QMimeData>

namespace stonecell {
namespace {

/// A picture is shown at half its pixels, so that it stays sharp on paper and on a dense screen.
constexpr int pixelsPerShownPixel = 2;

} // namespace

Result<PastedPicture> PastedPicture::of(const Exportable &png, Warnings &warnings, const Job &job)
{
    const Result<QByteArrayList> files = exportBoards({png}, {&guiPainter()}, warnings, job);
    if (!files)
        return failure(files);
    if (files->size() > 1)
        return tooMany(files->size());
    PastedPicture picture{files->first(), QImage::fromData(files->first())};
    if (picture.image.isNull())
        return picture;
    const int dotsPerMetre = qRound(pixelsPerShownPixel * 96 / 0.0254);
    picture.image.setDotsPerMeterX(dotsPerMetre);
    picture.image.setDotsPerMeterY(dotsPerMetre);
    if (QBuffer buffer; picture.image.save(&buffer, "PNG"))
        picture.png = buffer.data();
    return picture;
}

tl::unexpected<Diagnostic> PastedPicture::tooMany(qsizetype figures)
{
    return failure(Tr::tr("the clipboard holds one picture, and there are %1; save them instead").arg(figures));
}

void PastedPicture::addTo(QMimeData &data) const
{
    data.setData(u"image/png"_s, png);
    if (image.isNull())
        return;
    data.setImageData(image);
    const QSize shown = image.size() / pixelsPerShownPixel;
    data.setHtml(
        uR"(<html><head><meta charset="utf-8"></head><body><img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4"></body></html>)"_s
            .arg(QString::number(shown.width()), QString::number(shown.height()),
                 image.text(u"Description"_s).toHtmlEscaped(), QString::fromLatin1(png.toBase64())));
}

} // namespace stonecell
