#include "app/go/FigureStrip.h"

#include "app/editor/Widgets.h"
#include "app/go/FigureList.h"

#include <QBoxLayout>
#include <QListView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace stonecell::go {
namespace {

/// The title goes beneath the thumbnail, and being chosen does not tint it.
class ThumbnailDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return QSize(FigureList::thumbnailSide, FigureList::thumbnailSide + option.fontMetrics.height())
            .grownBy({inset, inset, inset, inset});
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isChosen = option.state & QStyle::State_Selected;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen) {
            painter->setPen(option.state & QStyle::State_HasFocus ? QPen(option.palette.text(), 1.5) : QPen(Qt::NoPen));
            painter->setBrush(option.palette.brush(QPalette::Active, QPalette::Highlight));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
        }
        painter->drawPixmap(option.rect.center().x() + 1 - FigureList::thumbnailSide / 2, option.rect.top() + inset,
                            index.data(Qt::DecorationRole).value<QPixmap>());
        painter->setPen(option.palette.color(QPalette::Active, isChosen ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(option.rect.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                          index.data().toString());
        painter->restore();
    }

    static constexpr int inset = 5;
};

} // namespace

FigureStrip::FigureStrip(GoDocument &document, const QList<QAction *> &actions)
{
    auto *view = new QListView;
    auto *figures = new FigureList(document, view);
    view->setObjectName(u"figures"_s);
    view->setAccessibleName(tr("Figures"));
    // Before the view hears of it, and moves its current row.
    connect(figures, &FigureList::rowsAboutToBeRemoved, this, [this] { m_isFollowing = true; });
    view->setModel(figures);
    view->setItemDelegate(new ThumbnailDelegate(view));
    view->setUniformItemSizes(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::TabFocus);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->addActions(actions);

    QToolButton *start = makeToolButton(actions.first(), Qt::ToolButtonTextUnderIcon);
    start->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    start->setAutoRaise(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(view, 1);
    layout->addWidget(start);
    setFixedWidth(std::max(FigureList::thumbnailSide + 2 * ThumbnailDelegate::inset
                               + view->verticalScrollBar()->sizeHint().width(),
                           start->sizeHint().width()));

    const auto showCurrent = [this, view, figures] {
        m_isFollowing = true;
        view->setCurrentIndex(figures->index(figures->currentRow()));
        m_isFollowing = false;
    };
    const auto goTo = [this, &document, figures](const QModelIndex &index) {
        if (!m_isFollowing && index.isValid() && figures->isCurrent())
            document.goTo(figures->lastNodeOf(index.row()));
    };
    showCurrent();
    connect(figures, &FigureList::refreshed, this, showCurrent);

    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, goTo);
    connect(view, &QListView::clicked, this, goTo);
}

} // namespace stonecell::go

#include "moc_FigureStrip.cpp"
