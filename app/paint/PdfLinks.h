#pragma once

#include "app/paint/Booklet.h"

// What Qt cannot put in a PDF.

namespace stonecell {

/// Adds the outline and the links of the sheets from which it was made, and its language unless that is English. With
/// none of these, it stays as it is.
Result<QByteArray> completedPdf(const QByteArray &pdf, const QList<Booklet::Sheet> &sheets, QSizeF paperPoints,
                                const QString &languageCode);

} // namespace stonecell
