#pragma once

#include "app/editor/Jobs.h"
#include "app/life/LifeView.h"
#include "core/life/Behaviour.h"
#include "core/life/Outlook.h"

class QLabel;
class QPushButton;

namespace stonecell::life {

/// The ways to understand a pattern: what it is, how its population goes, and what each cell is about to do.
class StudyPanel final : public QWidget
{
public:
    StudyPanel(LifeView &view, LifeDocument &document);

private:
    void identifyOrCancel();
    void showBehaviour(const Behaviour &behaviour);
    void forgetIfChanged();
    void savePlot(const QString &title, const QString &extension, const QByteArray &bytes);
    void copyGrid(Outlook::Aspect aspect);

    LifeDocument &m_document;

    QPushButton *m_identify;
    QLabel *m_behaviour;
    Pattern m_identified;
    std::optional<BigRect> m_identifiedArea;
    std::optional<int> m_identifiedRun; ///< the undo index of the run that was going on, whose result lasts as it does
    LatestJob m_search;
};

} // namespace stonecell::life
