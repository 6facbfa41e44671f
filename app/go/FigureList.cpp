#include "app/go/FigureList.h"

#include "app/paint/ScenePainter.h"
#include "core/go/Elements.h"
#include "core/go/Selection.h"
#include "core/style/Layout.h"

#include <QPainter>
#include <QWidget>

namespace stonecell::go {
namespace {

/// Drawn large and scaled down, so that numbered stones still look numbered.
QImage thumbnailOf(Diagram diagram, const Theme &theme, double pixelRatio)
{
    const int side = int(FigureList::thumbnailSide * pixelRatio);
    diagram.showsCoordinates = false;
    const Scene scene = layOut(elementsOf(diagram), theme.sheet);
    const int cellSize = 3 * side / std::max({scene.grid.width(), scene.grid.height(), 7}) | 1;
    const QImage large = ScenePainter(cellSize).render(scene);
    const QImage small =
        large.scaled((large.size() / 3).boundedTo({side, side}), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - small.width()) / 2, (side - small.height()) / 2, small);
    square.setDevicePixelRatio(pixelRatio);
    return square;
}

} // namespace

FigureList::FigureList(GoDocument &document, QWidget *view)
    : QAbstractListModel(view), m_document(document), m_view(view)
{
    // The board comes first: the list follows a change a moment later.
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(30);
    m_drawTimer.setSingleShot(true);
    connect(&document, &Document::changed, this, [this] {
        if (!m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
    connect(&m_refreshTimer, &QTimer::timeout, this, &FigureList::refresh);
    connect(&m_drawTimer, &QTimer::timeout, this, &FigureList::drawWanted);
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
        return tr("Variation");
    const QList<qsizetype> &moves = m_trail.moves();
    const qsizetype before = std::ranges::lower_bound(moves, figure.first) - moves.begin();
    const qsizetype through = std::ranges::upper_bound(moves, figure.last) - moves.begin();
    if (through - before > 1)
        return tr("%1 (%2–%3)").arg(row + 1).arg(before + 1).arg(through);
    return through > before ? tr("%1 (%2)").arg(row + 1).arg(through) : tr("Figure %1").arg(row + 1);
}

int FigureList::currentRow() const
{
    return int(std::ranges::lower_bound(m_figures, m_trail.index(), {}, &NodeRange::last) - m_figures.begin());
}

void FigureList::refresh()
{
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
    m_version += isStale;
    if (newCount > oldCount)
        endInsertRows();
    else if (newCount < oldCount)
        endRemoveRows();
    if (isStale)
        emit dataChanged(index(0), index(newCount - 1));
    emit refreshed();
}

void FigureList::drawWanted()
{
    if (m_job.isBusy() || m_wanted.isEmpty())
        return;
    const auto draw = [rows = std::exchange(m_wanted, {}), trail = m_trail, figures = m_figures, version = m_version,
                       theme = m_document.theme(), pixelRatio = m_view->devicePixelRatio()](const Job &job) {
        QList<Thumbnail> drawn;
        for (const int row : rows) {
            if (row >= figures.size() || job.isCancelled())
                continue;
            const Diagram diagram = drawFigure(trail, figures[row].lastPart()).diagram;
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

} // namespace stonecell::go

#include "moc_FigureList.cpp"
