#pragma once

#include <QList>

class QAction;
class QWidget;

// The commands of the Go editor, in the groups that its menus and panels show. Each is enabled while it can be used,
// and its keys work within `scope`.

namespace stonecell::go {

class GoBoardView;
class GoDocument;

/// Start a figure, join it to the last, and split the game.
QList<QAction *> makeBreakActions(QWidget *scope, GoDocument &document);
QList<QAction *> makeCropActions(QWidget *scope, GoDocument &document);
/// Rotate, mirror and swap colours: of the selection, or without one of the whole record.
QList<QAction *> makeTurnActions(QWidget *scope, GoDocument &document, GoBoardView &board);
QList<QAction *> makeCollectionActions(QWidget *scope, GoDocument &document);

/// The keys of these two work on the board alone.
QList<QAction *> makeCursorActions(GoBoardView &board);
QList<QAction *> makeSelectionActions(GoBoardView &board);

} // namespace stonecell::go
