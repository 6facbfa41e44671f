#pragma once

#include "app/editor/SceneView.h"
#include "app/go/Tools.h"

class QLineEdit;

namespace stonecell::go {

/// The board: it shows the document's diagram, and passes the pointer to the brush.
class GoBoardView final : public SceneView
{
    Q_OBJECT

public:
    explicit GoBoardView(GoDocument &document);

    Brush &brush() { return m_brush; }
    std::optional<QPoint> hoveredPoint() const { return m_hovered; }

signals:
    void hoverChanged();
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
    std::optional<QPoint> pointAt(QPointF position) const;
    void setHovered(std::optional<QPoint> point);
    void paintPoint(QPainter &painter, const Intersection &look, QPoint point);
    void paintCaptures(QPainter &painter, const PixelGrid &pixels);
    void askForLabel(QPoint point);
    void endLabel(bool isAccepted);

    GoDocument &m_document;
    Brush m_brush;
    std::optional<QPoint> m_hovered;
    std::optional<QPointF> m_dragPosition;
    QLineEdit *m_labelEdit;
    std::optional<QPoint> m_labelPoint;
    int m_wheelRemainder = 0;
};

} // namespace stonecell::go
