#include "app/go/FigureStrip.h"

#include "app/editor/Delay.h"
#include "app/editor/Jobs.h"
#include "app/editor/PictureDrag.h"
#include "app/editor/Widgets.h"
#include "app/paint/ScenePainter.h"
#include "app/paint/ShapePainter.h"
#include "core/go/Elements.h"
#include "core/go/Selection.h"
#include "core/style/Layout.h"

#include <QListView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace stonecell::go {
namespace {

constexpr int thumbnailSide = 104;
constexpr int thumbnailInset = 5;
constexpr int itemWidth = thumbnailSide + 2 * thumbnailInset;

/// Drawn large and scaled down, so that numbered stones still look numbered.
QImage thumbnailOf(Diagram diagram, const Theme &theme, double pixelRatio)
{
    const int side = int(thumbnailSide * pixelRatio);
    diagram.showsCoordinates = false;
    const Scene scene = layOut(elementsOf(diagram), theme.sheet);
    const int cellSize = 3 * side / std::max({scene.grid.width(), scene.grid.height(), 7}) | 1;
    const QImage large = ScenePainter(cellSize).render(scene);
    const QImage small =
        large.scaled((large.size() / 3).boundedTo({side, side}), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage square = transparentImage({side, side});
    QPainter(&square).drawImage((side - small.width()) / 2, (side - small.height()) / 2, small);
    square.setDevicePixelRatio(pixelRatio);
    return square;
}

/// The title goes beneath the thumbnail, and being chosen does not tint it.
class ThumbnailDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {itemWidth, itemWidth + option.fontMetrics.height()};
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
        painter->drawPixmap(option.rect.center().x() + 1 - thumbnailSide / 2, option.rect.top() + thumbnailInset,
                            index.data(Qt::DecorationRole).value<QPixmap>());
        painter->setPen(option.palette.color(QPalette::Active, isChosen ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(option.rect.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                          index.data().toString());
        painter->restore();
    }
};

class FigureView final : public QListView
{
public:
    explicit FigureView(GoDocument &document) : m_document(document) { setDragDropMode(DragOnly); }

protected:
    void startDrag(Qt::DropActions) override
    {
        emit clicked(currentIndex()); // The editor may be in the middle of the figure.
        dragPicture(*this, m_document);
    }

private:
    GoDocument &m_document;
};

/// The figures of the editor's line, with thumbnails. Only those that a view asks for are drawn, on another thread, and
/// an old thumbnail stays until its successor is ready.
class FigureList final : public QAbstractListModel
{
public:
    FigureList(GoDocument &document, QListView &view);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }

private:
    struct Thumbnail
    {
        int row = 0;
        int version = 0;
        QImage image;
        QString caption;
    };

    void refresh();
    void goTo(const QModelIndex &index);
    void drawWanted();
    void showDrawn(const QList<Thumbnail> &drawn);
    QString titleOf(int row) const;

    GoDocument &m_document;
    QListView &m_view;
    Trail m_trail;
    QList<NodeRange> m_figures;
    QStringList m_variationTitles; ///< by row
    bool m_isFollowing = false;    ///< The list is catching up with the document, and not the reverse.
    int m_themeSerial = 0;
    int m_version = 0;
    QHash<int, Thumbnail> m_thumbnails;
    mutable QSet<int> m_wanted;
    Delay m_refreshTimer{30, [this] { refresh(); }};
    mutable Delay m_drawTimer{0, [this] { drawWanted(); }};
    LatestJob m_job;
};

FigureList::FigureList(GoDocument &document, QListView &view)
    : QAbstractListModel(&view), m_document(document), m_view(view)
{
    // The board comes first: the list follows a change a moment later.
    connect(&document, &Document::changed, &m_refreshTimer, &Delay::startIfIdle);
    view.setModel(this);
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, this, &FigureList::goTo);
    connect(&view, &QListView::clicked, this, &FigureList::goTo);
    refresh();
}

int FigureList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_figures.size());
}

QVariant FigureList::data(const QModelIndex &index, int role) const
{
    const int row = index.row();
    if (role == Qt::DisplayRole)
        return titleOf(row);
    const Thumbnail thumbnail = m_thumbnails.value(row);
    if (role == Qt::ToolTipRole && !thumbnail.caption.isEmpty())
        return u"<p>%1</p>"_s.arg(thumbnail.caption.toHtmlEscaped());
    if (role != Qt::DecorationRole)
        return {};
    if (thumbnail.version != m_version) {
        m_wanted.insert(row);
        m_drawTimer.start();
    }
    if (!thumbnail.image.isNull())
        return QPixmap::fromImage(thumbnail.image);
    QPixmap blank(thumbnailSide, thumbnailSide);
    blank.fill(Qt::transparent);
    return blank;
}

