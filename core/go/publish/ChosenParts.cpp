#include "core/go/publish/ChosenParts.h"

#include "core/go/Coordinates.h"
#include "core/go/Selection.h"
#include "core/go/Values.h"

namespace stonecell {
namespace {

using namespace go;

bool followsEditor(const BoardOptions &options, const std::optional<GoContent::Focus> &focus)
{
    const QStringList choosers{u"at"_s, u"moves"_s, u"figures"_s, u"variations"_s, u"problem"_s, u"replay"_s};
    return focus && std::ranges::none_of(choosers, [&](const QString &name) { return options.contains(name); });
}

Result<QList<NodeRange>> rangesOf(const Trail &trail, const BoardOptions &options)
{
    const auto alone = [](NodeRange range) { return QList{range}; };
    if (const QString at = options.value(u"at"_s); !at.isEmpty())
        return at == u"end" ? alone(NodeRange::positionAt(trail.last())) : positionAfter(trail, at.toInt()).map(alone);
    if (const QStringList moves = options.value(u"moves"_s).split(u'-'); !moves.first().isEmpty()) {
        const int last = moves.last().isEmpty() ? std::numeric_limits<int>::max() : moves.last().toInt();
        return figureOfMoves(trail, moves.first().toInt(), last).map(alone);
    }
    if (const int length = options.value(u"figures"_s).toInt(); length > 0)
        return figuresOfLength(trail, length);
    return ownFigures(trail);
}

/// The node whose position is the question: the chosen one, or the last before the chosen moves.
qsizetype questionIndex(const Trail &trail, const NodeRange &chosen)
{
    if (!chosen.isNumbered)
        return chosen.last;
    if (chosen.first > 0)
        return chosen.first - 1;
    // Without a move, the answers may still branch off as set-up nodes.
    qsizetype index = 0;
    while (index < trail.last() && !hasMove(trail.at(index + 1)) && trail.at(index + 1).nextSibling == noNode)
        ++index;
    return index;
}

/// Whether the editor's own position is the problem. A record that sets one up is posed from there when the editor is
/// at the end of an answer, where it opens, or when the record is one of a sheet.
bool isQuestion(const Trail &trail, bool isOnSheet)
{
    const qsizetype start = questionIndex(trail, {0, trail.last()});
    const Board setUp = trail.positionAfter(start).board;
    const bool setsOneUp =
        std::ranges::any_of(pointsOf(setUp.rect()), [&](QPoint at) { return setUp.at(at) == Stone::White; });
    return trail.index() > start && (!setsOneUp || (trail.index() < trail.last() && !isOnSheet));
}

Result<QList<PagePart>> replayParts(const Trail &trail, const QList<NodeRange> &chosen, const FigureOptions &options,
                                    bool hasVariations, Budget &budget)
{
    const NodeRange whole = chosen.first().isNumbered ? NodeRange{chosen.first().first, chosen.last().last}
                                                      : NodeRange{chosen.first().last + 1, trail.last()};
    const Result<PagePart> replay = replayOf(trail, whole, options, budget);
    if (!replay)
        return failure(replay);
    FigureOptions ofVariations = options;
    ofVariations.hasCommentary = false; // Each step shows its own letters.
    return articleOf(trail, {whole}, ofVariations, hasVariations, budget).map([&](QList<PagePart> parts) {
        parts.first() = *replay;
        return parts;
    });
}

} // namespace

Result<Crop> cropOf(const QString &text, QRect board)
{
    if (text.isEmpty())
        return Crop{};
    if (text == u"none" || text == u"auto")
        return Crop{text == u"none" ? Crop::Kind::WholeBoard : Crop::Kind::AroundStones};
    const std::optional<QPoint> from = parsePointName(text.section(u':', 0, 0), board.height());
    const std::optional<QPoint> to = parsePointName(text.section(u':', 1), board.height());
    if (!from || !to || !board.contains(QRect::span(*from, *to))) {
        return failure(Tr::tr("cannot crop to %1: the board runs from A1 to %2")
                           .arg(quoted(text), pointName(board.topRight(), board.height())));
    }
    return Crop{Crop::Kind::Area, QRect::span(*from, *to)};
}

Result<QList<PagePart>> partsOf(const GameTree &game, const Options &all, const std::optional<GoContent::Focus> &focus,
                                int problemNumber, Budget &budget)
{
    const BoardOptions &options = all.board;
    const Result<Crop> crop = cropOf(options.value(u"crop"_s), BoardSettings::of(game).rect());
    if (!crop)
        return failure(crop);
    FigureOptions figureOptions{.crop = *crop,
                                .wrapsNumbers = options.contains(u"wrap-numbers"_s),
                                .hasCommentary = all.hasProse && wantsCommentary(options, focus),
                                .numbersVariations = options.contains(u"problem"_s)};
    if (const QString first = options.value(u"first-number"_s); !first.isEmpty())
        figureOptions.firstNumber = first.toInt();

    if (followsEditor(options, focus)) {
        Cursor cursor(game, focus->node);
        cursor.showsNumbers = focus->showsNumbers;
        return articleOf(cursor.trail(), {cursor.range()}, figureOptions, false, budget);
    }
    if (focus && options.contains(u"problem"_s) && !options.contains(u"at"_s) && !options.contains(u"moves"_s)) {
        const Trail trail(game, focus->node);
        if (isQuestion(trail, problemNumber > 0))
            return problemOf(trail, trail.index(), problemNumber, figureOptions, budget);
    }
    // Bare diagrams come from the line that the editor is on, and a page tells of the whole game.
    const Trail trail(game, focus && !wantsCommentary(options, focus) ? focus->node : rootNode);
    return rangesOf(trail, options).and_then([&](const QList<NodeRange> &chosen) {
        if (options.contains(u"problem"_s))
            return problemOf(trail, questionIndex(trail, chosen.first()), problemNumber, figureOptions, budget);
        const bool hasVariations = options.contains(u"variations"_s);
        return options.contains(u"replay"_s) ? replayParts(trail, chosen, figureOptions, hasVariations, budget)
                                             : articleOf(trail, chosen, figureOptions, hasVariations, budget);
    });
}

bool wantsCommentary(const BoardOptions &options, const std::optional<GoContent::Focus> &focus)
{
    return !options.contains(u"no-commentary"_s) && !options.contains(u"tile"_s) && !followsEditor(options, focus);
}

} // namespace stonecell
