#pragma once

#include "app/editor/BoardView.h"
#include "app/life/Annotator.h"
#include "app/life/CellTools.h"
#include "app/life/FieldOverlays.h"

namespace stonecell::life {

/// The field of cells: it draws, zooms and pans, and hands the left button to the tools. The right and middle buttons
/// pan whatever the tool.
class LifeView final : public BoardView
{
    Q_OBJECT

public:
    /// What the view does as the pattern changes. Panning ends either, and zooming ends fitting.
    enum class Tracking { None, Fit, Follow };

    explicit LifeView(LifeDocument &document);

    CellTools &tools() { return m_tools; }
    /// Lets the clip float under the pointer, or in the middle of the view.
    void startFloating(const Clip &clip);

    void zoom(int notches);
    /// Moves the view by tenths of its size.
    void scroll(QPoint tenths);
    /// Shows the whole pattern, or all of a small torus.
    void fit();
    void centre();
    Tracking tracking() const { return m_tracking; }
    void setTracking(Tracking tracking);

    void setOverlay(bool Overlays::*overlay, bool isShown);
    void setShowsGrid(bool shows);

    const Viewport &viewport() const { return m_viewport; }
    std::optional<BigPoint> hoveredCell() const;
    /// The middle of a cell, in the widget's coordinates.
    QPointF positionOf(const BigPoint &cell) const;

    /// Hands the focus to the next control, which Tab cannot do here, since it steps.
    void leave() { focusNextChild(); }

    Pointed elementAt(QPointF position) const override;

signals:
    /// The view has moved, or the pointer has.
    void viewChanged();
    void trackingChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    enum class Drag { None, Tool, Pan, Annotation };

    QPoint toDevice(QPointF position) const;
    BigRect tileAt(QPoint pixel) const;
    void zoomAt(double doublings, QPoint anchor);
    void pan(QPoint pixels);
    void takeScriptedView();
    void track();
    void adoptSize();
    void moved();
    void refreshCursor();

    LifeDocument &m_document;
    CellTools m_tools;
    Viewport m_viewport;
    CellPainter m_painter;
    Annotator m_annotator{m_document, m_viewport, *this};
    Overlays m_overlays;
    Grid m_grid;
    Tracking m_tracking = Tracking::None;
    std::optional<BigRect> m_fitted; ///< kept in view through resizes, until the user looks elsewhere
    Drag m_drag = Drag::None;
    std::optional<QPoint> m_pointer; ///< in device pixels
};

} // namespace stonecell::life
