#pragma once

#include <QString>

#include <optional>

namespace stonecell {

/// An sRGB colour with straight alpha. The default is transparent.
struct Color
{
    quint8 red = 0;
    quint8 green = 0;
    quint8 blue = 0;
    quint8 alpha = 0;

    /// Reads "#rgb", "#rgba", "#rrggbb", "#rrggbbaa" or a CSS colour name.
    static std::optional<Color> parse(QStringView text);

    bool isVisible() const { return alpha > 0; }
    Color withAlpha(quint8 newAlpha) const { return {red, green, blue, newAlpha}; }

    /// "#rrggbb", or "#rrggbbaa" when the colour is not opaque.
    QString hex() const;

    bool operator==(const Color &) const = default;
};

} // namespace stonecell
