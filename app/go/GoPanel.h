#pragma once

#include "app/go/GoDocument.h"

#include <QWidget>

class QTabWidget;

namespace stonecell::go {

/// Beside the board: the games of the collection, the game tree, and tabs of settings.
class GoPanel final : public QWidget
{
public:
    /// The actions are the keys and context menus of the two. Of the collection's, a lone game shows only the first.
    GoPanel(GoDocument &document, const QList<QAction *> &collectionActions, const QList<QAction *> &treeActions);

    /// Gives its index.
    int addPage(const QString &title, QWidget *page);
    /// Brings a tab to the front, and puts the focus on its first field.
    void showPage(int index);

private:
    QTabWidget *m_pages;
};

} // namespace stonecell::go
