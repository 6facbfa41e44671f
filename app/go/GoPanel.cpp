#include "app/go/GoPanel.h"

#include "app/editor/Widgets.h"
#include "app/go/GameList.h"
#include "app/go/TreeView.h"
#include "core/go/BoardEditing.h"
#include "core/go/GameInfo.h"

#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>

namespace stonecell::go {

namespace {

/// That of a lone game, or else the place in the collection.
QLabel *makeTitle(const GoDocument &document)
{
    QLabel *label = named(makePlainLabel(), u"gameInfo"_s);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setMaximumHeight(3 * label->fontMetrics().lineSpacing());
    document.follow(label, [label, &document] {
        const GameInfo info = GameInfo::of(document.cursor().tree);
        if (document.games().size() > 1)
            label->setText(Tr::tr("%1 of %2").arg(document.gameIndex() + 1).arg(document.games().size()));
        else
            label->setText(info.title().isEmpty() ? Tr::tr("Game tree") : info.title());
        label->setToolTip(u"<p>%1</p>"_s.arg(info.details().join(u" · ").toHtmlEscaped()));
    });
    return label;
}

} // namespace

GoPanel::GoPanel(GoDocument &document, const QList<QAction *> &collectionActions, const QList<QAction *> &treeActions)
    : m_pages(new QTabWidget)
{
    auto *games = new GameList(document);
    games->addActions(collectionActions);
    QList<QWidget *> ofCollection{games};
    QLabel *title = makeTitle(document);
    QHBoxLayout *header = rowIn(nullptr, {title}, title);
    header->setSpacing(0);
    for (QAction *action : collectionActions) {
        QToolButton *button = makeToolButton(action);
        button->setIconSize({16, 16});
        header->addWidget(button);
        if (action != collectionActions.first())
            ofCollection.append(button);
    }

    const QString offerText = Tr::tr("Make the first stone move 1");
    QPushButton *offer = makePushButton(u"numberHandicap"_s, offerText, this, [&document, offerText] {
        document.edit(offerText, infallible(numberHandicapStone));
    });
    offer->setToolTip(Tr::tr("This record stores its first move as a handicap stone"));

    auto *tree = new TreeView(document);
    tree->addActions(treeActions);
    m_pages->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_pages->tabBar()->setAccessibleName(Tr::tr("Settings"));
    m_pages->setUsesScrollButtons(false);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(games);
    splitter->addWidget(tree);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(2, 1);
    splitter->setChildrenCollapsible(false);

    columnIn(this, {header, offer, splitter}, splitter)->setContentsMargins(6, 6, 6, 4);
    layout()->setSpacing(3);

    document.follow(this, [&document, ofCollection, offer] {
        for (QWidget *part : ofCollection)
            part->setVisible(document.games().size() > 1);
        offer->setVisible(hasFirstMoveAsHandicap(document.cursor().tree));
    });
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

} // namespace stonecell::go
