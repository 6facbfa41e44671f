#pragma once

#include "app/editor/Editor.h"

namespace stonecell::backgammon {

/// Makes the tab in which a backgammon position is set up.
EditorKind editorKind();

} // namespace stonecell::backgammon