QString FigureList::titleOf(int row) const
{
    const NodeRange &figure = m_figures[row];
    if (figure.isVariation)
        return m_variationTitles.value(row);
    const QList<qsizetype> &moves = m_trail.moves();
    const qsizetype before = std::ranges::lower_bound(moves, figure.first) - moves.begin();
    const qsizetype through = std::ranges::upper_bound(moves, figure.last) - moves.begin();
    if (through - before > 1)
        return Tr::tr("%1 (%2–%3)").arg(row + 1).arg(before + 1).arg(through);
    return through > before ? Tr::tr("%1 (%2)").arg(row + 1).arg(through) : Tr::tr("Figure %1").arg(row + 1);
}

void FigureList::goTo(const QModelIndex &index)
{
    // In the moment after an edit, the rows are still those of the old record.
    if (!m_isFollowing && index.isValid() && m_trail.tree().isSameVersion(m_document.cursor().tree))
        m_document.goTo(m_trail.line()[m_figures[index.row()].last]);
}

void FigureList::refresh()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const Trail trail = m_document.cursor().figureTrail();
    const QList<NodeRange> figures = ownFigures(trail);
    const bool isRestyled = std::exchange(m_themeSerial, m_document.theme().serial) != m_document.theme().serial;
    const bool isStale = isRestyled || !trail.tree().isSameVersion(m_trail.tree()) || trail.line() != m_trail.line();
    const int oldCount = rowCount();
    const int newCount = int(figures.size());
    if (newCount > oldCount)
        beginInsertRows({}, oldCount, newCount - 1);
    else if (newCount < oldCount)
        beginRemoveRows({}, newCount, oldCount - 1);
    m_trail = trail;
    m_figures = figures;
    m_variationTitles.clear();
    for (const NodeRange &figure : figures) {
        const QString title = figure.isVariation ? m_document.variationTitleAt(trail.line()[figure.last]) : QString();
        m_variationTitles.append(title.isEmpty() ? Tr::tr("Variation") : title);
    }
    m_version += isStale;
    if (newCount > oldCount)
        endInsertRows();
    else if (newCount < oldCount)
        endRemoveRows();
    if (isStale)
        emit dataChanged(index(0), index(newCount - 1));
    const auto current = std::ranges::lower_bound(figures, trail.index(), {}, &NodeRange::last);
    m_view.setCurrentIndex(index(int(current - figures.begin())));
}

void FigureList::drawWanted()
{
    if (m_job.isBusy() || m_wanted.isEmpty())
        return;
    const auto draw = [rows = std::exchange(m_wanted, {}), trail = m_trail, figures = m_figures, version = m_version,
                       theme = m_document.theme(), pixelRatio = m_view.devicePixelRatio()](const Job &job) {
        QList<Thumbnail> drawn;
        for (const int row : rows) {
            if (row >= figures.size() || job.isCancelled())
                continue;
            const Diagram diagram = drawFigure(trail, figures[row].lastPart(), {.cropsToAction = true}).diagram;
            drawn.append({row, version, thumbnailOf(diagram, theme, pixelRatio), diagram.caption});
        }
        return drawn;
    };
    m_job.run(draw, [this](const QList<Thumbnail> &drawn) { showDrawn(drawn); });
}

void FigureList::showDrawn(const QList<Thumbnail> &drawn)
{
    constexpr qsizetype mostKept = 200;
    if (m_thumbnails.size() > mostKept)
        m_thumbnails.clear();
    for (const Thumbnail &thumbnail : drawn) {
        m_thumbnails.insert(thumbnail.row, thumbnail);
        if (thumbnail.version == m_version)
            m_wanted.remove(thumbnail.row);
    }
    emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace

QWidget *makeFigureStrip(GoDocument &document, const QList<QAction *> &actions)
{
    auto *view = named(new FigureView(document), u"figures"_s, Tr::tr("Figures"));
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
    QWidget *strip = bareWidget(columnIn(nullptr, {view, start}, view));
    strip->layout()->setSpacing(2);
    strip->setFixedWidth(
        std::max(itemWidth + view->verticalScrollBar()->sizeHint().width(), start->sizeHint().width()));
    new FigureList(document, *view); // It becomes the view's model, and its child.
    return strip;
}

} // namespace stonecell::go
