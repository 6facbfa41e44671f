#pragma once

#include "core/scene/Shape.h"

namespace stonecell {

/// A length as a sheet wrote it: in cells ("0.5em"), or in pixels at the theme's own cell size ("12").
struct Length
{
    double value = 0;
    bool isPixels = false;

    double cells(int cellSize) const { return isPixels ? value / cellSize : value; }
};

enum class Outline { Rectangle, Ellipse, Triangle, Cross };

struct ShadowStyle
{
    Length x;
    Length y;
    Length blur;
    Color color;
};

/// What `uri()` names. The attachment is null if the file is missing or was not asked for.
struct FileUse
{
    QString uri;
    AttachmentPtr attachment;
};

/// The properties that children take from their parent.
struct InheritedStyle
{
    QStringList fontFamilies{QStringLiteral("sans-serif")};
    Length fontSize{0.6};
    double baseline = 0.36; ///< below the centre, as a share of the font size
    bool isBold = false;
    bool isItalic = false;
    bool isLowerCase = false;
    FileUse fontFile;

    std::optional<Length> x;
    std::optional<Length> y;
    std::optional<Length> width;
    std::optional<Length> height;
    bool isFlipped = false;
    double magnification = 1;
    FileUse image;
};

/// The computed look of an element. docs/themes.md describes each property.
struct Style : InheritedStyle
{
    bool isDisplayed = true;
    Outline outline = Outline::Rectangle;
    Length size{1};
    Color color;
    Fill background;
    std::optional<Color> borderColor; ///< by default, `color`
    Length borderWidth;
    Length borderRadius;
    ShadowStyle shadow;

    Length lineWidth;
    Length gap;
    Length arrowSize;

    bool setsImage = false; ///< One that is only inherited has been drawn already.
    bool isFilled = true;
    std::optional<Color> textColor; ///< by default, `color`
    TextShape::Alignment alignment = TextShape::Alignment::Centre;
    QString text;
    QString textForOne;
    bool showsDigit = false;
    std::optional<Length> pipSize;

    std::optional<int> mostCopies;
    bool hidesCount = false;
    bool countLiesOnLast = false;
    std::optional<Length> stepX;
    std::optional<Length> stepY;
    Length wrapX;
    Length wrapY;

    Length padding;
    int cellSize = 24;

    AttachmentPtr drawnImage() const { return setsImage ? image.attachment : nullptr; }
    /// The sheet has taken the layout over from the board.
    bool isPlaced() const { return x || y; }
};

} // namespace stonecell
