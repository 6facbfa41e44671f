#pragma once

#include "core/life/publish/LifeOptions.h"
#include "core/publish/Content.h"

// From a Life pattern to its page.

namespace stonecell {

/// The pattern as the options ask for it: a still, a strip of generations, a loop or a player. Selected cells are
/// taken out and run alone, while a crop is a window on the whole.
Result<Page> lifePage(const life::Pattern &pattern, const Options &options,
                      const std::optional<life::BigRect> &selection, Warnings &warnings, const Job &job);

} // namespace stonecell
