#pragma once

#include <QString>

// Cut, Copy and Paste, for any editor.

namespace stonecell {

class Editor;
class Workspace;

void cut(Editor &editor);
/// The selection, or else the document in its own format.
void copy(Editor &editor);
void copyAs(Editor &editor, const QString &formatName);

/// What the editor does not take opens as a document. The editor may be null.
void paste(Workspace &workspace, Editor *editor);

} // namespace stonecell
