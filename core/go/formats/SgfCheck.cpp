#include "core/go/formats/SgfCheck.h"

#include "core/go/Markup.h"
#include "core/go/Settings.h"
#include "core/go/Values.h"
#include "core/text/Limits.h"
#include "core/text/Strings.h"

namespace stonecell::go {
namespace {

bool isPlayable(const QString &value, QRect board)
{
    const std::optional<QPoint> point = readPoint(value);
    if (!point)
        return value.trimmed().isEmpty() || value.trimmed().compare(u"pass", Qt::CaseInsensitive) == 0;
    // Old programs pass at "tt", or just beyond the corner of the board.
    return board.contains(*point) || *point == QPoint(19, 19) || *point == board.bottomRight() + QPoint(1, 1);
}

} // namespace

std::optional<SgfFault> checkSgfValue(const QString &id, const QString &value, QSize boardSize)
{
    const QRect board(QPoint(), boardSize);
    const auto written = [&] { return quoted(QString(id + u'[' + value + u']')); };
    const auto offBoard = [&] {
        return Tr::tr("%1 is not on the %2×%3 board")
            .arg(written(), QString::number(board.width()), QString::number(board.height()));
    };

    if (id == u"B" || id == u"W")
        return isPlayable(value, board) ? std::nullopt : std::optional(SgfFault{offBoard(), true});
    if (id == u"SZ" && !readBoardSize(value))
        return SgfFault{
            Tr::tr("%1 is not a board size from 1 to %2").arg(written(), QString::number(limits::goBoardSide)), true};
    if (id == u"PL" && (value.trimmed().size() != 1 || !QStringView(u"BWbw12").contains(value.trimmed())))
        return SgfFault{Tr::tr("%1 names neither Black nor White, and is ignored").arg(written())};
    if (const bool isLabel = isLabelList(id); (isLabel || isPointList(id)) && !value.trimmed().isEmpty()) {
        const std::optional<QRect> range = readRange(isLabel ? splitValue(value).first : value);
        if (!range || !board.contains(*range))
            return SgfFault{Tr::tr("%1, and is not drawn").arg(offBoard())};
    }
    return std::nullopt;
}

} // namespace stonecell::go
