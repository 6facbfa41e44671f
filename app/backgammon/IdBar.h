#pragma once

#include "app/backgammon/BackgammonDocument.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace stonecell::backgammon {

/// The position's identifiers, to copy or to type over.
class IdBar final : public QWidget
{
    Q_OBJECT

public:
    explicit IdBar(BackgammonDocument &document);

    /// One for each identifier.
    const QList<QAction *> &copyActions() const { return m_copyActions; }

private:
    void addRow(const QString &name, const QString &title, const QString &copyText, QString (*idOf)(const Position &));
    void showMistake(const QString &text);

    BackgammonDocument &m_document;
    QGridLayout *m_grid;
    QLabel *m_mistake;
    QList<QAction *> m_copyActions;
};

} // namespace stonecell::backgammon
