#pragma once

#include "app/paint/ScenePainter.h"

#include <QWidget>

namespace stonecell {

/// Shows a scene as large as fits, with every cell a whole number of device pixels.
class SceneView : public QWidget
{
    Q_OBJECT

public:
    explicit SceneView(QWidget *parent = nullptr);

    void setScene(Scene scene);

    /// The cell under a position in the widget. It may lie outside the scene.
    QPoint cellAt(QPointF position) const;
    QRectF cellRect(QPoint cell) const;

    QSize minimumSizeHint() const override { return {200, 200}; }

protected:
    void paintEvent(QPaintEvent *event) override;

    /// Paints over the scene, in device pixels from its top left. Hover and selection go here, and never restyle.
    virtual void paintOverlay(QPainter &, const PixelGrid &) {}

    /// Paints a scene of one cell over a cell of this one.
    void paintOverCell(QPainter &painter, const Scene &single, QPoint cell);
    const Scene &scene() const { return m_scene; }

private:
    PixelGrid pixels() const;
    QPoint origin(const PixelGrid &grid) const; ///< in device pixels

    Scene m_scene;
    ScenePainter m_painter;
    Scene m_paintedScene;
    QImage m_image; ///< of m_paintedScene; null when it must be painted anew
};

} // namespace stonecell
