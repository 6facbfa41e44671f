#pragma once

#include <QStringList>

#include <optional>

namespace stonecell::cli {

/// Runs the subcommand that the arguments name, or answers --help or --version, and returns the exit status.
/// Returns nothing if the arguments are for the window. No application object may exist yet.
std::optional<int> run(const QStringList &arguments);

} // namespace stonecell::cli
