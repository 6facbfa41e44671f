#pragma once

#include <QRect>
#include <QStringList>

#include <optional>

// The types of SGF values, to and from the escaped form that a Property holds.

namespace stonecell::go {

/// Text, in which line breaks count.
QString readText(QStringView value);
/// Text on one line.
QString readSimpleText(QStringView value);
QString writeText(const QString &text);

/// The two halves of "first:second", still escaped. The second is null when there is no colon.
std::pair<QStringView, QStringView> splitValue(QStringView value);
/// Joins a first half with text, whose colons are escaped.
QString composeValue(const QString &first, const QString &text);

std::optional<QPoint> readPoint(QStringView value);
QString writePoint(QPoint point);

/// A point or a range such as "bb:dc".
std::optional<QRect> readRange(QStringView value);
QString writeRange(QRect range);

/// Row by row.
QList<QPoint> pointsOf(QRect range);
/// Every point that the values name and the board has.
QList<QPoint> readPoints(const QStringList &values, QRect board);
QStringList writePoints(const QList<QPoint> &points);

/// The list less one point. Only a range that holds the point is rewritten.
QStringList withoutPoint(const QStringList &values, QPoint point);

} // namespace stonecell::go
