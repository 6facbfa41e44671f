#pragma once

#include "app/cli/Output.h"

// Conversion into a folder.

namespace stonecell::cli {

/// Converts many inputs into a folder, on several threads, and returns the exit status. The files and the messages are
/// those that one thread would give. A bad input is reported and the rest go on. Ctrl+C ends it after those under way.
int convertAll(const QList<Input> &inputs, const Output &output, const GivenOptions &options, const Painter *painter,
               int threads);

} // namespace stonecell::cli
