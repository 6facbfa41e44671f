#include "core/go/Plates.h"

#include "core/go/Commentary.h"
#include "core/go/GameInfo.h"
#include "core/go/Selection.h"
#include "core/text/Limits.h"

namespace stonecell::go {
namespace {

/// A line of play that has still to be drawn.
struct Branch
{
    NodeId start = noNode;
    qsizetype index = 0;  ///< of the start
    qsizetype origin = 0; ///< where its diagram begins: a branch of a variation repeats the moves that lead to it
    QString replaces;     ///< the move that it is an alternative to
};

/// The alternatives to the node at an index. `name` is that node's.
QList<Branch> branchesAt(const Trail &trail, qsizetype index, qsizetype origin, const QString &name)
{
    QList<Branch> branches;
    const Node &replaced = trail.at(index);
    for (NodeId id = replaced.nextSibling; id != noNode; id = trail.tree().node(id).nextSibling) {
        const Node &start = trail.tree().node(id);
        const bool isSameTurn = hasMove(start) && start.has(u"B") == replaced.has(u"B");
        branches.append({id, index, origin, isSameTurn ? name : QString()});
    }
    return branches;
}

/// Adds the diagrams of branches to a list of plates, each followed by those of its own branches.
class BranchWriter
{
public:
    /// `captionForm` has %1 for the diagram's number.
    BranchWriter(QList<Plate> &plates, Trail trail, const FigureOptions &options, FigureRole role, QString captionForm)
        : m_plates(plates),
          m_trail(std::move(trail)),
          m_options(options),
          m_role(role),
          m_captionForm(std::move(captionForm))
    {}

    Result<void> add(const QList<Branch> &branches);

private:
    QList<Branch> draw(const Branch &branch);

