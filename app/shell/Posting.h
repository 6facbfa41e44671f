#pragma once

#include "core/publish/Options.h"

// The two ways from the current board to a post. Each tells the user what came of it.

namespace stonecell {

class Workspace;

/// Adds what the editor shows to the post that was last in front, or else to a new one.
void sendToPost(Workspace &workspace, const GivenOptions &options);

/// Opens a new post with all the figures and comments.
void turnIntoPost(Workspace &workspace);

} // namespace stonecell
