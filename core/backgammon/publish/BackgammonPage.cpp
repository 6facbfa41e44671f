// The blocks of a position's page: its figure, perhaps with its analysis, and perhaps as a quiz.

#include "core/backgammon/Description.h"
#include "core/backgammon/Elements.h"
#include "core/backgammon/publish/AnalysisTable.h"
#include "core/backgammon/publish/BackgammonContent.h"

namespace stonecell {

namespace {

using namespace backgammon;

using Arrows = QList<Move>;

/// Its first frame is the diagram as it is, and each further one has other arrows.
Figure figureOf(const Diagram &diagram, const Language &say, const QList<Arrows> &further = {})
{
    return {.description = describe(diagram, say),
            .caption = diagram.caption,
            .elements =
                [diagram, say, further](int frame, int) {
                    Diagram shown = diagram;
                    shown.arrows = further.value(frame - 1, diagram.arrows);
                    return elementsOf(shown, say);
                },
            .frameCount = 1 + int(further.size())};
}

bool hasMovesToShow(const Diagram &diagram)
{
    return diagram.analysis && std::ranges::any_of(diagram.analysis->candidates, [](const Candidate &one) {
               return !one.play.isEmpty();
           });
}

/// Lets the reader choose among the rows, and gives the arrows of each. The author's own arrows are chosen at first,
/// and get a row if they are no candidate's.
QList<Arrows> offerRows(stonecell::Table &table, const Diagram &diagram, const Language &say)
{
    const Player roller = diagram.position.onRoll;
    QList<Arrows> frames;
    for (const Candidate &candidate : diagram.analysis->candidates)
        frames.append(candidate.moves(roller));
    table.choosesFrames = true;
    table.chosenRow = diagram.analysis->indexOf(diagram.arrows);
    if (table.chosenRow < 0 && !diagram.arrows.isEmpty()) {
        const QString moves =
            writeMoves(diagram.arrows, roller) + u' ' + writeMoves(diagram.arrows, opponentOf(roller));
        table.chosenRow = table.rows.size();
        table.rows.emplaceBack(table.header.size()).first() =
            notationIn(moves.trimmed(), say) + u'\n' + say("As drawn|the author's own arrows");
        frames.append(diagram.arrows);
    }
    return frames;
}

/// The arrows of the best move, unless the author has drawn others. A glance at a row of the panel leaves its arrows
/// too, so those count only if an option asks for them.
Diagram answerOf(Diagram diagram, const Options &options)
{
    if (options.of<BackgammonOptions>().arrows && !diagram.arrows.isEmpty())
        return diagram;
    if (hasMovesToShow(diagram) && !diagram.analysis->candidates.first().outcome.error
        && (diagram.arrows.isEmpty() || diagram.analysis->indexOf(diagram.arrows) >= 0))
        diagram.arrows = diagram.analysis->candidates.first().moves(diagram.position.onRoll);
    return diagram;
}

Blocks positionBlocks(const Diagram &diagram, const Options &options, const Language &say)
{
    if (!diagram.analysis || !options.hasProse)
        return {figureOf(diagram, say)};
    stonecell::Table table = analysisTable(diagram, say);
    const bool isLive = options.hasControls && hasMovesToShow(diagram);
    const QList<Arrows> frames = isLive ? offerRows(table, diagram, say) : QList<Arrows>();
    return {Group{Group::Kind::Section, {figureOf(diagram, say, frames), table}}};
}

/// The question, and a fold with the arrows and the analysis.
Blocks quizBlocks(const Diagram &diagram, const Options &options, const Language &say)
{
    const Diagram answer = answerOf(diagram, options);
    if (!options.hasProse || (!answer.analysis && answer.arrows.isEmpty()))
        return {figureOf(diagram.asQuestion(), say)};

    Fold fold{say("Show answer"), say("Answers")};
    const bool isLive = options.hasControls && hasMovesToShow(answer);
    // On paper the answer is on another sheet, and so needs a board of its own.
    if (!isLive && (!options.hasControls || !answer.arrows.isEmpty()))
        fold.blocks.emplace_back(figureOf(answer, say));
    QList<Arrows> frames;
    if (answer.analysis) {
        stonecell::Table table = analysisTable(answer, say);
        if (isLive)
            frames = offerRows(table, answer, say);
        fold.blocks.emplace_back(table);
    }
    return {Group{Group::Kind::Problems,
                  {Group{Group::Kind::Problem, {figureOf(diagram.asQuestion(), say, frames), fold}}}}};
}

} // namespace

Result<Page> BackgammonContent::page(const Options &options, Warnings &warnings, const Job &) const
{
    const Language say = chosenLanguage(options);
    const bool isProblem = options.of<BackgammonOptions>().isProblem;
    return diagram(options).map([&](const Diagram &shown) {
        if (isProblem && !shown.analysis && shown.arrows.isEmpty())
            warnings.remark(Tr::tr("the problem has no answer, since the position has no analysis and no arrows"));
        if (!isProblem && shown.analysis && !options.hasProse)
            warnings.add(Tr::tr("a picture has no place for the analysis; html and pdf have"));
        const bool asksForCube = isProblem && shown.analysis && shown.analysis->cube && !shown.position.isRolled();
        return Page{.title = asksForCube ? say("%1. Cube action?").arg(actionOf(shown, say)) : actionOf(shown, say),
                    .details = {say("Backgammon"), stakesOf(shown.position, say)},
                    .blocks = (isProblem ? quizBlocks : positionBlocks)(shown, options, say),
                    .language = say};
    });
}

} // namespace stonecell
