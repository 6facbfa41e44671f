#pragma once

#include "app/editor/SceneView.h"
#include "core/go/Diagram.h"
#include "core/style/Theme.h"

namespace stonecell::go {

/// The board on which a problem is tried. It knows only the position, so it treats every empty point alike.
class TryBoard final : public SceneView
{
    Q_OBJECT

public:
    explicit TryBoard(Theme theme);

    /// `toPlay` is Stone::None when the line is over.
    void showPosition(const Diagram &diagram, std::optional<QPoint> lastMove, Stone toPlay);
    /// Screen readers speak it.
    void announce(const QString &news);

signals:
    void chosen(QPoint point);

protected:
    void paintOverlay(QPainter &painter, const PixelGrid &pixels) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void pointTo(QPointF position);
    void moveCursor(QPoint offset);

    Theme m_theme;
    Diagram m_diagram{QSize(1, 1)};
    std::optional<QPoint> m_lastMove;
    Stone m_toPlay = Stone::None;
    std::optional<QPoint> m_current;
    bool m_showsCursor = false;
};

} // namespace stonecell::go
