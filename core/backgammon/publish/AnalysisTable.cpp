#include "core/backgammon/publish/AnalysisTable.h"

#include "core/backgammon/Description.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace stonecell::backgammon {
namespace {

QString withDetail(const QString &text, const QString &detail)
{
    return detail.isEmpty() ? text : text + u'\n' + detail;
}

QString depthName(const QString &depth, const Language &say)
{
    static const QRegularExpression plies(uR"(\A(\d)-ply( red)?\z)"_s);
    if (depth.endsWith(u" cubeless"))
        return say("%1 cubeless|after a depth such as 2-ply").arg(depthName(depth.section(u' ', 0, -2), say));
    if (const QRegularExpressionMatch match = plies.match(depth); match.hasMatch())
        return (match.hasCaptured(2) ? say("%1-ply reduced") : say("%1-ply")).arg(match.captured(1));
    return depth == u"Rollout" ? say("Rollout") : depth == u"Book" ? say("Opening book") : depth;
}

QString playName(const Candidate &candidate, const Language &say)
{
    return candidate.play.isEmpty() ? say("Cannot move") : notationIn(candidate.play, say);
}

QString cubeActionName(CubeDecision::Action action, bool isRedouble, bool isBeaver, const Language &say)
{
    if (action == CubeDecision::NoDouble)
        return isRedouble ? say("No redouble") : say("No double");
    if (action == CubeDecision::Pass)
        return isRedouble ? say("Redouble, pass") : say("Double, pass");
    if (isBeaver)
        return isRedouble ? say("Redouble, beaver") : say("Double, beaver");
    return isRedouble ? say("Redouble, take") : say("Double, take");
}

QString verdictOf(const CubeDecision &cube, bool isRedouble, const Language &say)
{
    if (cube.best() != CubeDecision::NoDouble)
        return cubeActionName(cube.best(), isRedouble, cube.shouldBeaver, say);
    if (cube.response() == CubeDecision::Pass)
        return isRedouble ? say("Too good to redouble, pass") : say("Too good to double, pass");
    if (cube.isTooGood())
        return isRedouble ? say("Too good to redouble, take") : say("Too good to double, take");
    if (cube.shouldBeaver)
        return isRedouble ? say("No redouble, beaver") : say("No double, beaver");
    return isRedouble ? say("No redouble, take") : say("No double, take");
}

class AnalysisTabler
{
public:
    AnalysisTabler(const Diagram &diagram, const Language &say)
        : m_diagram(diagram), m_analysis(*diagram.analysis), m_say(say)
    {}

    stonecell::Table ofCandidates() const;
    stonecell::Table ofCube(const CubeDecision &cube) const;

private:
    bool isRedouble() const { return m_diagram.position.cubeOwner.has_value(); }
    /// With 0, of the player whose figures are given, and with 1 of the other.
    QString nameOf(int side, bool isForTaker) const;
    QString actionName(const CubeDecision &cube, int action) const;
    QStringList header(const QString &first, const Evaluation &sample, const QString &error, bool isForTaker) const;
    QStringList cubeNotes(const CubeDecision &cube) const;
    QStringList source(const QString &depth) const;

