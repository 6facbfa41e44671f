#include "app/go/GameList.h"

#include "core/base/Strings.h"
#include "core/go/Commentary.h"
#include "core/go/GameInfo.h"

#include <QDropEvent>
#include <QScopedValueRollback>

namespace stonecell::go {
namespace {

QString gameTitle(const Cursor &game, qsizetype index)
{
    constexpr qsizetype longest = 100;
    QString title = GameInfo::of(game.tree).title();
    if (title.isEmpty())
        title = FigureSettings::of(game.tree.root()).caption;
    if (title.isEmpty())
        title = commentOf(game.tree.root());
    return u"%1. %2"_s.arg(index + 1).arg(title.isEmpty() ? Tr::tr("Untitled") : title.left(longest).simplified());
}

} // namespace

GameList::GameList(GoDocument &document) : m_document(document)
{
    setObjectName(u"games"_s);
    setAccessibleName(Tr::tr("Games and problems"));
    setUniformItemSizes(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setDragDropMode(InternalMove);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_isFollowing && row >= 0)
            m_document.showGame(row);
    });
    connect(&document, &GoDocument::gamesChanged, this, &GameList::refill);
    refill();
    document.follow(this, [this] { refresh(); });
}

QSize GameList::sizeHint() const
{
    return {100, 6 * fontMetrics().lineSpacing() + 2 * frameWidth()};
}

QSize GameList::minimumSizeHint() const
{
    return {100, 3 * fontMetrics().lineSpacing() + 2 * frameWidth()};
}

/// The document moves the game, and the rows follow.
void GameList::dropEvent(QDropEvent *event)
{
    const QPoint at = event->position().toPoint();
    const QModelIndex under = indexAt(at);
    const int gap = under.isValid() ? under.row() + int(at.y() > visualRect(under).center().y()) : count();
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    m_document.moveGame(gap > m_document.gameIndex() ? gap - 1 : gap);
}

void GameList::refill()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const QList<Cursor> &games = m_document.games();
    while (count() > games.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < games.size(); ++row) {
        if (row == count())
            addItem(QString());
        item(row)->setText(gameTitle(games[row], row));
    }
}

void GameList::refresh()
{
    const QScopedValueRollback following(m_isFollowing, true);
    setCurrentRow(m_document.gameIndex());
    currentItem()->setText(gameTitle(m_document.cursor(), m_document.gameIndex()));
}

} // namespace stonecell::go
