#pragma once

#include "app/life/LifeView.h"

class QLabel;
class QMenu;
class QProgressBar;
class QSlider;

namespace stonecell::life {

/// The controls that run a pattern, beneath the field and in their menu.
class RunBar final : public QWidget
{
public:
    RunBar(QWidget &editor, LifeView &view, LifeDocument &document, QMenu &menu);

private:
    QWidget *makeSpeed();
    Pace pace() const;
    void askGeneration();
    void refreshSpeed();
    void refreshRunAction();
    void showProgress(std::optional<double> share);

    LifeDocument &m_document;
    QAction *m_run;
    QSlider *m_speed;
    QLabel *m_speedText;
    QProgressBar *m_progress;
};

} // namespace stonecell::life
