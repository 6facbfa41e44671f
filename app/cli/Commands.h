#pragma once

#include "app/cli/Arguments.h"
#include "core/catalog/Reading.h"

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

/// The options that choose and limit a Life engine.
QList<Option> engineOptions();

/// Prints what `info` says of a reading, and returns the exit status.
int printFacts(const QString &input, const Reading &reading, const Options &options, bool asJson);

} // namespace stonecell::cli
