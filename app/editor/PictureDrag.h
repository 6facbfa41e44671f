#pragma once

#include "app/editor/Editor.h"

class QToolButton;

// Dragging what an editor shows out of the window, as a PNG file.

namespace stonecell {

/// The file lasts until the program ends. Null if the user cancels, or has been told of a failure.
std::unique_ptr<QMimeData> pictureFileOf(QWidget &parent, Document &document);

/// Call it while a mouse button is down.
void dragPicture(QWidget &source, Document &document);

/// A button for the action, from which the picture of the current editor can be dragged too.
QToolButton *makePictureHandle(QAction *action, const std::function<Editor *()> &currentEditor);

} // namespace stonecell
