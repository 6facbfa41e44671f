#include "app/studio/BoardProbe.h"

#include "core/base/Strings.h"

#include <QMouseEvent>
#include <QPainter>

namespace stonecell {

void BoardProbe::start(BoardView &board)
{
    stop();
    m_board = &board;
    m_cover = new QWidget(&board);
    m_cover->setObjectName(u"probe"_s);
    m_cover->setAccessibleName(tr("Point at an element with the arrow keys, and keep it with Return"));
    m_cover->setGeometry(board.rect());
    m_cover->setMouseTracking(true);
    m_cover->setCursor(Qt::CrossCursor);
    m_cover->setFocusPolicy(Qt::ClickFocus);
    m_cover->installEventFilter(this);
    board.installEventFilter(this);
    m_cover->show();
    m_cover->setFocus();
    pointAt(QRectF(board.rect()).center());
}

void BoardProbe::stop()
{
    if (m_board)
        m_board->removeEventFilter(this);
    if (m_cover) {
        if (m_cover->hasFocus())
            m_board->setFocus();
        m_cover->removeEventFilter(this);
        m_cover->hide();
        m_cover->setObjectName(QString());
        m_cover->deleteLater();
    }
    m_board = nullptr;
    m_cover = nullptr;
}

void BoardProbe::pointAgain(const BoardView &board)
{
    if (m_cover)
        pointAt(m_position);
    else
        emit pointed(board.elementAt(m_position).path);
}

void BoardProbe::pointAt(QPointF position)
{
    const BoardView::Pointed found = m_board->elementAt(position);
    m_position = position;
    m_area = found.area;
    m_cover->update();
    emit pointed(found.path);
}

bool BoardProbe::takeKey(const QKeyEvent &key)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool finishes = QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space, Qt::Key_Escape}.contains(key.key());
    if (!finishes && !directions.contains(key.key()))
        return false;
    if (key.type() != QEvent::KeyPress)
        return true;
    const QPointF next = m_position + directions.value(key.key()) * (key.modifiers() & Qt::ShiftModifier ? 2 : 10);
    if (finishes)
        emit finished();
    else if (QRectF(m_cover->rect()).contains(next))
        pointAt(next);
    return true;
}

bool BoardProbe::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_cover) {
        if (m_cover && event->type() == QEvent::Resize)
            m_cover->setGeometry(m_board->rect());
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        pointAt(static_cast<QMouseEvent *>(event)->position());
        break;
    case QEvent::MouseButtonRelease:
        emit finished();
        break;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (!takeKey(*static_cast<QKeyEvent *>(event)))
            return false;
        break;
    case QEvent::Paint: {
        QPainter painter(m_cover);
        painter.setPen({QColor(0xff2d95), 2});
        painter.setBrush(QColor(0xff, 0x2d, 0x95, 50));
        painter.drawRect(m_area);
        painter.drawEllipse(m_position, 2, 2);
        break;
    }
    default:
        return false;
    }
    event->accept();
    return true;
}

} // namespace stonecell

#include "moc_BoardProbe.cpp"
