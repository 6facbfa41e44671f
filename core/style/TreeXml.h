#pragma once

#include "core/base/Diagnostic.h"
#include "core/style/Element.h"

// An element tree as XML, in and out.

namespace stonecell {

/// Whether its first element is a `board`.
bool looksLikeTree(QByteArrayView bytes);

struct ReadTree
{
    Element root;
    QList<Location> locations; ///< of the elements, in document order
};

/// Reads XML, and also what board style sheets came with: values without quotes, and `uri("…")` as a value.
/// A root that is never closed is only a warning.
Result<ReadTree> readTree(QStringView text, Warnings &warnings);

/// Well-formed XML, with one tag or text on a line.
QString writeTree(const Element &root);

} // namespace stonecell
