#pragma once

#include <QPoint>
#include <QString>

#include <optional>

// In code a point counts from (0, 0) at the top left. People name columns from A without I, and count rows upward.

namespace stonecell::go {

QString columnName(int column);
QString pointName(QPoint point, int boardRows);

/// Reads a name such as "D4" or "aa12". The point may lie off the board.
std::optional<QPoint> parsePointName(QStringView name, int boardRows);

} // namespace stonecell::go
