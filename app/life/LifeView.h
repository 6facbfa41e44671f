#pragma once

#include "app/life/CellPainter.h"
#include "app/life/LifeDocument.h"

#include <QWidget>

namespace stonecell::life {

/// The field of cells: it draws, zooms and pans. The right and middle buttons pan whatever the tool.
class LifeView final : public QWidget
{
    Q_OBJECT

public:
    enum class Tool { Draw, Pan };

    explicit LifeView(LifeDocument &document);

    void setTool(Tool tool);
    void zoom(int notches);
    /// Moves the view by tenths of its size.
    void scroll(QPoint tenths);
    /// Shows the whole pattern, or all of a small torus.
    void fit();

    const Viewport &viewport() const { return m_viewport; }
    std::optional<BigPoint> hoveredCell() const;
    /// The middle of a cell, in the widget's coordinates.
    QPointF positionOf(const BigPoint &cell) const;

    QSize minimumSizeHint() const override { return {200, 200}; }

signals:
    /// The view has moved, or the pointer has.
    void viewChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QPoint toDevice(QPointF position) const;
    void adoptSize();
    void moved();
    void refreshCursor();

    LifeDocument &m_document;
    Viewport m_viewport;
    CellPainter m_painter;
    Tool m_tool = Tool::Draw;
    Grid m_grid;
    std::optional<BigRect> m_fitted; ///< kept in view through resizes, until the user looks elsewhere
    std::optional<Tool> m_drag;
    std::optional<QPoint> m_pointer; ///< in device pixels
};

} // namespace stonecell::life
