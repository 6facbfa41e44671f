#pragma once

#include "app/go/GoDocument.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTabWidget;

namespace stonecell::go {

/// Beside the board: the games of the collection, the game tree, and tabs of settings.
class GoPanel final : public QWidget
{
public:
    /// The actions are the tree's keys and context menu.
    GoPanel(GoDocument &document, const QList<QAction *> &treeActions);

    /// Gives its index.
    int addPage(const QString &title, QWidget *page);
    /// Brings a tab to the front, and puts the focus on its first field.
    void showPage(int index);

private:
    void listGames();
    void refresh();

    GoDocument &m_document;
    QComboBox *m_games;
    QLabel *m_title;
    QWidget *m_numberHandicap;
    QTabWidget *m_pages;
};

} // namespace stonecell::go
