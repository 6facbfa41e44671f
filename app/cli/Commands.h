#pragma once

#include "app/cli/Arguments.h"
#include "core/catalog/Reading.h"

// Every command, and what they share.

namespace stonecell::cli {

QList<Command> commands();

Command convertCommand();
Command infoCommand();
Command evolveCommand();
Command styleCommand();
Command embedCommand();
Command formatsCommand();
Command themesCommand();
Command samplesCommand();

/// Prints what `info` says of a reading, and returns the exit status.
int printFacts(const QString &input, const Reading &reading, const GivenOptions &options, bool asJson);

} // namespace stonecell::cli
