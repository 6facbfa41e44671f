#pragma once

#include "app/backgammon/BackgammonDocument.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace stonecell::backgammon {

/// The position's identifiers, to copy or to type over. Its actions() copy them.
class IdBar final : public QWidget
{
public:
    explicit IdBar(BackgammonDocument &document);

private:
    void addRow(const QString &name, const QString &title, const QString &copyText, QString (*idOf)(const Position &));
    void showMistake(const QString &text);

    BackgammonDocument &m_document;
    QGridLayout *m_grid;
    QLabel *m_mistake;
};

} // namespace stonecell::backgammon
