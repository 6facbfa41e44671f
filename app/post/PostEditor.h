#pragma once

#include "app/editor/Editor.h"

namespace stonecell::post {

/// The editor of a post: its text, and beside that its page.
EditorKind editorKind();

} // namespace stonecell::post
