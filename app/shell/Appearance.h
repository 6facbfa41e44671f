#pragma once

// The window's light or dark colours.

namespace stonecell {

/// The window's palette. Boards keep their theme's colours in all three.
enum class Appearance { System, Light, Dark };

Appearance savedAppearance();
/// Applies it to the whole application, and remembers it.
void setAppearance(Appearance appearance);

} // namespace stonecell
