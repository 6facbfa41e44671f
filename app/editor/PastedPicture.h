#pragma once

#include "app/publish/Export.h"

#include <QImage>

class QMimeData;

namespace stonecell {

/// One figure, for another program to take as a picture.
struct PastedPicture
{
    /// Any thread may make it. Several figures are refused.
    static Result<PastedPicture> of(const Exportable &png, Warnings &warnings, const Job &job);
    static tl::unexpected<Diagnostic> tooMany(qsizetype figures);

    /// As PNG, as a bitmap, and as HTML, which word processors and mail programs prefer to any plain text beside it.
    void addTo(QMimeData &data) const;

    QByteArray png;
    QImage image; ///< null if it is too large for Qt to decode
};

} // namespace stonecell
