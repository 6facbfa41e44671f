#include "core/go/publish/PageParts.h"

#include "core/base/Limits.h"
#include "core/go/Commentary.h"
#include "core/go/GameInfo.h"
#include "core/go/Problem.h"
#include "core/go/Selection.h"
#include "core/go/Variations.h"
#include "core/go/publish/Insets.h"

namespace stonecell::go {
namespace {

/// A line of play that has still to be drawn.
struct Branch
{
    NodeId start = noNode;
    qsizetype index = 0;  ///< of the start
    qsizetype origin = 0; ///< where its diagram begins: a branch of a variation repeats the moves that lead to it
    QString replaces;     ///< the move that it is an alternative to
    qsizetype part = 0;   ///< that shows that move
    QString move;         ///< its name there
};

/// The alternatives to the node at an index, which has this name in that part.
QList<Branch> branchesAt(const Trail &trail, qsizetype index, qsizetype origin, const QString &name, qsizetype part)
{
    QList<Branch> branches;
    const Node &replaced = trail.at(index);
    for (NodeId id = replaced.nextSibling; id != noNode; id = trail.tree().node(id).nextSibling) {
        const Node &start = trail.tree().node(id);
        const bool isSameTurn = hasMove(start) && start.has(u"B") == replaced.has(u"B");
        if (!isLeftOut(trail.tree(), id))
            branches.append({id, index, origin, isSameTurn ? name : QString(), part, name});
    }
    return branches;
}

/// Adds a figure with the comments from `firstOwn` on, and after it the insets that those need.
Result<DrawnFigure> addFigure(QList<PagePart> &parts, const Trail &trail, const NodeRange &range, qsizetype firstOwn,
                              FigureRole role, FigureOptions options, Budget &budget)
{
    const Language say = options.language;
    // The letters among repeated moves belong to comments that an earlier diagram has.
    for (qsizetype index = range.first; index < firstOwn && options.hasCommentary; ++index) {
        if (trail.at(index).has(u"C"))
            options.unmarked.insert(index);
    }
    DrawnFigure figure = drawFigure(trail, range, options);
    const QList<qsizetype> insets =
        options.hasCommentary ? commentsNeedingInsets(trail, range, options, figure) : QList<qsizetype>();
    if (!insets.isEmpty()) {
        if (const Result<void> fits = budget.spendOnFigures(insets.size(), trail.tree()); !fits)
            return failure(fits);
        options.unmarked += QSet<qsizetype>(insets.begin(), insets.end());
        if (options.crop.kind == Crop::Kind::AroundStones)
            options.crop = {Crop::Kind::Area, figure.diagram.view};
        figure = drawFigure(trail, range, options);
    }

    const qsizetype own = parts.size();
    parts.append({figure.diagram, role, {}, figure.ambiguities});
    qsizetype told = firstOwn;
    for (const qsizetype index : insets) {
        Diagram inset = insetAt(trail, index, figure);
        const QString move = moveName(trail, index, figure, say);
        inset.caption = move.isEmpty() ? nodeTitle(trail.at(index), trail.positionAfter(index), false, say)
                                       : say("After %1").arg(move);
        parts[own].commentary += commentaryOf(trail, told, index - 1, figure, say);
        const QString pointer = say("See the diagram “%1”.").arg(inset.caption);
        parts[own].commentary.append({move, pointer});
        parts.append({.diagram = inset,
                      .role = role == FigureRole::Answer ? role : FigureRole::Variation,
                      .commentary = commentaryOf(trail, index, index, figure, say),
                      .name = pointer,
                      .originDistance = parts.size() - own,
                      .originMove = move});
        told = index + 1;
    }
    parts[own].commentary += commentaryOf(trail, told, range.last, figure, say);
    return figure;
}

/// Adds the diagrams of branches to a list of parts, each followed by those of its own branches.
struct BranchWriter
{
    Result<void> add(const QList<Branch> &branches);
    Result<QList<Branch>> draw(const Branch &branch);

