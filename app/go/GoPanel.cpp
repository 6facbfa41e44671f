#include "app/go/GoPanel.h"

#include "app/editor/Widgets.h"
#include "app/go/GameList.h"
#include "app/go/TreeView.h"
#include "core/go/BoardEditing.h"
#include "core/go/GameInfo.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>

namespace stonecell::go {

GoPanel::GoPanel(GoDocument &document, const QList<QAction *> &collectionActions, const QList<QAction *> &treeActions)
    : m_document(document),
      m_games(new GameList(document)),
      m_title(named(makePlainLabel(), u"gameInfo"_s)),
      m_pages(new QTabWidget)
{
    m_games->addActions(collectionActions);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setMaximumHeight(3 * fontMetrics().lineSpacing());
    QHBoxLayout *header = rowIn(nullptr, {m_title}, m_title);
    header->setSpacing(0);
    for (QAction *action : collectionActions) {
        QToolButton *button = makeToolButton(action);
        button->setIconSize({16, 16});
        header->addWidget(m_collectionButtons.emplaceBack(button));
    }

    const QString offerText = Tr::tr("Make the first stone move 1");
    QPushButton *offer = makePushButton(u"numberHandicap"_s, offerText, this, [this, offerText] {
        m_document.edit(offerText, infallible(numberHandicapStone));
    });
    offer->setToolTip(Tr::tr("This record stores its first move as a handicap stone"));
    m_numberHandicap = offer;

    auto *tree = new TreeView(document);
    tree->addActions(treeActions);
    m_pages->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_pages->tabBar()->setAccessibleName(Tr::tr("Settings"));
    m_pages->setUsesScrollButtons(false);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_games);
    splitter->addWidget(tree);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(2, 1);
    splitter->setChildrenCollapsible(false);

    columnIn(this, {header, offer, splitter}, splitter)->setContentsMargins(6, 6, 6, 4);
    layout()->setSpacing(3);

    document.follow(this, [this] { refresh(); });
}

int GoPanel::addPage(const QString &title, QWidget *page)
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumWidth(page->minimumSizeHint().width());
    scroller->viewport()->setAutoFillBackground(false);
    page->setAutoFillBackground(false);
    return m_pages->addTab(scroller, title);
}

void GoPanel::showPage(int index)
{
    m_pages->setCurrentIndex(index);
    const QList<QWidget *> widgets =
        static_cast<QScrollArea *>(m_pages->currentWidget())->widget()->findChildren<QWidget *>();
    const auto field =
        std::ranges::find_if(widgets, [](const QWidget *one) { return one->focusPolicy() & Qt::TabFocus; });
    (*field)->setFocus(Qt::ShortcutFocusReason);
}

void GoPanel::refresh()
{
    const Cursor &cursor = m_document.cursor();
    const GameInfo info = GameInfo::of(cursor.tree);
    const qsizetype count = m_document.games().size();
    if (count > 1)
        m_title->setText(Tr::tr("%1 of %2").arg(m_document.gameIndex() + 1).arg(count));
    else
        m_title->setText(info.title().isEmpty() ? Tr::tr("Game tree") : info.title());
    m_title->setToolTip(u"<p>%1</p>"_s.arg(info.details().join(u" · ").toHtmlEscaped()));
    m_games->setVisible(count > 1);
    for (QWidget *button : m_collectionButtons.sliced(1))
        button->setVisible(count > 1);
    m_numberHandicap->setVisible(hasFirstMoveAsHandicap(cursor.tree));
}

} // namespace stonecell::go
