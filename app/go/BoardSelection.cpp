#include "app/go/BoardSelection.h"

#include "core/go/Record.h"
#include "core/go/formats/Sgf.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace stonecell::go {
namespace {

constexpr QLatin1StringView regionType("application/x-stonecell-go-region");

} // namespace

BoardSelection::BoardSelection(GoDocument &document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this] {
        if (!m_isEditing)
            select({});
    });
}

void BoardSelection::select(QRect area)
{
    m_floating.reset();
    if (std::exchange(m_area, area) != area)
        emit changed();
}

void BoardSelection::moveTo(QPoint topLeft)
{
    if (!m_area.isEmpty() && topLeft != m_area.topLeft())
        putDown(tr("Move selection"), lifted(), topLeft);
}

void BoardSelection::transform(const QString &undoText, const RecordEdit &edit)
{
    Floating floating = lifted();
    floating.region = edited(floating.region, edit);
    const QSize shrinkage = m_area.size() - floating.region.board().size();
    putDown(undoText, floating, m_area.topLeft() + QPoint(shrinkage.width() / 2, shrinkage.height() / 2));
}

void BoardSelection::clear()
{
    const Cursor beneath = lifted().beneath;
    m_document.edit(tr("Clear selection"), infallible([&](Cursor &cursor) { cursor = beneath; }));
    select({});
}

QMimeData *BoardSelection::copy() const
{
    const QByteArray sgf =
        writeSgf({recordOf(m_floating ? m_floating->region : copyRegion(m_document.cursor(), m_area))});
    auto *data = new QMimeData;
    data->setData(regionType, sgf);
    data->setText(QString::fromUtf8(sgf));
    return data;
}

bool BoardSelection::canPaste(const QMimeData &data)
{
    return data.hasFormat(regionType);
}

void BoardSelection::paste(const QMimeData &data, QPoint topLeft)
{
    Warnings none;
    if (const Result<QList<GameTree>> games = readSgf(QString::fromUtf8(data.data(regionType)), none))
        putDown(tr("Paste"), {m_document.cursor(), Cursor(games->first()).diagram(), m_document.newGesture()}, topLeft);
    else
        emit m_document.refused(tr("The copied selection cannot be read: %1").arg(games.error().message));
}

BoardSelection::Floating BoardSelection::lifted()
{
    if (m_floating)
        return *m_floating;
    Floating floating{m_document.cursor(), copyRegion(m_document.cursor(), m_area), m_document.newGesture()};
    clearRegion(floating.beneath, m_area);
    return floating;
}

void BoardSelection::putDown(const QString &undoText, const Floating &floating, QPoint topLeft)
{
    const QSize size = floating.region.board().size();
    const QSize spare = m_document.diagram().board().size() - size;
    if (spare.width() < 0 || spare.height() < 0) {
        emit m_document.refused(tr("%1 × %2 points do not fit on this board").arg(size.width()).arg(size.height()));
        return;
    }
    m_area = {QPoint(std::clamp(topLeft.x(), 0, spare.width()), std::clamp(topLeft.y(), 0, spare.height())), size};
    m_floating = floating;
    const QScopedValueRollback editing(m_isEditing, true);
    const auto change = [this](Cursor &cursor) {
        cursor = m_floating->beneath;
        pasteRegion(cursor, m_floating->region, m_area.topLeft());
    };
    m_document.edit(undoText, infallible(change), floating.gesture);
    emit changed();
}

} // namespace stonecell::go

#include "moc_BoardSelection.cpp"
