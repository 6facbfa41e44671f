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

/// The properties that children take from their parent.
struct InheritedStyle
{
    QStringList fontFamilies{QStringLiteral("sans-serif")};
    Length fontSize{0.6};
    double baseline = 0.36; ///< below the centre, as a share of the font size
    bool isBold = false;
    bool isItalic = false;
    bool isLowerCase = false;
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

    Length padding;
    int cellSize = 24;
};

} // namespace stonecell
