#pragma once

#include "app/editor/BoardView.h"
#include "app/paint/ScenePainter.h"
#include "core/style/StyleSheet.h"

namespace stonecell {

/// Shows an element tree as large as fits, with every cell a whole number of device pixels.
class SceneView : public BoardView
{
    Q_OBJECT

public:
    void setTree(Element tree, const StyleSheet &sheet);

    /// The cell under a position in the widget. It may lie outside the scene.
    QPoint cellAt(QPointF position) const;
    QRectF cellRect(QPoint cell) const { return toWidget(QRect(cell, cell)); }
    /// Between the widget's coordinates and cells, with their fractions.
    QPointF toCells(QPointF position) const;
    QRectF toWidget(const QRectF &cells) const;

    Pointed elementAt(QPointF position) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

    /// Paints over the scene, in device pixels from its top left. Hover and selection go here, and never restyle.
    virtual void paintOverlay(QPainter &, const PixelGrid &) {}

    /// Paints a scene of one cell over a cell of this one.
    void paintOverCell(QPainter &painter, const Scene &single, QPoint cell);
    const Scene &scene() const { return m_scene; }
    const Element &tree() const { return m_tree; }
    const StyleSheet &sheet() const { return m_sheet; }

private:
    PixelGrid pixels() const;
    QPoint origin(const PixelGrid &grid) const; ///< in device pixels

    Element m_tree;
    StyleSheet m_sheet;
    Scene m_scene;
    ScenePainter m_painter;
    Scene m_paintedScene;
    QImage m_image; ///< of m_paintedScene; null when it must be painted anew
};

} // namespace stonecell
