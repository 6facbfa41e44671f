#include "core/backgammon/formats/AnalysisLines.h"
#include "core/backgammon/formats/AnalysisText.h"
#include "core/backgammon/formats/Formats.h"

#include <QRegularExpression>

#include <cmath>

namespace stonecell::backgammon {
namespace {

using Action = CubeDecision::Action;

constexpr qsizetype longestAnalysisLine = 300;
constexpr qsizetype longestHeading = 60;
constexpr std::array cubeActions{Action::NoDouble, Action::Take, Action::Pass};

/// A line that was cut short has fewer places than the others.
bool areAlike(const Decimal &one, const Decimal &other)
{
    return one.places == other.places && one.isPercent == other.isPercent;
}

/// Works the error out if it is missing. False if it is there, and is not the difference of the equities.
bool settleError(Evaluation &outcome, const Decimal &best)
{
    const Decimal difference = outcome.equity.minus(best);
    outcome.error = outcome.error.value_or(difference);
    return std::abs(outcome.error->value() - difference.value()) <= difference.tolerance();
}

/// A pass is worth one point to the doubler, so its sign tells whose the equities are. Chances of winning the match
/// have no sign, and there only the verdict can tell.
Result<void> settleSide(CubeDecision &cube, std::optional<Action> response, const Position &position)
{
    const Decimal pass = cube.outcomes[Action::Pass].equity;
    const double lead = cube.worth(Action::Take) - cube.worth(Action::Pass);
    const bool suitsTaker = response && lead != 0 && (lead > 0) == (response == Action::Take);
    const bool suitsDoubler = response && lead != 0 && !suitsTaker;
    if (!pass.isPercent && std::abs(pass.value()) != 1)
        return failure(Tr::tr("a pass is worth one point, and not %1").arg(pass.text()));
    if (pass.isPercent && position.offer != Offer::None && !response)
        return failure(Tr::tr("without its verdict, nothing tells whose chances these are"));
    cube.isForTaker = pass.isPercent ? position.offer != Offer::None && !suitsDoubler : pass.units < 0;
    if (cube.isForTaker ? suitsDoubler : suitsTaker)
        return failure(Tr::tr("its verdict does not follow from its equities"));
    return {};
}

/// Leaves just the best action without an error. Where rounding makes a tie, the export's own choice stands.
Result<void> settleErrors(CubeDecision &cube)
{
    const double optimum =
        std::max(cube.worth(Action::NoDouble), std::min(cube.worth(Action::Take), cube.worth(Action::Pass)));
    const auto *best = std::ranges::find_if(
        cubeActions, [&](Action action) { return !cube.outcomes[action].error && cube.worth(action) == optimum; });
    const auto agrees = [&](Action action) {
        const Decimal &equity = cube.outcomes[*best].equity;
        return action == *best
               || (areAlike(cube.outcomes[action].equity, equity) && settleError(cube.outcomes[action], equity));
    };
    if (best == cubeActions.end() || !std::ranges::all_of(cubeActions, agrees))
        return failure(Tr::tr("its figures do not agree with one another"));
    return {};
}

/// Each `take` function gives the count of lines that it has understood, from the current one on.
class AnalysisReader
{
public:
    AnalysisReader(const QList<SourceLine> &lines, const Position &position, Warnings &warnings);

    std::optional<Analysis> run();
    std::optional<Location> otherText() const { return m_otherText; }

private:
    QString line(qsizetype offset = 0) const { return m_plain.value(m_at + offset); }
    Location here() const { return m_lines[m_at].location; }

    int takeLines();
    int takeCandidate();
    Result<void> addCandidate(CandidateLine given);
    int takeCubeChances();
    int takeCubeActions();
    Result<void> addCubeActions(const std::array<CubeLine, 3> &actions, const std::optional<CubeLine> &verdict);
    int takeCubeSummary();
    int takeRoll();
    int takeHeading();
    void passOver();

    const QList<SourceLine> &m_lines;
    Warnings &m_warnings;
    QStringList m_plain;
    qsizetype m_at = 0;

