#pragma once

#include "app/editor/Editor.h"

// The tab in which a backgammon position is set up.

namespace stonecell::backgammon {

class BackgammonDocument;
class BackgammonView;

EditorKind editorKind();

class BackgammonEditor final : public Editor
{
public:
    explicit BackgammonEditor(BackgammonDocument *document);

    bool paste(const QMimeData &data) override;

private:
    QToolBar *makeTools();
    QList<QAction *> makeCursorActions();
    QList<QAction *> makePositionActions();
    QList<QAction *> makeViewActions();
    void refreshStatus();

    BackgammonDocument &m_document;
    BackgammonView *m_board;
};

} // namespace stonecell::backgammon
