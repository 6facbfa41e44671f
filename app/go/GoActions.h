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
/// To the stones, to the whole board, and of a variation to its action.
QList<QAction *> makeCropActions(QWidget *scope, GoDocument &document);
/// Rotate, mirror and swap colours: of the selection, or without one of the whole record.
QList<QAction *> makeTurnActions(QWidget *scope, GoDocument &document, GoBoardView &board);
/// The previous game and the next.
QList<QAction *> makeBrowseActions(QWidget *scope, GoDocument &document);
/// Add, copy, move up, move down and remove.
QList<QAction *> makeCollectionActions(QWidget *scope, GoDocument &document);
/// One for each of moveSigns(), which puts it on the current move or takes it off.
QList<QAction *> makeSignActions(QWidget *scope, GoDocument &document);
QAction *makeLeaveOutAction(QWidget *scope, GoDocument &document);

/// The keys of these two work on the board alone.
QList<QAction *> makeCursorActions(GoBoardView &board);
QList<QAction *> makeSelectionActions(GoBoardView &board);

} // namespace stonecell::go
