#pragma once

#include "core/style/Style.h"
#include "core/style/Tokens.h"

// Readers of the values that properties take. Each consumes one value, or makes the stream fail at the token that it
// cannot use.

namespace stonecell {

Color readColor(TokenStream &tokens);
Fill readFill(TokenStream &tokens);
Length readLength(TokenStream &tokens);     ///< not negative
Length readCoordinate(TokenStream &tokens); ///< of a box, so it may be large or negative
Length readExtent(TokenStream &tokens);     ///< of a box, so it may be large
double readScale(TokenStream &tokens);
int readCount(TokenStream &tokens);
bool readBoldness(TokenStream &tokens);
QString readText(TokenStream &tokens);
FileUse readImage(TokenStream &tokens);
FileUse readFontFile(TokenStream &tokens);
double readPercentage(TokenStream &tokens); ///< as a fraction
int readCellSize(TokenStream &tokens);
ShadowStyle readShadow(TokenStream &tokens);
QStringList readFontFamilies(TokenStream &tokens);

/// The position of the next word among the choices.
qsizetype readKeyword(TokenStream &tokens, const QStringList &choices);

} // namespace stonecell
