#pragma once

#include <QList>

class QAction;

// The commands of the Go editor that make a problem and try it.

namespace stonecell {

class Editor;

namespace go {

class GoDocument;

struct ProblemActions
{
    QAction *cycle = nullptr; ///< right, wrong, unmarked
    QList<QAction *> marks;   ///< one for each of those
    QAction *start = nullptr;
    QAction *attempt = nullptr;
};

ProblemActions makeProblemActions(Editor &editor, GoDocument &document);

} // namespace go
} // namespace stonecell
