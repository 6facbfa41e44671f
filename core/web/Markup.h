#pragma once

#include "core/scene/Shape.h"
#include "core/web/CssRule.h"

// Spellings that HTML, CSS and SVG share.

namespace stonecell {

/// The text with U+FFFD for each character that XML and HTML forbid.
QString printable(const QString &text);

/// The shortest spelling of a number to three decimal places: ".5", "12", "-.125".
QString decimal(double number);

/// A `font-family` value for CSS or SVG.
QString fontFamilyList(const Font &font);
/// The rule that embeds a font file, under the name that fontFamilyList() gives it.
CssRule fontFaceRule(const Attachment &file);

/// A few letters and digits that stand for the text, the same on every run and machine.
QString fingerprint(const QString &text);

} // namespace stonecell
