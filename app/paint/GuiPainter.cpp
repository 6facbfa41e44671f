#include "app/paint/GuiPainter.h"

#include "app/paint/Bitmaps.h"
#include "app/paint/Booklet.h"
#include "app/paint/Gif.h"

namespace stonecell {
namespace {

class GuiPainter final : public Painter
{
public:
    Result<QByteArray> png(const Figure &figure) const override { return pngPicture(figure); }

    Result<QByteArray> gif(const Loop &loop, const Job &job) const override { return gifPicture(loop, job); }

    Result<QByteArray> pdf(const Page &page, const Options &options, Warnings &warnings, const Job &job) const override
    {
        const Booklet booklet(page, options);
        booklet.checkGlyphs(warnings);
        return booklet.pdf(job);
    }

    Result<QByteArray> jpegTile(const Scene &scene, int cellSize, QSize size) const override
    {
        return stonecell::jpegTile(scene, cellSize, size);
    }
};

} // namespace

const Painter &guiPainter()
{
    static const GuiPainter painter;
    return painter;
}

} // namespace stonecell
