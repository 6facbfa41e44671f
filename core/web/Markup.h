#pragma once

#include "core/scene/Shape.h"

namespace stonecell {

/// The text with U+FFFD for each character that XML and HTML forbid.
QString printable(const QString &text);

/// The text as the content of an HTML element or a quoted attribute.
QString escapeHtml(const QString &text);

/// The attribute for an element whose text runs from right to left, with a space before it; otherwise nothing.
QString directionOf(const QString &text);

/// The shortest spelling of a number to three decimal places: ".5", "12", "-.125".
QString decimal(double number);

/// A `font-family` value for CSS or SVG.
QString fontFamilyList(const Font &font);
/// The rule that embeds a font file, under the name that fontFamilyList() gives it.
QString fontFaceRule(const Attachment &file);

/// A few letters and digits that stand for the text, the same on every run and machine.
QString fingerprint(const QString &text);

} // namespace stonecell
