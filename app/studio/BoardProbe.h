#pragma once

#include "app/editor/BoardView.h"

#include <QPointer>

namespace stonecell {

/// Takes the pointer and the arrow keys away from a board, to point at its elements instead of editing them.
class BoardProbe final : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~BoardProbe() override { stop(); }

    void start(BoardView &board);
    void stop();
    /// Tells anew what lies at the last place that was pointed at.
    void pointAgain(const BoardView &board);

signals:
    void pointed(const QList<Element> &path);
    /// The user has settled on an element, or given up.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void pointAt(QPointF position);
    bool takeKey(const QKeyEvent &key);

    QPointer<BoardView> m_board;
    QPointer<QWidget> m_cover;
    QPointF m_position;
    QRectF m_area;
};

} // namespace stonecell
