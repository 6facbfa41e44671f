#pragma once

#include <QString>

namespace stonecell {

/// Plain text, in which a line break is kept.
struct Paragraph
{
    QString lead; ///< a few words that open it in bold, such as "Black 21"
    QString text;

    bool operator==(const Paragraph &) const = default;
};

} // namespace stonecell
