#pragma once

#include "app/editor/Editor.h"
#include "app/life/LifeDocument.h"

class QLabel;

// The tab in which a Life pattern is edited and run.

namespace stonecell::life {

class LifeView;

EditorKind editorKind();

class LifeEditor final : public Editor
{
    Q_OBJECT

public:
    explicit LifeEditor(LifeDocument *document);
    ~LifeEditor() override;

    bool hasSelection() const override { return m_document.selection().has_value(); }
    bool copySelection() override;
    void clearSelection() override;
    bool paste(const QMimeData &data) override;

private:
    QWidget *makePanel();
    /// By default the area is that of the live cells.
    void startFloating(const Pattern &pattern, const std::optional<BigRect> &area = {});
    void refreshCounts();
    void refreshStatus();

    LifeDocument &m_document;
    LifeView *m_view;
    QLabel *m_generation;
    QLabel *m_population;
};

} // namespace stonecell::life
