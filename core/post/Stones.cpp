#include "core/post/Stones.h"

#include <QHash>
#include <QRegularExpression>

namespace stonecell {

std::optional<InlineStone> stoneNamed(const QString &code)
{
    static const QRegularExpression form(
        uR"(\Ago:(?:(black|white)(?:\z| (?=.)))?(?:(triangle|square|circle|cross)|([1-9]\d{0,2})|([A-Za-z]))?\z)"_s);
    static const QHash<QString, QString> marks{
        {u"triangle"_s, u"TR"_s}, {u"square"_s, u"SQ"_s}, {u"circle"_s, u"CR"_s}, {u"cross"_s, u"MA"_s}};
    const QRegularExpressionMatch match = code.startsWith(u"go:") ? form.match(code) : QRegularExpressionMatch();
    if (!match.hasMatch() || match.lastCapturedIndex() < 1)
        return std::nullopt;
    const QString color = match.captured(1).left(1).toUpper();
    const bool isMove = !color.isEmpty() && match.hasCaptured(3);
    QString properties;
    if (isMove)
        properties = u";%1[aa]MN[%2]"_s.arg(color, match.captured(3));
    else if (!color.isEmpty())
        properties = u"A%1[aa]"_s.arg(color);
    if (match.hasCaptured(2))
        properties += u"%1[aa]"_s.arg(marks[match.captured(2)]);
    else if (!isMove && match.lastCapturedIndex() > 2)
        properties += u"LB[aa:%1]"_s.arg(match.captured(match.lastCapturedIndex()));
    const DiagramBlock block{.tag = u"sgf"_s,
                             .words = u"tile=A1"_s,
                             .options = {{u"tile"_s, u"A1"_s}},
                             .body = u"(;SZ[1]%1)\n"_s.arg(properties)};
    return InlineStone{block, color.isEmpty()};
}

} // namespace stonecell
