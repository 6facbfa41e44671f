#pragma once

#include "core/base/Strings.h"
#include "core/style/Element.h"

#include <QWidget>

namespace stonecell {

/// The widget in which an editor shows its board.
class BoardView : public QWidget
{
public:
    BoardView()
    {
        setObjectName(u"board"_s);
        setAttribute(Qt::WA_OpaquePaintEvent);
        setMouseTracking(true);
        setFocusPolicy(Qt::StrongFocus);
        setContextMenuPolicy(Qt::PreventContextMenu);
    }

    struct Pointed
    {
        QList<Element> path; ///< from the root down to the element, without their children
        QRectF area;         ///< in the widget
    };

    /// The uppermost element at a position in the widget, or else the board itself.
    virtual Pointed elementAt(QPointF position) const = 0;

    QSize minimumSizeHint() const override { return {200, 200}; }
};

} // namespace stonecell
