#pragma once

#include "core/publish/Content.h"

namespace stonecell {

/// The outputs that need fonts and pixels. Behind this interface they stay out of the command-line program, which then
/// starts in a third of the time.
class Painter
{
public:
    Painter() = default;
    virtual ~Painter() = default;
    Q_DISABLE_COPY_MOVE(Painter)

    /// It carries the description as text.
    virtual Result<QByteArray> png(const Figure &figure) const = 0;
    virtual Result<QByteArray> gif(const Loop &loop, const Job &job) const = 0;
    virtual Result<QByteArray> pdf(const Page &page, const Options &options, Warnings &warnings,
                                   const Job &job) const = 0;
    /// So many pixels from the top left of the first cell, to be laid edge to edge with others.
    virtual Result<QByteArray> jpegTile(const Scene &scene, int cellSize, QSize size) const = 0;
};

} // namespace stonecell