    QList<Plate> &m_plates;
    Trail m_trail;
    const FigureOptions &m_options;
    FigureRole m_role;
    QString m_captionForm;
    int m_count = 0;
};

Result<void> BranchWriter::add(const QList<Branch> &branches)
{
    QList<Branch> waiting(branches.rbegin(), branches.rend());
    while (!waiting.isEmpty()) {
        if (Result<void> fits = checkFigureCount(m_plates.size() + waiting.size()); !fits)
            return fits;
        const QList<Branch> further = draw(waiting.takeLast());
        waiting += QList<Branch>(further.rbegin(), further.rend());
    }
    return checkFigureCount(m_plates.size());
}

QList<Branch> BranchWriter::draw(const Branch &branch)
{
    const GameTree tree = m_trail.tree();
    m_trail.follow(tree, tree.lastNodeAfter(branch.start));
    QList<Branch> further;
    for (const Stretch &stretch : variationFigures(m_trail, branch.origin)) {
        if (stretch.last < branch.index || m_plates.size() > limits::figures)
            continue;
        const DrawnFigure figure = drawFigure(m_trail, stretch, m_options);
        const qsizetype firstOwn = std::max(stretch.first, branch.index);
        Plate plate{figure.diagram, m_role, commentaryOf(m_trail, firstOwn, stretch.last, figure), figure.ambiguities};

        // A caption among the repeated moves belongs to the diagram that first showed them.
        const bool hasOwnCaption = !plate.diagram.caption.isEmpty() && m_trail.at(firstOwn).has(u"FG");
        const QString name = hasOwnCaption ? plate.diagram.caption : m_captionForm.arg(++m_count);
        const bool tellsOrigin =
            !hasOwnCaption && m_role == FigureRole::Variation && firstOwn == branch.index && !branch.replaces.isEmpty();
        if (FigureSettings::of(m_trail.at(firstOwn)).showsCaption)
            plate.diagram.caption = tellsOrigin ? Tr::tr("%1 (instead of %2)").arg(name, branch.replaces) : name;
        m_plates.append(plate);

        for (qsizetype index = std::max(stretch.first, branch.index + 1); index <= stretch.last; ++index) {
            if (m_trail.at(index).nextSibling == noNode)
                continue;
            const QString move = moveName(m_trail, index, figure);
            further +=
                branchesAt(m_trail, index, branch.origin, move.isEmpty() ? move : Tr::tr("%1 in %2").arg(move, name));
        }
    }
    return further;
}

QString stepTitle(const Node &node, const Position &before, const Position &after)
{
    const int captured = node.has(u"B") ? after.capturedByBlack - before.capturedByBlack
                                        : after.capturedByWhite - before.capturedByWhite;
    return captured > 0 ? Tr::tr("%1, captures %2").arg(nodeTitle(node, after)).arg(captured) : nodeTitle(node, after);
}

} // namespace

Result<QList<Plate>> articleOf(const Trail &trail, const QList<Stretch> &figures, const FigureOptions &options,
                               bool hasVariations)
{
    if (const Result<void> fits = checkFigureCount(figures.size()); !fits)
        return failure(fits);
    QList<Plate> plates;
    BranchWriter variations(plates, trail, options, FigureRole::Variation, Tr::tr("Dia. %1"));
    for (const Stretch &stretch : figures) {
        const DrawnFigure figure = drawFigure(trail, stretch, options);
        plates.append({figure.diagram, FigureRole::Main, commentaryOf(trail, stretch.first, stretch.last, figure),
                       figure.ambiguities});
        if (!hasVariations)
            continue;
        // The variations of a bare position are the alternatives to the move that comes next.
        const qsizetype shift = stretch.isNumbered ? 0 : 1;
        QList<Branch> branches;
        for (qsizetype index = stretch.first + shift; index <= std::min(stretch.last + shift, trail.last()); ++index) {
            if (trail.at(index).nextSibling != noNode)
                branches += branchesAt(trail, index, index, moveName(trail, index, figure));
        }
        if (const Result<void> added = variations.add(branches); !added)
            return failure(added);
    }
    return plates;
}

Result<QList<Plate>> problemOf(const Trail &trail, qsizetype index, int number, const FigureOptions &options)
{
    // The nodes that set a problem up all belong to its statement.
    const qsizetype opening = trail.moves().value(0, index + 1) > index ? 0 : index;
    const DrawnFigure figure = drawFigure(trail, {opening, index, false}, options);
    QList<Plate> plates{{figure.diagram, FigureRole::Question, commentaryOf(trail, opening, index, figure)}};

    const std::optional<Move> answer =
        index < trail.last() ? moveOf(trail.at(index + 1), figure.diagram.board()) : std::nullopt;
    const Stone toPlay = answer ? answer->color : trail.positionAfter(index).toPlay;
    QString &caption = plates.first().diagram.caption;
    if (caption.isEmpty())
        caption = toPlay == Stone::Black ? Tr::tr("Black to play") : Tr::tr("White to play");
    if (number > 0) {
        caption = Tr::tr("Problem %1: %2").arg(number).arg(caption);
        if (const QString name = GameInfo::of(trail.tree()).name; !name.isEmpty())
            plates.first().commentary.prepend({.lead = name});
    }

    QList<Branch> answers;
    for (const NodeId id : trail.tree().children(trail.line()[index]))
        answers.append({id, index + 1, index + 1});
    const QString form = number > 0 ? Tr::tr("Problem %1, line %2").arg(number) : Tr::tr("Line %1");
    if (const Result<void> added = BranchWriter(plates, trail, options, FigureRole::Answer, form).add(answers); !added)
        return failure(added);

    if (options.crop.kind == Crop::Kind::AroundStones) {
        // One view for all, so that an answer is easy to hold against the question.
        QRect view;
        for (const Plate &plate : std::as_const(plates))
            view |= plate.diagram.view;
        for (Plate &plate : plates)
            plate.diagram.view = view;
    }
    return plates;
}

Result<Plate> replayOf(const Trail &trail, const Stretch &stretch, const FigureOptions &options)
{
    const qsizetype first = std::max<qsizetype>(0, stretch.first - 1);
    if (stretch.last - first >= limits::replaySteps) {
        return failure(Tr::tr("the replay would have %L1 steps, and the limit is %L2; choose fewer moves")
                           .arg(stretch.last - first + 1)
                           .arg(limits::replaySteps));
    }
    Plate plate;
    QRect played;
    for (qsizetype index = first; index <= stretch.last; ++index) {
        DrawnFigure figure = drawFigure(trail, Stretch::positionAt(index), options);
        Diagram &frame = figure.diagram;
        const Position after = trail.positionAfter(index);
        const std::optional<Move> move = moveOf(trail.at(index), frame.board());
        if (move && move->point) {
            if (Intersection &point = frame.at(*move->point);
                point.stone != Stone::None && point.mark == Mark::None && point.label.isEmpty())
                point.number = after.moveNumber;
        }
        QStringList words;
        for (const Paragraph &paragraph : commentaryOf(trail, index, index, figure))
            words.append(QString(paragraph.lead + u'\n' + paragraph.text).trimmed());
        plate.steps.append({stepTitle(trail.at(index), trail.positionBefore(index), after), words.join(u"\n\n")});

        // An empty board has no stones to crop around, and must not widen the view of the rest.
        const bool isEmpty = after.board == Board(frame.board().size(), frame.openEdges);
        if (!isEmpty || options.crop.kind != Crop::Kind::AroundStones)
            played |= frame.view;
        plate.frames.append(frame);
    }
    const bool showsCoordinates = plate.frames.first().showsCoordinates;
    for (Diagram &frame : plate.frames) {
        frame.view = played.isEmpty() ? frame.board() : played;
        frame.showsCoordinates = showsCoordinates;
        frame.caption.clear();
    }
    plate.diagram = plate.frames.last();
    return plate;
}

Result<void> checkFigureCount(qsizetype count)
{
    if (count > limits::figures)
        return failure(Tr::tr("that makes at least %L1 figures, and the limit is %L2").arg(count).arg(limits::figures));
    return {};
}

} // namespace stonecell::go
