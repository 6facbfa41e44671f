#pragma once

#include "app/editor/SceneView.h"
#include "app/go/BoardSelection.h"
#include "app/go/Tools.h"

namespace stonecell::go {

class BoardOverlays;
class LabelField;

/// The board: it shows the document's diagram, and passes the pointer and the keyboard's cursor to the current tool.
/// Its accessible name tells of the latest move, and of the point under the cursor.
class GoBoardView final : public SceneView
{
    Q_OBJECT

public:
    explicit GoBoardView(GoDocument &document);

    Brush &brush() { return m_brush; }
    void setTool(Tool tool);
    BoardSelection &selection() { return m_selection; }

    /// Under the keyboard's cursor or the pointer, whichever moved last.
    std::optional<QPoint> currentPoint() const { return m_current; }
    /// What is on it, in words; empty if there is none.
    QString describeCurrentPoint() const;

    /// The moves with which the record goes on, if it forks here, each with whether it is on the current line.
    QList<std::pair<Move, bool>> forkMoves() const;

    /// The first call only shows the cursor.
    void moveCursor(QPoint offset);
    /// What a click would do at the cursor. A tool that takes two points takes two calls.
    void applyAtCursor(bool isSecondary);
    /// Drops a half-made span, or else the selection, or else the cursor.
    void cancel();

signals:
    void currentPointChanged();
    /// The wheel asks to go so many nodes along the line.
    void scrolled(int nodes);

protected:
    void paintOverlay(QPainter &painter, const PixelGrid &pixels) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void refresh();
    QRect shownArea() const;
    QPoint nearestPoint(QPoint cell) const;
    std::optional<QPoint> pointAt(QPointF position) const;
    void setCurrent(std::optional<QPoint> point, bool isByKeyboard);
    void announce(const QString &news = {});

    void press(QPoint point, bool isSecondary);
    void endSpan();
    void paintAlong(const QLineF &path);

    Scene sceneOf(const Intersection &look) const;
    QImage veilImage(int cell, Stone standing) const;
    void paintCaptures(QPainter &painter, const BoardOverlays &overlays);
    void paintSigns(QPainter &painter, const BoardOverlays &overlays) const;
    void paintTool(QPainter &painter, const BoardOverlays &overlays);

    struct Span
    {
        QPoint from;
        QPoint to;
        bool isSecondary = false;
    };

    GoDocument &m_document;
    Brush m_brush;
    BoardSelection m_selection;
    LabelField *m_labelField;
    std::optional<QPoint> m_current;
    bool m_showsCursor = false;
    std::optional<QPointF> m_dragPosition;
    std::optional<Span> m_span;
    std::optional<QPoint> m_grip; ///< where the selection is held, from its top left
    NodeId m_announcedNode = noNode;
    int m_wheelRemainder = 0;
};

} // namespace stonecell::go
