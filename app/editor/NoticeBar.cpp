#include "app/editor/NoticeBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Document.h"
#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"

#include <QBoxLayout>
#include <QListWidget>

namespace stonecell {

NoticeBar::NoticeBar(const Document &document) : m_document(document), m_list(new QListWidget)
{
    m_list->setObjectName(u"warnings"_s);
    m_list->setAccessibleName(tr("Warnings"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->addWidget(m_list);
    QAction *dismiss = makeAction(this, {u"dismissWarnings"_s, tr("Dismiss"), u"close"_s}, [this] { hide(); });
    layout->addWidget(makeToolButton(dismiss), 0, Qt::AlignTop);

    hide();
    connect(&document, &Document::stateChanged, this, &NoticeBar::refresh);
}

void NoticeBar::refresh()
{
    QStringList lines;
    std::ranges::transform(m_document.origin().warnings.list(), std::back_inserter(lines), &Diagnostic::asSentence);
    if (std::exchange(m_lines, lines) == lines)
        return;

    m_list->clear();
    for (const QString &line : std::as_const(lines))
        new QListWidgetItem(icon(u"warning"_s), line, m_list);
    m_list->setFixedHeight((lines.size() > 1 ? 5 : 2) * fontMetrics().lineSpacing() + 6);
    setVisible(!lines.isEmpty());
}

} // namespace stonecell

#include "moc_NoticeBar.cpp"
