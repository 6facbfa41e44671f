#pragma once

#include "app/editor/Editor.h"

// Saving a document, with every question that keeps it from costing the user anything. Each tells the user of a
// failure, and returns false after that or after Cancel.

namespace stonecell {

/// For a diagram of a post, that saves the post.
bool save(Editor &editor);
bool saveAs(Editor &editor);

/// Whether another program has changed the document's file since it was opened or saved.
bool hasChangedOnDisk(const Origin &origin);

} // namespace stonecell
