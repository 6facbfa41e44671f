#pragma once

#include "app/paint/Booklet.h"

// What Qt cannot put in a PDF.

namespace stonecell {

/// Adds the outline and the links of the sheets from which it was made. If they have none, it stays as it is.
Result<QByteArray> withOutlineAndLinks(const QByteArray &pdf, const QList<Booklet::Sheet> &sheets, QSizeF paperPoints);

} // namespace stonecell