    Analysis m_analysis;
    CubeDecision m_cube; ///< as far as it is known
    bool m_hasActions = false;
    std::optional<Location> m_cubeStart;
    bool m_isAmongMoves = false;
    int m_rank = 0;
    bool m_hasAllMoves = false;
    bool m_isElsewhere = false; ///< The text has gone on to something other than this position.
    bool m_hasWarned = false;
    std::optional<Location> m_otherText;
};

AnalysisReader::AnalysisReader(const QList<SourceLine> &lines, const Position &position, Warnings &warnings)
    : m_lines(lines), m_warnings(warnings), m_analysis{position}
{
    for (const SourceLine &source : lines)
        m_plain.append(plainLine(source.text.left(longestAnalysisLine)));
}

std::optional<Analysis> AnalysisReader::run()
{
    static const QRegularExpression statistics(uR"(\A(?:Game|Match|Session) statistics)"_s);
    while (m_at < m_lines.size()) {
        if (line().contains(statistics)) {
            m_otherText = m_otherText.value_or(here());
            break;
        }
        const int taken = takeLines();
        if (taken == 0)
            passOver();
        m_at += std::max(1, taken);
    }
    if (m_cubeStart && !m_hasActions)
        m_warnings.add(Tr::tr("these figures belong to no move and to no whole cube decision, and are left out"),
                       *m_cubeStart);
    if (m_analysis.cube)
        m_analysis.cube = m_cube;
    const bool isEmpty = m_analysis.candidates.isEmpty() && !m_analysis.cube;
    return isEmpty ? std::nullopt : std::optional(m_analysis);
}

int AnalysisReader::takeLines()
{
    static const QRegularExpression board(uR"(Position ID: ?(\S{14}))"_s);
    if (const QRegularExpressionMatch match = board.match(line()); match.hasMatch())
        m_isElsewhere = !gnubgIdOf(m_analysis.position).startsWith(match.captured(1));
    if (m_isElsewhere || m_lines[m_at].text.size() > longestAnalysisLine)
        return 0;
    for (const auto take :
         {&AnalysisReader::takeCandidate, &AnalysisReader::takeCubeChances, &AnalysisReader::takeCubeActions,
          &AnalysisReader::takeCubeSummary, &AnalysisReader::takeRoll, &AnalysisReader::takeHeading}) {
        if (const int taken = (this->*take)())
            return taken;
    }
    return 0;
}

int AnalysisReader::takeCandidate()
{
    std::optional<CandidateLine> given = candidateIn(line());
    if (!given)
        return 0;
    int chanceLines = 0;
    const auto &chances = given->candidate.outcome.chances = chancesIn(line(1), line(2), chanceLines);
    m_isAmongMoves = true;
    const bool isAgain = given->rank <= std::exchange(m_rank, given->rank);
    if (m_hasAllMoves || isAgain || m_analysis.candidates.size() == mostCandidates) {
        if (!std::exchange(m_hasAllMoves, true))
            m_warnings.add(isAgain ? Tr::tr("a second list of moves for the same position is left out")
                                   : Tr::tr("only the first %1 moves of an analysis are kept").arg(mostCandidates),
                           here());
    } else if (const Result<void> added = addCandidate(*given); !added) {
        m_warnings.add(Tr::tr("a move of the analysis is left out: %1").arg(added.error().message), here());
    }
    return chances ? 1 + chanceLines : 1;
}

Result<void> AnalysisReader::addCandidate(CandidateLine given)
{
    QList<Candidate> &candidates = m_analysis.candidates;
    Evaluation &outcome = given.candidate.outcome;
    const QString &play = given.candidate.play;
    const Result<QList<Move>> moves = readMoves(play, m_analysis.position.onRoll);
    if (!moves)
        return failure(moves);
    if (!fitsRoll(*moves, m_analysis.position))
        return failure(play.isEmpty() ? Tr::tr("it has no move, although one can be played")
                                      : Tr::tr("%1 cannot be played with this position and roll").arg(quoted(play)));
    const Evaluation &first = candidates.isEmpty() ? outcome : candidates.first().outcome;
    if (!areAlike(outcome.equity, first.equity) || (given.rank > 1 && !outcome.error && candidates.isEmpty()))
        return failure(Tr::tr("its equity cannot be compared with that of the best move"));
    if (!candidates.isEmpty() && !settleError(outcome, first.error ? first.equity.minus(*first.error) : first.equity))
        m_warnings.remark(Tr::tr("the error of %1 is not the difference of the equities").arg(quoted(play)), here());
    candidates.append(given.candidate);
    if (given.isGnubg)
        m_analysis.program = u"GNU Backgammon"_s;
    return {};
}

/// A rollout has them twice: without the double, and after the take.
int AnalysisReader::takeCubeChances()
{
    int taken = 0;
    const std::optional<BothChances> chances = chancesIn(line(), line(1), taken);
    const bool isSecond = m_cube.outcomes[Action::NoDouble].chances.has_value();
    Evaluation &outcome = m_cube.outcomes[isSecond ? Action::Take : Action::NoDouble];
    const bool isInPlace = m_hasActions ? line(-1).endsWith(u"-cube:") : !m_isAmongMoves;
    if (!chances || outcome.chances || !isInPlace)
        return 0;
    outcome.chances = chances;
    m_cubeStart = m_cubeStart.value_or(here());
    return taken;
}

int AnalysisReader::takeCubeActions()
{
    std::array<CubeLine, 3> actions;
    for (int i = 0; i < std::ssize(actions); ++i) {
        const std::optional<CubeLine> action = cubeActionIn(line(i));
        if (!action)
            return 0;
        actions[i] = *action;
    }
    const std::optional<CubeLine> verdict = verdictIn(line(3));
    if (const Result<void> added = addCubeActions(actions, verdict); !added)
        m_warnings.add(Tr::tr("a cube decision is left out: %1").arg(added.error().message), here());
    m_hasActions = true;
    return verdict ? 4 : 3;
}

Result<void> AnalysisReader::addCubeActions(const std::array<CubeLine, 3> &actions,
                                            const std::optional<CubeLine> &verdict)
{
    if (m_hasActions) {
        m_isElsewhere = true;
        return failure(Tr::tr("the position has one already"));
    }
    std::array<bool, 3> isGiven{};
    for (const Action place : cubeActions) {
        const CubeLine &given = actions[place];
        const Action action = given.action.value_or(place);
        if ((given.isRanked && !given.action) || std::exchange(isGiven[action], true))
            return failure(Tr::tr("the names of its actions are not understood"));
        m_cube.outcomes[action].equity = given.outcome.equity;
        m_cube.outcomes[action].error = given.outcome.error;
        m_cube.countsBeaver |= given.isBeaver;
    }
    m_cube.shouldBeaver = verdict ? verdict->isBeaver : m_cube.countsBeaver;
    if (actions.front().isRanked)
        m_analysis.program = u"GNU Backgammon"_s;
    const bool hasResponse = verdict && verdict->action != Action::NoDouble;
    return settleSide(m_cube, hasResponse ? verdict->action : std::nullopt, m_analysis.position)
        .and_then([this] { return settleErrors(m_cube); })
        .map([this] { m_analysis.cube = m_cube; });
}

int AnalysisReader::takeCubeSummary()
{
    if (m_hasActions || !readCubeSummary(line(), m_cube))
        return 0;
    m_isAmongMoves = false;
    m_cubeStart = m_cubeStart.value_or(here());
    return 1;
}

/// GNU Backgammon exports a move of a match with the position before the roll, and gives the dice only here.
int AnalysisReader::takeRoll()
{
    static const QRegularExpression roll(uR"(\ARolled ([1-6])([1-6])\b)"_s);
    const QRegularExpressionMatch match = roll.match(line());
    Position &position = m_analysis.position;
    if (match.hasMatch() && !position.isRolled() && position.offer == Offer::None && candidateIn(line(1)))
        position.dice = {match.captured(1).toInt(), match.captured(2).toInt()};
    return match.hasMatch();
}

int AnalysisReader::takeHeading()
{
    static const QRegularExpression program(
        uR"(\A(?|Analysis:(?: (eXtreme Gammon|GNU Backgammon))?\z|(eXtreme Gammon) Version))"_s);
    if (const QRegularExpressionMatch match = program.match(line()); match.hasMatch()) {
        m_analysis.program = match.captured(1);
        if (!line().startsWith(u"Analysis"))
            m_warnings.noteChosenLoss();
        return 1;
    }
    if (isExportDetail(line(), line(-1))) {
        m_warnings.noteChosenLoss();
        return 1;
    }
    int taken = 0;
    const bool opensFigures = cubeActionIn(line(1)) || chancesIn(line(1), line(2), taken);
    // Anything else above the figures may be somebody's note.
    static const QRegularExpression heading(uR"([:：]\z|\A[EÉ]quit|\A[^\s.,!?]+(?:[ /][^\s.,!?]+){0,2}\z)"_s);
    return line() == u"Cube analysis"
           || (opensFigures && line().contains(heading) && line().size() < longestHeading && !hasFigures(line()));
}

void AnalysisReader::passOver()
{
    if (!hasFigures(line())) {
        m_otherText = m_otherText.value_or(here());
        return;
    }
    // Chances that follow a move which is not understood must not pass for those of the cube.
    m_isAmongMoves |= line().front().isDigit() || line().startsWith(u'*');
    if (!std::exchange(m_hasWarned, true))
        m_warnings.add(Tr::tr("figures that are not understood as part of the analysis are left out, here and below"),
                       here());
}

} // namespace

std::optional<Location> readAnalysis(const QList<SourceLine> &lines, Diagram &diagram, Warnings &warnings)
{
    AnalysisReader reader(lines, diagram.position, warnings);
    diagram.analysis = reader.run();
    if (diagram.analysis)
        diagram.position = diagram.analysis->position;
    return reader.otherText();
}

} // namespace stonecell::backgammon
