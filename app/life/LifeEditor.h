#pragma once

#include "app/editor/Editor.h"

namespace stonecell::life {

/// The tab in which a Life pattern is edited and run.
EditorKind editorKind();

} // namespace stonecell::life
