#pragma once

#include "app/backgammon/BackgammonDocument.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace stonecell::backgammon {

/// The analysis of the position, and hidden without one. Choosing a move draws its arrows.
class AnalysisPanel final : public QWidget
{
public:
    explicit AnalysisPanel(BackgammonDocument &document);

private:
    void refresh();
    void fillRows(const stonecell::Table &table);
    void drawArrowsOf(int row);

    BackgammonDocument &m_document;
    QLabel *m_verdict;
    QTreeWidget *m_rows;
    QLabel *m_details;
    QList<QStringList> m_shownCells;
};

} // namespace stonecell::backgammon
