#pragma once

#include "app/editor/Editor.h"
#include "app/go/GoDocument.h"

namespace stonecell::go {

class GoBoardView;

EditorKind editorKind();

class GoEditor final : public Editor
{
    Q_OBJECT

public:
    explicit GoEditor(GoDocument *document);

private:
    QToolBar *makeTools();
    void refreshStatus();

    GoDocument &m_document;
    GoBoardView *m_board;
};

} // namespace stonecell::go
