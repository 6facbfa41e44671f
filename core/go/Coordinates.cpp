#include "core/go/Coordinates.h"

#include <QStringList>

namespace stonecell::go {
namespace {

constexpr QStringView letters = u"ABCDEFGHJKLMNOPQRSTUVWXYZ";

} // namespace

QString columnName(int column)
{
    const QString last(letters[column % letters.size()]);
    return column < letters.size() ? last : letters[column / letters.size() - 1] + last;
}

QString pointName(QPoint point, int boardRows)
{
    // Every point of every figure asks, so the names of the usual board are made only once.
    constexpr int side = 19;
    static const QStringList usual = [] {
        QStringList names;
        for (int index = 0; index < side * side; ++index)
            names.append(columnName(index / side) + QString::number(index % side + 1));
        return names;
    }();
    const int row = boardRows - point.y();
    if (point.x() < 0 || point.x() >= side || row < 1 || row > side)
        return columnName(point.x()) + QString::number(row);
    const QString &name = usual[point.x() * side + row - 1];
    return QString::fromRawData(name.constData(), name.size()); // A copy would have all threads count on one name.
}

std::optional<QPoint> parsePointName(QStringView name, int boardRows)
{
    qsizetype length = 0;
    int column = 0;
    for (; length < std::min<qsizetype>(2, name.size()) && name[length].isLetter(); ++length) {
        const qsizetype letter = letters.indexOf(name[length].toUpper());
        if (letter < 0)
            return std::nullopt;
        column = int(column * letters.size() + letter + 1);
    }
    const int row = name.sliced(length).toUShort();
    if (length == 0 || row == 0)
        return std::nullopt;
    return QPoint(column - 1, boardRows - row);
}

} // namespace stonecell::go
