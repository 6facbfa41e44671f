#include "core/go/Coordinates.h"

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
    return columnName(point.x()) + QString::number(boardRows - point.y());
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
