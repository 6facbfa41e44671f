#pragma once

#include "core/go/Diagram.h"
#include "core/go/GameTree.h"

// Marks, labels, territory, arrows and links, between a node's properties and a diagram.

namespace stonecell::go {

/// Adds the node's markup to the diagram, over whatever is there.
void drawMarkup(const Node &node, Diagram &diagram);

/// The reverse.
void writeMarkup(Node &node, const Diagram &diagram);

/// Whether the node circles its own move only as servers do every move, and not by an author's choice.
bool circlesLatestMove(const Node &node, QPoint move);

void addMark(Node &node, QPoint point, Mark mark);
void addLabel(Node &node, QPoint point, const QString &text, const LabelStyle &style);
void addTerritory(Node &node, QPoint point, Stone owner);
void addConnector(Node &node, const Connector &connector);
/// False if the node did not have it.
bool removeConnector(Node &node, const Connector &connector);

/// Removes the marks, labels and territory at a point.
void clearMarkup(Node &node, QPoint point);
/// Removes the arrows and lines that end there.
void clearConnectors(Node &node, QPoint point);

/// Where a point's link leads: an http or https address as it is, and a wiki name to its page in Sensei's Library.
/// Empty for anything else, which must not become a link.
QString linkAddress(const QString &link);

/// Whether the property's values are points or ranges.
bool isPointList(QStringView id);
/// Whether the property's values are "point:text".
bool isLabelList(QStringView id);

} // namespace stonecell::go
