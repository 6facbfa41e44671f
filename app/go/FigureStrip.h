#pragma once

#include "app/go/GoDocument.h"

#include <QWidget>

namespace stonecell::go {

/// A column of the figures' thumbnails. Choosing one goes to its last move, and it can be dragged out as a
/// picture. The first action gets a button, and all are
/// in the context menu.
QWidget *makeFigureStrip(GoDocument &document, const QList<QAction *> &actions);

} // namespace stonecell::go
