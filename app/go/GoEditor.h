#pragma once

#include "app/editor/Editor.h"

namespace stonecell::go {

/// Makes the tab in which a Go record is edited.
EditorKind editorKind();

} // namespace stonecell::go
