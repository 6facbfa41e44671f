#include "core/backgammon/Moves.h"

#include <QRegularExpression>

namespace stonecell::backgammon {
namespace {

const QStringList &placeNames()
{
    static const QStringList names = [] {
        QStringList all{u"off"_s};
        for (int point = 1; point < barNumber; ++point)
            all.append(QString::number(point));
        return all << u"bar"_s;
    }();
    return names;
}

/// Empty unless the whole word is a move.
QList<Move> movesIn(const QString &word, Player player)
{
    static const QRegularExpression form(uR"(\A([^(]+)(?:\(([1-4])\))?\z)"_s);
    const QRegularExpressionMatch match = form.match(word.toLower().remove(u'*'));
    const QStringList places = match.captured(1).split(u'/');
    QList<Move> moves;
    for (qsizetype i = 1; i < places.size(); ++i) {
        const Move move{player, int(placeNames().indexOf(places[i - 1])), int(placeNames().indexOf(places[i]))};
        if (move.from <= trayNumber || move.to < 0 || move.from == move.to)
            return {};
        moves.append(move);
    }
    QList<Move> all;
    for (int times = std::max(1, match.captured(2).toInt()); times > 0; --times)
        all += moves;
    return all;
}

} // namespace

Result<QList<Move>> readMoves(const QString &text, Player player)
{
    static const QRegularExpression word(uR"([^\s,]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QList<Move> moves;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const Location location{1, int(match.capturedStart()) + 1};
        const QList<Move> more = movesIn(match.captured(), player);
        if (more.isEmpty())
            return failure(Tr::tr("%1 is not a move such as 13/7, bar/22 or 6/off").arg(quoted(match.captured())),
                           location);
        moves += more;
        if (moves.size() > mostArrows)
            return failure(Tr::tr("a diagram may have %1 arrows for each player").arg(mostArrows), location);
    }
    return moves;
}

QString writeMoves(const QList<Move> &moves, Player player)
{
    QStringList words;
    for (const Move &move : moves) {
        if (move.player == player)
            words.append(placeNames()[move.from] + u'/' + placeNames()[move.to]);
    }
    return words.join(u' ');
}

} // namespace stonecell::backgammon