    const Diagram &m_diagram;
    const Analysis &m_analysis;
    const Language &m_say;
};

/// With chances there is little room, so the error stands beneath the equity.
QStringList cellsOf(const QString &name, const Evaluation &outcome, bool hasChances)
{
    const QString error = outcome.error ? outcome.error->signedText() : QString();
    if (!hasChances)
        return {name, outcome.equity.text(), error};
    QStringList cells{name, withDetail(outcome.equity.text(), error)};
    if (!outcome.chances)
        return cells << QString() << QString();
    for (const Chances &one : *outcome.chances)
        cells.append(withDetail(one.win.text(), one.gammon.digits() + u" · "_s + one.backgammon.digits()));
    return cells;
}

QString AnalysisTabler::nameOf(int side, bool isForTaker) const
{
    const Player roller = m_diagram.position.onRoll;
    return m_diagram.nameOf((side == 0) == isForTaker ? opponentOf(roller) : roller, m_say);
}

QString AnalysisTabler::actionName(const CubeDecision &cube, int action) const
{
    return cubeActionName(CubeDecision::Action(action), isRedouble(), cube.countsBeaver, m_say);
}

QStringList AnalysisTabler::header(const QString &first, const Evaluation &sample, const QString &error,
                                   bool isForTaker) const
{
    const QString equity = sample.equity.isPercent ? m_say("MWC|match winning chances, short") : m_say("Equity");
    if (!sample.chances)
        return {first, equity, error};
    QStringList cells{first, withDetail(equity, error)};
    for (const int side : {0, 1}) {
        cells.append(withDetail(m_say("%1 wins|over a column of chances").arg(nameOf(side, isForTaker)),
                                m_say("gammon · bg|over two narrow columns; bg is backgammon")));
    }
    return cells;
}

QStringList AnalysisTabler::source(const QString &depth) const
{
    QStringList parts{m_analysis.program, depthName(depth, m_say)};
    parts.removeAll(QString());
    return parts.isEmpty() ? parts : QStringList{m_say("Analysis: %1.").arg(listOf(parts, m_say))};
}

stonecell::Table AnalysisTabler::ofCandidates() const
{
    const QList<Candidate> &candidates = m_analysis.candidates;
    const auto fullest =
        std::ranges::max_element(candidates, {}, [](const Candidate &one) { return one.outcome.chances.has_value(); });
    const bool hasBest = !candidates.first().outcome.error;
    stonecell::Table table{.header = header(m_say("Move|of backgammon chequers"), fullest->outcome,
                                            m_say("Error|the equity that a move loses"), false),
                           .caption = hasBest ? m_say("Best move: %1").arg(playName(candidates.first(), m_say))
                                              : m_say("Candidate moves"),
                           .stressedRow = hasBest ? 0 : -1};
    for (const Candidate &one : candidates) {
        table.rows.append(cellsOf(withDetail(playName(one, m_say), depthName(one.depth, m_say)), one.outcome,
                                  fullest->outcome.chances.has_value()));
    }
    if (const std::optional<CubeDecision> &cube = m_analysis.cube) {
        table.notes.append(m_say("Best cube action before the roll: %1.").arg(verdictOf(*cube, isRedouble(), m_say)));
        for (int action = 0; action < std::ssize(cube->outcomes); ++action) {
            table.notes.append(m_say("%1: %2.|a name and its figure")
                                   .arg(actionName(*cube, action), cube->outcomes[action].equity.text()));
        }
    }
    table.notes += source({});
    return table;
}

stonecell::Table AnalysisTabler::ofCube(const CubeDecision &cube) const
{
    const Evaluation &take = cube.outcomes[CubeDecision::Take];
    stonecell::Table table{.header =
                               header(m_say("Cube action"), take, m_say("Difference|of two equities"), cube.isForTaker),
                           .caption = m_say("Best cube action: %1").arg(verdictOf(cube, isRedouble(), m_say)),
                           .notes = cubeNotes(cube) + source(cube.depth),
                           .stressedRow = cube.best()};
    for (int action = 0; action < std::ssize(cube.outcomes); ++action)
        table.rows.append(cellsOf(actionName(cube, action), cube.outcomes[action], take.chances.has_value()));
    return table;
}

QStringList AnalysisTabler::cubeNotes(const CubeDecision &cube) const
{
    QStringList notes{m_say("The figures are for %1.|a player").arg(nameOf(0, cube.isForTaker))};
    const std::optional<BothChances> &chances = cube.outcomes[CubeDecision::NoDouble].chances;
    for (int side = 0; side < 2 && chances && !cube.outcomes[CubeDecision::Take].chances; ++side) {
        const Chances &one = (*chances)[side];
        notes.append(m_say("%1 wins %2 (gammon %3, backgammon %4).")
                         .arg(nameOf(side, cube.isForTaker), one.win.text(), one.gammon.text(), one.backgammon.text()));
    }
    if (cube.cubeless.size() == 1)
        notes.append(m_say("Cubeless: %1.|an equity").arg(cube.cubeless.first().text()));
    else if (cube.cubeless.size() > 1)
        notes.append(m_say("Cubeless: %1, and doubled %2.|two equities")
                         .arg(cube.cubeless.first().text(), cube.cubeless.last().text()));
    return notes;
}

QJsonObject outcomeFacts(const Evaluation &outcome, QJsonObject facts)
{
    const auto side = [](const Chances &one) {
        return QJsonObject{
            {u"win"_s, one.win.value()}, {u"gammon"_s, one.gammon.value()}, {u"backgammon"_s, one.backgammon.value()}};
    };
    facts[outcome.equity.isPercent ? u"mwc"_s : u"equity"_s] = outcome.equity.value();
    facts[u"error"_s] = outcome.error.value_or(Decimal()).value();
    if (outcome.chances) {
        facts[u"player"_s] = side(outcome.chances->front());
        facts[u"opponent"_s] = side(outcome.chances->back());
    }
    return facts;
}

} // namespace

stonecell::Table analysisTable(const Diagram &diagram, const Language &say)
{
    const AnalysisTabler tabler(diagram, say);
    return diagram.analysis->candidates.isEmpty() ? tabler.ofCube(*diagram.analysis->cube) : tabler.ofCandidates();
}

QString describeAnalysis(const Diagram &diagram, const Language &say)
{
    const stonecell::Table table = analysisTable(diagram, say);
    QStringList sentences{sentenceOf(table.caption, say)};
    for (const QStringList &cells : table.rows) {
        const QStringList name = cells.first().split(u'\n');
        QStringList figures = name.mid(1);
        for (qsizetype column = 1; column < cells.size(); ++column) {
            const QStringList values = cells[column].split(u'\n', Qt::SkipEmptyParts);
            for (int line = 0; line < values.size(); ++line)
                figures.append(table.header[column].section(u'\n', line, line) + u' ' + values[line]);
        }
        sentences.append(say("%1: %2.|a name and its figure").arg(name.first(), listOf(figures, say)));
    }
    return (sentences + table.notes).join(say.space());
}

QJsonObject analysisFacts(const Analysis &analysis)
{
    QJsonArray moves;
    for (const Candidate &one : analysis.candidates)
        moves.append(outcomeFacts(one.outcome, {{u"move"_s, one.play}, {u"depth"_s, one.depth}}));
    QJsonObject facts{{u"program"_s, analysis.program}, {u"moves"_s, moves}};
    if (const std::optional<CubeDecision> &cube = analysis.cube) {
        facts[u"cube"_s] = QJsonObject{{u"best"_s, verdictOf(*cube, analysis.position.cubeOwner.has_value(), {})},
                                       {u"depth"_s, cube->depth},
                                       {u"side"_s, cube->isForTaker ? u"taker"_s : u"doubler"_s},
                                       {u"noDouble"_s, outcomeFacts(cube->outcomes[CubeDecision::NoDouble], {})},
                                       {u"take"_s, outcomeFacts(cube->outcomes[CubeDecision::Take], {})},
                                       {u"pass"_s, outcomeFacts(cube->outcomes[CubeDecision::Pass], {})}};
    }
    return facts;
}

} // namespace stonecell::backgammon
