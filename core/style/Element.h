#pragma once

#include "core/scene/Color.h"

#include <QLineF>
#include <QList>
#include <QRect>

#include <variant>
#include <vector>

namespace stonecell {

struct Attribute
{
    QString name;
    QString value;
};

/// The cells in which an element and its children are drawn, once each.
using CellList = QList<QPoint>;

/// Where an element lies; by default, where its parent does. A QRect is an area of cells, and the root's is the whole
/// grid. A QLineF is a segment: within the parent's cell if there is one, and otherwise across the grid.
using Geometry = std::variant<std::monostate, CellList, QRect, QLineF>;

/// A node of the tree that a theme styles. A board states its facts here, and says nothing of looks.
struct Element
{
    QString type;
    QList<Attribute> attributes;
    QString text;
    Geometry geometry;
    std::optional<Color> authorColor; ///< The document's own choice, which overrides the theme's `color`.
    QString nickname;                 ///< A short name for its look in generated CSS, if the type is not one.
    std::vector<Element> children;

    /// Null when the element lacks the attribute.
    const QString *attribute(QStringView name) const;
};

} // namespace stonecell
