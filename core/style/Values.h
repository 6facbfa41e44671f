#pragma once

#include "core/style/Style.h"
#include "core/style/Tokens.h"

// Readers of the values that properties take. Each consumes one value, or fails at the token that it cannot use.

namespace stonecell {

Result<Color> readColor(TokenStream &tokens);
Result<Fill> readFill(TokenStream &tokens);
Result<Length> readLength(TokenStream &tokens);     ///< not negative
Result<Length> readCoordinate(TokenStream &tokens); ///< of a box, so it may be large or negative
Result<Length> readExtent(TokenStream &tokens);     ///< of a box, so it may be large
Result<double> readScale(TokenStream &tokens);
Result<int> readCount(TokenStream &tokens);
Result<bool> readTruth(TokenStream &tokens);
Result<bool> readBoldness(TokenStream &tokens);
Result<QString> readText(TokenStream &tokens);
Result<FileUse> readImage(TokenStream &tokens);
Result<FileUse> readFontFile(TokenStream &tokens);
Result<double> readPercentage(TokenStream &tokens); ///< as a fraction
Result<int> readCellSize(TokenStream &tokens);
Result<ShadowStyle> readShadow(TokenStream &tokens);
Result<QStringList> readFontFamilies(TokenStream &tokens);

/// The position of the next word among the choices.
Result<qsizetype> readKeyword(TokenStream &tokens, const QStringList &choices);

} // namespace stonecell
