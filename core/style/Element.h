#pragma once

#include "core/scene/Color.h"

#include <QLineF>
#include <QList>
#include <QRect>

#include <memory>
#include <variant>

namespace stonecell {

struct Attribute
{
    QString name;
    QString value;
};

/// The cells in which an element and its children are drawn, once each.
using CellList = QList<QPoint>;

/// Where an element lies, in cells; by default, where its parent does. The root's decides the layout of the tree.
///
/// On a grid it is a QRect, as is any other area of whole cells. In a tree of boxes it is a QRectF, and a sheet can
/// move every box. A QLineF is a segment: within the parent's cell if there is one, and otherwise across the board.
using Geometry = std::variant<std::monostate, CellList, QRect, QRectF, QLineF>;

/// What an element in a box draws in its `color`, unless it has an image.
struct Motif
{
    enum class Kind { None, Words, Spike, Tray, Counter, Pips };

    Kind kind = Kind::None;
    QString words;
    QString fullWords; ///< used instead as long as the element has the box that the board gave it
    int count = 1;     ///< of the copies in a stack
    int room = 1;      ///< for so many copies, in that box
    QPointF step;      ///< from one of those to the next
};

/// A node of the tree that a theme styles. A board states its facts here, and says nothing of looks.
struct Element
{
    QString type;
    QList<Attribute> attributes;
    QString text;
    Geometry geometry;
    std::optional<Color> authorColor;   ///< The document's own choice, which overrides the theme's `color`.
    std::optional<Color> stateColor;    ///< Its `background`, unless a rule that tests its `state` sets one.
    QString nickname;                   ///< A short name for its look in generated CSS, if the type is not one.
    QList<Element> children;            ///< Elements in cells that share one list are also styled as one.
    std::shared_ptr<const Motif> motif; ///< Apart, since the thousands of elements on a grid have none.

    /// Null when the element lacks the attribute.
    const QString *attribute(QStringView name) const
    {
        const auto found = std::ranges::find_if(attributes, [name](const Attribute &one) { return one.name == name; });
        return found == attributes.end() ? nullptr : &found->value;
    }
};

} // namespace stonecell
