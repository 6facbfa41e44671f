#include "app/go/TryBoard.h"

#include "app/go/BoardOverlays.h"
#include "core/base/Strings.h"
#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/style/Layout.h"

#include <QMouseEvent>
#include <QPainter>

namespace stonecell::go {

TryBoard::TryBoard(Theme theme) : m_theme(std::move(theme))
{
    setObjectName(u"tryBoard"_s);
}

void TryBoard::showPosition(const Diagram &diagram, std::optional<QPoint> lastMove, Stone toPlay)
{
    m_diagram = diagram;
    m_lastMove = lastMove;
    m_toPlay = toPlay;
    if (m_current && !diagram.view.contains(*m_current)) {
        m_current.reset();
        m_showsCursor = false;
    }
    setAccessibleDescription(tr("The arrow keys move the cursor, and Space plays. %1").arg(describe(diagram)));
    setTree(elementsOf(diagram), m_theme.sheet);
}

void TryBoard::announce(const QString &news)
{
    setAccessibleName(tr("%1. Go board").arg(news));
}

void TryBoard::pointTo(QPointF position)
{
    const QPoint cell = cellAt(position);
    m_current = m_diagram.view.contains(cell) ? std::optional(cell) : std::nullopt;
    m_showsCursor = false;
    update();
}

/// The first key only shows the cursor.
void TryBoard::moveCursor(QPoint offset)
{
    const QPoint start = m_current.value_or(m_diagram.view.center());
    m_current = m_showsCursor && m_diagram.view.contains(start + offset) ? start + offset : start;
    m_showsCursor = true;
    announce(describe(*m_current, m_diagram));
    update();
}

void TryBoard::mousePressEvent(QMouseEvent *event)
{
    pointTo(event->position());
    if (m_current && event->button() == Qt::LeftButton)
        emit chosen(*m_current);
}

void TryBoard::mouseMoveEvent(QMouseEvent *event)
{
    pointTo(event->position());
}

void TryBoard::leaveEvent(QEvent *)
{
    if (!m_showsCursor)
        m_current.reset();
    update();
}

void TryBoard::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> offsets{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const bool plays = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (plays && m_showsCursor)
        emit chosen(*m_current);
    else if (plays || offsets.contains(key))
        moveCursor(offsets.value(key));
    else
        SceneView::keyPressEvent(event);
}

void TryBoard::paintOverlay(QPainter &painter, const PixelGrid &pixels)
{
    const BoardOverlays overlays(painter, pixels, palette().color(QPalette::Active, QPalette::Highlight));
    if (m_lastMove && m_diagram.view.contains(*m_lastMove))
        overlays.ring(*m_lastMove, 1);
    if (m_current && m_toPlay != Stone::None && m_diagram.at(*m_current).stone == Stone::None) {
        painter.save();
        painter.setOpacity(0.55);
        paintOverCell(painter, layOut(elementsOf(Intersection{m_toPlay}), m_theme.sheet), *m_current);
        painter.restore();
    }
    if (m_showsCursor)
        overlays.cursor(*m_current);
}

} // namespace stonecell::go

#include "moc_TryBoard.cpp"
