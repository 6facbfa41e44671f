#include "app/backgammon/AnalysisPanel.h"

#include "app/editor/Widgets.h"
#include "core/backgammon/publish/AnalysisTable.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace stonecell::backgammon {
namespace {

constexpr int analysisColumns = 3;
constexpr int mostRowsInView = 6;

/// The name, the equity and the error. The panel is too narrow for the chances as well.
QStringList leadingCells(const QStringList &cells)
{
    const QString name = cells[0].section(u'\n', 0, 0);
    if (cells.size() == analysisColumns)
        return {name, cells[1], cells[2]};
    return {name, cells[1].section(u'\n', 0, 0), cells[1].section(u'\n', 1)};
}

/// What those leave out, a line for each.
QStringList furtherCells(const QStringList &header, const QStringList &cells)
{
    QStringList lines{QString(cells[0]).replace(u'\n', u", "_s)};
    for (qsizetype column = 2; column < cells.size(); ++column) {
        const QStringList figures = QString(cells[column]).replace(u" · "_s, u"\n"_s).split(u'\n');
        if (figures.size() == 3)
            lines.append(Tr::tr("%1 %2 (G\u00a0%3,\u00a0B\u00a0%4)")
                             .arg(header[column].section(u'\n', 0, 0), figures[0], figures[1], figures[2]));
    }
    return lines;
}

} // namespace

AnalysisPanel::AnalysisPanel(BackgammonDocument &document)
    : m_document(document),
      m_verdict(named(makePlainLabel(), u"analysisVerdict"_s)),
      m_rows(named(new QTreeWidget, u"analysis"_s, Tr::tr("Analysis"))),
      m_details(named(makePlainLabel(), u"analysisDetails"_s))
{
    m_rows->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_rows->setRootIsDecorated(false);
    m_rows->setColumnCount(analysisColumns);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    columnIn(this, {makeHeading(Tr::tr("Analysis")), m_verdict, m_rows, m_details})->setContentsMargins({});
    layout()->setSpacing(4);

    connect(m_rows, &QTreeWidget::itemSelectionChanged, this,
            [this] { drawArrowsOf(m_rows->indexOfTopLevelItem(m_rows->selectedItems().value(0))); });
    document.follow(this, [this] { refresh(); });
}

void AnalysisPanel::refresh()
{
    const Diagram &diagram = m_document.diagram();
    // Until it has a parent, showing it would open a window.
    if (parentWidget() || !diagram.analysis)
        setVisible(diagram.analysis.has_value());
    if (!diagram.analysis)
        return;
    const stonecell::Table table = analysisTable(diagram);
    const QSignalBlocker blocker(m_rows);
    m_verdict->setText(table.caption);
    fillRows(table);

    const bool hasMoves = !diagram.analysis->candidates.isEmpty();
    const int drawn = int(diagram.analysis->indexOf(diagram.arrows));
    m_rows->setSelectionMode(hasMoves ? QAbstractItemView::SingleSelection : QAbstractItemView::NoSelection);
    if (drawn < 0)
        m_rows->clearSelection();
    else
        m_rows->setCurrentItem(m_rows->topLevelItem(drawn));
    const QStringList &cells = table.rows[std::max(0, drawn)];
    const bool saysMore = hasMoves || cells.size() > analysisColumns;
    m_details->setText(((saysMore ? furtherCells(table.header, cells) : QStringList()) + table.notes).join(u'\n'));
}

void AnalysisPanel::fillRows(const stonecell::Table &table)
{
    // A row must outlive the click that chose it.
    if (const QList<QStringList> cells = QList<QStringList>(1, table.header) + table.rows;
        std::exchange(m_shownCells, cells) == cells)
        return;
    m_rows->clear();
    m_rows->setHeaderLabels(leadingCells(table.header));
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        auto *item = new QTreeWidgetItem(m_rows, leadingCells(table.rows[row]));
        QFont font = m_rows->font();
        font.setBold(row == table.stressedRow);
        item->setFont(0, font);
        item->setToolTip(0, item->text(0));
        for (int column = 1; column < analysisColumns; ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    const int inView = std::min(m_rows->topLevelItemCount(), mostRowsInView);
    m_rows->setFixedHeight(m_rows->header()->sizeHint().height() + inView * m_rows->sizeHintForRow(0)
                           + 2 * m_rows->frameWidth());
}

void AnalysisPanel::drawArrowsOf(int row)
{
    if (row < 0)
        return;
    m_document.edit(
        Tr::tr("Draw an analysed move"),
        [row](Diagram &diagram) { diagram.arrows = diagram.analysis->candidates[row].moves(diagram.position.onRoll); },
        BackgammonDocument::Merging::WithSameText);
}

} // namespace stonecell::backgammon
