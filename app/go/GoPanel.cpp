#include "app/go/GoPanel.h"

#include "app/editor/Widgets.h"
#include "app/go/TreeView.h"
#include "core/go/BoardEditing.h"
#include "core/go/GameInfo.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>

namespace stonecell::go {
namespace {

QString gameTitle(const Cursor &game, qsizetype index)
{
    QString title = GameInfo::of(game.tree).title();
    if (title.isEmpty())
        title = FigureSettings::of(game.tree.root()).caption;
    return title.isEmpty() ? Tr::tr("Diagram %1").arg(index + 1) : u"%1. %2"_s.arg(index + 1).arg(title);
}

} // namespace

GoPanel::GoPanel(GoDocument &document, const QList<QAction *> &treeActions)
    : m_document(document), m_games(new QComboBox), m_title(makePlainLabel()), m_pages(new QTabWidget)
{
    m_games->setObjectName(u"games"_s);
    m_games->setAccessibleName(Tr::tr("Game or diagram"));
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_games->setMaxVisibleItems(25);
    m_games->setFocusPolicy(Qt::TabFocus);
    m_title->setObjectName(u"gameInfo"_s);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setMaximumHeight(3 * fontMetrics().lineSpacing());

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
    splitter->addWidget(tree);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(1, 1);
    splitter->setChildrenCollapsible(false);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    for (QWidget *part : std::initializer_list<QWidget *>{m_games, m_title, offer})
        layout->addWidget(part);
    layout->addWidget(splitter, 1);

    connect(m_games, &QComboBox::activated, &document, &GoDocument::showGame);
    connect(&document, &GoDocument::gamesChanged, this, &GoPanel::listGames);
    connect(&document, &Document::changed, this, &GoPanel::refresh);
    listGames();
    refresh();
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

void GoPanel::listGames()
{
    const QList<Cursor> &games = m_document.games();
    m_games->clear();
    for (qsizetype i = 0; i < games.size(); ++i)
        m_games->addItem(gameTitle(games[i], i));
    m_games->setToolTip(Tr::tr("%1 games and diagrams").arg(games.size()));
    m_games->setVisible(games.size() > 1);
}

void GoPanel::refresh()
{
    const Cursor &cursor = m_document.cursor();
    m_games->setCurrentIndex(m_document.gameIndex());
    m_games->setItemText(m_document.gameIndex(), gameTitle(cursor, m_document.gameIndex()));
    const GameInfo info = GameInfo::of(cursor.tree);
    m_title->setText(info.title());
    m_title->setToolTip(u"<p>%1</p>"_s.arg(info.details().join(u" · ").toHtmlEscaped()));
    m_title->setVisible(m_games->isHidden() && !m_title->text().isEmpty());
    m_numberHandicap->setVisible(hasFirstMoveAsHandicap(cursor.tree));
}

} // namespace stonecell::go