    QList<PagePart> &parts;
    Trail trail;
    const FigureOptions &options;
    FigureRole role;
    QString captionForm; ///< with %1 for the diagram's number
    Budget &budget;
    const Problem *problem = nullptr; ///< whose answers these are
    int count = 0;
};

QString withVerdict(const QString &name, Verdict verdict, const Language &say)
{
    if (verdict == Verdict::None)
        return name;
    return (verdict == Verdict::Right ? say("%1 (right)|an answer") : say("%1 (wrong)|an answer")).arg(name);
}

Result<void> BranchWriter::add(const QList<Branch> &branches)
{
    QList<Branch> waiting;
    for (Result<QList<Branch>> further = branches;; further = draw(waiting.takeLast())) {
        if (!further)
            return failure(further);
        if (Result<void> fits = budget.spendOnFigures(further->size(), trail.tree()); !fits)
            return fits;
        waiting += QList<Branch>(further->rbegin(), further->rend());
        if (waiting.isEmpty())
            return {};
    }
}

Result<QList<Branch>> BranchWriter::draw(const Branch &branch)
{
    const Language &say = options.language;
    const GameTree tree = trail.tree();
    trail.follow(tree, tree.lastNodeAfter(branch.start));
    QList<NodeRange> ranges = variationFigures(trail, branch.origin);
    ranges.removeIf([&branch](const NodeRange &range) { return range.last < branch.index; });
    const Result<void> fits = budget.spendOnVariation(trail.line().size()).and_then([&] {
        return budget.spendOnFigures(ranges.size() - 1, tree); // The first was paid for when it began to wait.
    });
    if (!fits)
        return failure(fits);

    QList<Branch> further;
    for (const NodeRange &range : std::as_const(ranges)) {
        const qsizetype firstOwn = std::max(range.first, branch.index);
        const qsizetype own = parts.size();
        const Result<DrawnFigure> figure = addFigure(parts, trail, range, firstOwn, role, options, budget);
        if (!figure)
            return failure(figure);
        PagePart &part = parts[own];

        if (role == FigureRole::Variation && firstOwn == branch.index) {
            part.originDistance = own - branch.part;
            part.originMove = branch.move;
        }
        // A caption among the repeated moves belongs to the diagram that first showed them.
        const bool isCaptioned = hasOwnCaption(trail.at(firstOwn));
        const QStringList lines =
            isCaptioned ? part.diagram.caption.split(u'\n') : QStringList{captionForm.arg(++count)};
        const QString &name = part.name = lines.first();
        QString title = name;
        if (problem)
            title = withVerdict(name, problem->verdictAt(trail.line().last()), say);
        else if (!isCaptioned && firstOwn == branch.index && !branch.replaces.isEmpty())
            title = say("%1 (instead of %2)").arg(name, branch.replaces);
        if (FigureSettings::of(trail.at(firstOwn)).showsCaption)
            part.diagram.caption = (QStringList{title} + lines.sliced(1)).join(u'\n');

        for (qsizetype index = std::max(range.first, branch.index + 1); index <= range.last; ++index) {
            if (trail.at(index).nextSibling == noNode)
                continue;
            const QString move = moveName(trail, index, *figure, say);
            for (Branch next : branchesAt(trail, index, branch.origin, move, own)) {
                if (!next.replaces.isEmpty())
                    next.replaces = say("%1 in %2").arg(move, name);
                further.append(next);
            }
        }
    }
    return further;
}

} // namespace

Result<QList<PagePart>> articleOf(const Trail &trail, const QList<NodeRange> &figures, const FigureOptions &options,
                                  bool hasVariations, Budget &budget)
{
    if (const Result<void> fits = budget.spendOnFigures(figures.size(), trail.tree()); !fits)
        return failure(fits);
    const Language &say = options.language;
    QList<PagePart> parts;
    FigureOptions cropping = options;
    cropping.cropsToAction = true;
    BranchWriter variations{parts, trail, cropping, FigureRole::Variation, say("Dia. %1"), budget};
    for (const NodeRange &range : figures) {
        const qsizetype own = parts.size();
        const Result<DrawnFigure> drawn =
            addFigure(parts, trail, range, range.first, FigureRole::Main, cropping, budget);
        if (!drawn)
            return failure(drawn);
        if (!hasVariations)
            continue;
        // The variations of a bare position are the alternatives to the move that comes next.
        const qsizetype shift = range.isNumbered ? 0 : 1;
        QList<Branch> branches;
        for (qsizetype index = range.first + shift; index <= std::min(range.last + shift, trail.last()); ++index) {
            if (trail.at(index).nextSibling != noNode)
                branches += branchesAt(trail, index, index, moveName(trail, index, *drawn, say), own);
        }
        if (const Result<void> added = variations.add(branches); !added)
            return failure(added);
    }
    return parts;
}

Result<QList<PagePart>> problemOf(const Trail &trail, qsizetype index, int number, const FigureOptions &options,
                                  Budget &budget)
{
    if (const Result<void> fits = budget.spendOnFigures(1, trail.tree()); !fits)
        return failure(fits);
    const Language &say = options.language;
    // The nodes that set a problem up all belong to its statement.
    const qsizetype opening = trail.moves().value(0, index + 1) > index ? 0 : index;
    const DrawnFigure figure = drawFigure(trail, {opening, index, false}, options);
    QList<PagePart> parts{{figure.diagram, FigureRole::Question, statementOf(trail, index, say)}};

    const auto answer = std::ranges::upper_bound(trail.moves(), index);
    const Stone toPlay = answer == trail.moves().end() ? trail.positionAfter(index).toPlay : moverOf(trail.at(*answer));
    QString &caption = parts.first().diagram.caption;
    if (caption.isEmpty())
        caption = toPlay == Stone::Black ? say("Black to play") : say("White to play");
    if (number > 0) {
        caption = say("Problem %1: %2").arg(number).arg(caption);
        if (const QString name = GameInfo::of(trail.tree()).name; !name.isEmpty())
            parts.first().commentary.prepend({.lead = name});
    }

    QList<Branch> answers;
    for (const NodeId id : trail.tree().children(trail.line()[index])) {
        if (!isLeftOut(trail.tree(), id))
            answers.append({id, index + 1, index + 1});
    }
    const QString form = number > 0 ? say("Problem %1, line %2").arg(number) : say("Line %1");
    const Problem problem(trail.tree(), trail.line()[index]);
    BranchWriter lines{parts, trail, options, FigureRole::Answer, form, budget, &problem};
    if (const Result<void> added = lines.add(answers); !added)
        return failure(added);

    if (options.crop.kind == Crop::Kind::AroundStones) {
        // One view for all, so that an answer is easy to hold against the question. It grows alike on every side, or
        // it would tell where the answer lies.
        QRect view = figure.diagram.view;
        for (const PagePart &part : std::as_const(parts)) {
            while (!view.contains(part.diagram.view))
                view = view.adjusted(-1, -1, 1, 1) & figure.diagram.board();
        }
        for (PagePart &part : parts)
            part.diagram.view = view;
    }
    return parts;
}

void numberMove(Diagram &diagram, const Node &node, int number)
{
    const std::optional<Move> move = moveOf(node, diagram.board());
    if (!move || !move->point || number <= 0)
        return;
    if (Intersection &point = diagram.at(*move->point);
        point.stone == move->color && point.mark == Mark::None && point.label.isEmpty())
        point.number = number;
}

Result<void> Budget::spendOnFigures(qsizetype count, const GameTree &game)
{
    m_figures += count;
    if (m_figures > limits::figures)
        return failure(
            Tr::tr("that makes at least %L1 figures, and the limit is %L2").arg(m_figures).arg(limits::figures));
    return count > 0 ? spendOnBoards(count, game) : Result<void>();
}

Result<void> Budget::spendOnBoards(qsizetype count, const GameTree &game)
{
    const QSize board = BoardSettings::of(game).size;
    m_points += count * board.width() * board.height();
    if (m_points <= limits::figurePoints)
        return {};
    return failure(
        Tr::tr("that makes boards of at least %L1 points in all, and the limit is %L2; ask for fewer figures")
            .arg(m_points)
            .arg(limits::figurePoints));
}

bool Budget::spendOnTries(qsizetype points)
{
    m_pointsToTry += points;
    return m_pointsToTry <= limits::pointsToTry;
}

Result<void> Budget::spendOnVariation(qsizetype nodes)
{
    m_moves += nodes;
    if (m_moves <= limits::variationMoves)
        return {};
    return failure(Tr::tr("the variations, each counted from the start of the game, pass the limit of %L1 moves in all")
                       .arg(limits::variationMoves));
}

} // namespace stonecell::go
