#pragma once

#include "app/editor/Editor.h"
#include "app/life/LifeDocument.h"

class QLabel;
class QSlider;

namespace stonecell::life {

class LifeView;

EditorKind editorKind();

class LifeEditor final : public Editor
{
    Q_OBJECT

public:
    explicit LifeEditor(LifeDocument *document);

private:
    QToolBar *makeTools();
    QWidget *makeRunBar();
    QWidget *makePanel();
    void refreshSpeed();
    void refreshRunAction();
    void refreshCounts();
    void refreshStatus();

    LifeDocument &m_document;
    LifeView *m_view;
    QAction *m_run = nullptr;
    QSlider *m_speed;
    QLabel *m_speedText;
    QLabel *m_generation;
    QLabel *m_population;
};

} // namespace stonecell::life
