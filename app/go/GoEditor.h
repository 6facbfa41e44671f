#pragma once

#include "app/editor/Editor.h"
#include "app/go/Tools.h"

class QActionGroup;

// The tab in which a Go record is edited.

namespace stonecell::go {

class GoBoardView;

EditorKind editorKind();

class GoEditor final : public Editor
{
    Q_OBJECT

public:
    explicit GoEditor(GoDocument *document);

    bool hasSelection() const override;
    bool copySelection() override;
    void clearSelection() override;
    bool paste(const QMimeData &data) override;

private:
    QToolBar *makeTools();
    void chooseTool(Tool tool);

    void refreshStatus();

    GoDocument &m_document;
    GoBoardView *m_board;
    QActionGroup *m_tools;
};

} // namespace stonecell::go
