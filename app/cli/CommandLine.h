#pragma once

#include <QStringList>

// The way in to the commands, for both programs.

namespace stonecell {
struct Painter;
}

namespace stonecell::cli {

/// Names the program, for its settings and for --version, and gives the arguments after its own name.
QStringList startUp(int argc, char **argv);

/// Runs a subcommand, and gives its exit status. It may instead give NeedsWindow, or without a painter NeedsPainter,
/// and has then read and written nothing.
int run(const QStringList &arguments, const Painter *painter);

constexpr int NeedsWindow = -1;
constexpr int NeedsPainter = -2;

} // namespace stonecell::cli
