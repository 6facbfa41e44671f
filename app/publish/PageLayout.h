#pragma once

#include "core/publish/Content.h"
#include "core/style/Theme.h"

// Where a page meets its theme.

namespace stonecell {

/// The theme that the options name, or else the document's.
Result<Theme> chosenTheme(const Content &content, const Options &options, Warnings &warnings);

/// Styles the content and lays it out, ready for any back end.
Result<Page> layOutPage(const Content &content, const Options &options, Warnings &warnings, const Job &job = {});

} // namespace stonecell
