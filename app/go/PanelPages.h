#pragma once

#include "app/go/ProblemActions.h"
#include "app/go/Tools.h"

#include <QWidget>

// The tabs of the panel beside a Go board.

namespace stonecell::go {

/// The comment, the sign of the move, who plays next, and the style of new labels.
QWidget *makeMovePage(GoDocument &document, Brush &brush, QAction *pass, const QList<QAction *> &signActions,
                      const ProblemActions &problem);
/// The current figure's caption, numbers and crop.
QWidget *makeFigurePage(GoDocument &document, const QList<QAction *> &cropActions, QAction *leaveOut);
/// The size, edges and handicap, and the turns of the board.
QWidget *makeBoardPage(GoDocument &document, const QList<QAction *> &turnActions);
/// The game information.
QWidget *makeGamePage(GoDocument &document);

} // namespace stonecell::go
