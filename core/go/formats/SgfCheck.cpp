#include "core/go/formats/SgfCheck.h"

#include "core/base/Limits.h"
#include "core/base/Strings.h"
#include "core/go/Markup.h"
#include "core/go/Position.h"
#include "core/go/Record.h"
#include "core/go/Values.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// Legal, but far more often a lost bracket than meant. Comments may well name other properties, though not end in a
/// move.
bool runsIntoProperty(const QString &id, const QString &value)
{
    static const QRegularExpression move(u";\\s*[BW]\\[[a-zA-Z]{0,2}\\z"_s);
    static const QRegularExpression other(u"(?:P[BWC]|[BW]R|A[BW]|KM|R[EOU]|DT|EV|SZ|HA|GN|TM)\\[[^\\[\\]]*+\\z"_s);
    return value.contains(move) || (id != u"C" && id != u"GC" && value.contains(other));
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
    if (value.contains(u'[') && runsIntoProperty(id, value))
        return SgfFault{Tr::tr("%1 seems to lack its \"]\", and has swallowed the next property").arg(written())};
    if (id == u"PL" && (value.trimmed().size() != 1 || !QStringView(u"BWbw12").contains(value.trimmed())))
        return SgfFault{Tr::tr("%1 names neither Black nor White, and is ignored").arg(written())};
    if (const bool isLabel = isLabelList(id); (isLabel || isPointList(id)) && !value.trimmed().isEmpty()) {
        const std::optional<QRect> range = readRange(isLabel ? splitValue(value).first : value);
        if (!range || !board.contains(*range))
            return SgfFault{Tr::tr("%1, and is not drawn").arg(offBoard())};
    }
    return std::nullopt;
}

QString modernizeSgf(GameTree &tree)
{
    const QRect board = BoardSettings::of(tree).rect();
    if (tree.root().value(u"FF").toInt() < 4) {
        for (NodeId id = rootNode; id < tree.size(); ++id) {
            if (const QStringList view = tree.node(id).values(u"VW"); view.size() == 2) // perhaps two corners
                tree.edit(id).set(u"VW", View::of(view, board).values(board));
        }
    }

    // HA places nothing, except in older records from Fox, where White then moves first on an empty board.
    const Node &root = tree.root();
    const QList<QPoint> stones = impliedHandicap(root.value(u"HA").toInt(), board.size());
    if (stones.isEmpty() || root.has(u"AB") || root.values(u"AP").filter(u"foxwq").isEmpty()
        || root.firstChild == noNode || !tree.node(root.firstChild).has(u"W") || tree.node(root.firstChild).has(u"AB"))
        return {};
    tree.edit(rootNode).set(u"AB", writePoints(stones));
    return Tr::tr("the record does not place its %1 handicap stones, so they are put on the star points")
        .arg(stones.size());
}

} // namespace stonecell::go
