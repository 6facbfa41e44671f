#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace stonecell {

class Workspace;
struct Sample;

/// What the window shows while no document is open: ways to start, the samples, and recent files.
class WelcomePage final : public QScrollArea
{
public:
    WelcomePage(Workspace &workspace, const QList<QAction *> &startActions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeBanner();
    QLayout *makeSamples();
    QLayout *makeShelf(const QString &title, const QList<Sample> &samples, QImage (*cover)(const Sample &));

    Workspace &m_workspace;
    QBoxLayout *m_recent;
};

} // namespace stonecell
