#pragma once

#include "app/editor/Editor.h"
#include "app/studio/BoardProbe.h"

#include <QTabWidget>

namespace stonecell {

class RuleInspector;
class SheetEditor;
class ThemeGallery;

/// Chooses, edits and explains the theme of the current document.
class ThemeStudio final : public QTabWidget
{
public:
    ThemeStudio();

    /// Null when there is none.
    void setEditor(Editor *editor);

    QSize sizeHint() const override { return {420, 500}; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeGalleryPage();
    QWidget *makeSheetPage();
    QString themeName() const;
    void choose(const QString &name);
    void duplicate();
    void setInspecting(bool isInspecting);
    void refresh();

    QPointer<Editor> m_editor;
    int m_shownSerial = 0;
    BoardProbe m_probe;
    QAction *m_inspect;
    ThemeGallery *m_gallery;
    SheetEditor *m_sheet;
    RuleInspector *m_inspector;
};

} // namespace stonecell
