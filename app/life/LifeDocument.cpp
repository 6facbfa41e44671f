#include "app/life/LifeDocument.h"

#include "app/life/LifeCommands.h"
#include "core/catalog/Reading.h"
#include "core/life/Clip.h"
#include "core/life/ViewerScript.h"
#include "core/life/publish/LifeContent.h"

#include <QFileInfo>

namespace stonecell::life {

LifeDocument::LifeDocument(Pattern pattern) : Document(lifeKind()), m_pattern(std::move(pattern)), m_saved(m_pattern)
{
    connect(&m_runner, &Runner::progressed, this, &LifeDocument::takeProgress, Qt::QueuedConnection);
    connect(this, &Document::settling, this, &LifeDocument::stop);
    // A stack without history is unclean only if it is told so, for a pattern that was pasted or recovered.
    connect(&undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (!isClean && undoStack().count() == 0)
            m_saved.reset();
        refreshModified();
    });
    refresh();
}

void LifeDocument::catchUp()
{
    if (m_frame.generation == m_pattern.generation)
        return;
    m_pattern = shownPattern();
    emit changed();
}

void LifeDocument::run()
{
    if (m_isRunning)
        return;
    hold();
    m_isRunning = true;
    resume();
    emit runningChanged();
}

void LifeDocument::stop()
{
    hold();
    if (std::exchange(m_isRunning, false))
        emit runningChanged();
}

void LifeDocument::stepBy(const BigInt &generations)
{
    // Half of a way back is worth nothing, so it is not cut short.
    if (isGoingBack()) {
        m_nextGoal = m_nextGoal.value_or(m_journey->to) + generations;
        return;
    }
    const std::optional<Journey> underWay = m_journey;
    stop();
    goTo((underWay ? underWay->to : m_pattern.generation) + generations);
}

void LifeDocument::goTo(const BigInt &generation)
{
    stop();
    if (generation == m_pattern.generation)
        return;
    if (bitLength(generation) > limits::lifeBits) {
        emit message(tr("The generation would pass the limit of 2^%1").arg(limits::lifeBits));
        return;
    }
    const Timeline timeline = timelineForRun();
    const std::optional<Timeline::Checkpoint> from = timeline.leadingTo(generation);
    if (!from) {
        emit message(tr("No earlier generation leads to this pattern. Undo goes back past an edit"));
        return;
    }
    const bool isStep = generation == m_pattern.generation + 1;
    beginRun(isStep ? tr("Step") : tr("Go to generation %1").arg(toReadable(generation)), timeline);
    m_journey = {from->generation, generation};
    m_runner.start(from->of(m_pattern), m_frame.ages, generation, generation > m_runBegan);
}

void LifeDocument::reset()
{
    stop();
    if (const std::optional<Timeline::Checkpoint> start = m_timeline.start())
        edit(tr("Reset"), [&start](Pattern &pattern) { pattern = start->of(pattern); });
}

void LifeDocument::makeGenerationZero()
{
    stop();
    if (m_pattern.rule.blinks() && bitOf(m_pattern.generation, 0) == 1) {
        emit message(tr("Under this rule an odd generation is inverted, and cannot be generation 0. Step once first"));
        return;
    }
    replace(tr("Make this generation 0"), m_pattern.with(m_pattern.cells, 0));
}

Timeline LifeDocument::timelineForRun() const
{
    Timeline timeline = m_timeline;
    timeline.remember({m_pattern.generation, m_pattern.cells});
    return timeline;
}

Timeline LifeDocument::timelineAfterEdit(const BigInt &generation) const
{
    Timeline timeline = m_timeline;
    timeline.breakAt(generation);
    return timeline;
}

void LifeDocument::beginRun(const QString &undoText, const Timeline &timeline)
{
    m_runBegan = m_pattern.generation;
    push(undoText, {m_pattern, timeline, m_populations});
}

/// A run that has got nowhere is no step to undo.
void LifeDocument::dropEmptyRun()
{
    if (m_pattern.generation != m_runBegan)
        return;
    QUndoStack &stack = undoStack();
    const_cast<QUndoCommand *>(stack.command(stack.count() - 1))->setObsolete(true);
    if (!m_isUndoing)
        stack.undo();
}

/// Takes the pattern back from the engine.
void LifeDocument::hold()
{
    if (!m_runner.isActive())
        return;
    const Runner::Report report = m_runner.finish();
    for (const Populations::Sample &sample : report.samples)
        m_populations.record(sample);
    // A way back starts from long ago, so half of it is further from the goal than none.
    if (report.frame && (!isGoingBack() || report.frame->generation == m_journey->to))
        m_frame = *report.frame;
    m_pattern = shownPattern();
    m_nextGoal.reset();
    if (std::exchange(m_journey, std::nullopt))
        emit progressed(std::nullopt);
    dropEmptyRun();
    refresh();
    if (report.error)
        abandonRun(*report.error);
}

void LifeDocument::abandonRun(const Diagnostic &error)
{
    stop();
    emit message(tr("The run has stopped: %1").arg(error.message));
}

void LifeDocument::resume()
{
    if (!m_isRunning || m_strokeState || m_runner.isActive())
        return;
    beginRun(tr("Run"), timelineForRun());
    m_runner.start(m_pattern, m_frame.ages);
}

void LifeDocument::takeProgress()
{
    if (m_runner.hasEnded()) {
        const std::optional<BigInt> nextGoal = m_nextGoal;
        hold();
        if (nextGoal)
            goTo(*nextGoal);
        return;
    }
    const Runner::Report report = m_runner.takeReport();
    for (const Populations::Sample &sample : report.samples)
        m_populations.record(sample);
    if (report.reached && m_journey && m_journey->to > m_journey->from)
        emit progressed(toDouble(1000 * (*report.reached - m_journey->from) / (m_journey->to - m_journey->from))
                        / 1000);
    if (report.frame) {
        m_frame = *report.frame;
        m_timeline.remember({m_frame.generation, m_frame.cells});
        emit frameChanged();
    }
    if (report.error)
        abandonRun(*report.error);
}

void LifeDocument::beginStroke(const BigPoint &point, State state)
{
    hold();
    ++m_stroke;
    m_strokeState = m_pattern.cells.at(point) == state ? 0 : state;
    extendStroke(point, point);
}

void LifeDocument::extendStroke(const BigPoint &from, const BigPoint &to)
{
    if (!m_strokeState)
        return;
    hold();
    const CellTree line = CellTree(lineTo(toNear(to - from).value_or(Point()))).translated(from);
    const CellTree onGrid = line.within(m_pattern.onGrid(line.bounds()));
    const CellPlanes old = m_pattern.cells.within(line.bounds()) & onGrid;
    if (const CellPlanes toggled = old ^ CellPlanes(onGrid, *m_strokeState); !toggled.isEmpty())
        push(*m_strokeState != 0 ? tr("Draw") : tr("Erase"),
             {m_pattern.with(m_pattern.cells ^ toggled, m_pattern.generation), timelineAfterEdit(m_pattern.generation)},
             m_stroke);
}

void LifeDocument::endStroke()
{
    if (!std::exchange(m_strokeState, std::nullopt))
        return;
    refresh();
    resume();
}

void LifeDocument::betweenSteps(const std::function<void()> &action)
{
    const std::optional<Journey> underWay = m_journey;
    hold();
    action();
    if (underWay && underWay->to > m_pattern.generation)
        goTo(underWay->to);
    resume();
}

void LifeDocument::edit(const QString &undoText, const std::function<void(Pattern &)> &change,
                        const std::optional<BigRect> &selection)
{
    betweenSteps([&] {
        Pattern edited = m_pattern;
        change(edited);
        if (edited.comments != m_pattern.comments)
            anchorScript(edited);
        if (!edited.liesOnGrid()) {
            const BigInt before = edited.cells.population();
            edited.cells = edited.cells.within(edited.onGrid(edited.cells.bounds()));
            emit message(tr("Left out, since they would lie outside the grid: %1 of the %2 cells")
                             .arg(toReadable(before - edited.cells.population()), toReadable(before)));
        }
        if (edited == m_pattern)
            return;
        const bool isSameGeneration = edited.generation == m_pattern.generation;
        const bool runsAlike = isSameGeneration && edited.cells == m_pattern.cells && edited.rule == m_pattern.rule
                               && edited.grid == m_pattern.grid;
        push(undoText, {edited, runsAlike ? m_timeline : timelineAfterEdit(edited.generation),
                        isSameGeneration ? std::nullopt : std::optional(m_populations), selection});
    });
}

void LifeDocument::clear()
{
    replace(tr("Clear"),
            {.rule = m_pattern.rule, .grid = m_pattern.grid, .theme = m_pattern.theme, .language = m_pattern.language});
}

Result<void> LifeDocument::setRule(const RuleAndGrid &rule)
{
    Result<void> result;
    betweenSteps([&] {
        Pattern changed = m_pattern;
        changed.setRule(rule);
        const bool losesStates = changed.cells != m_pattern.cells;
        Timeline timeline = m_timeline;
        result = changed.fitToGrid().and_then([&] { return timeline.changeRule(m_pattern.rule, changed); });
        if (result && changed != m_pattern)
            push(tr("Change rule"), {changed, timeline, m_populations.carriedOver(m_pattern.rule, changed.rule)});
        if (result && losesStates)
            emit message(tr("The states that %1 lacks are removed. Undo brings them back.").arg(ruleName(rule.rule)));
    });
    return result;
}

void LifeDocument::toggleHistory()
{
    const Rule &rule = m_pattern.rule;
    Result<void> changed = failure(tr("%1 has more to its cells than life and death").arg(ruleName(rule)));
    if (rule.as<History>())
        changed = setRule({*rule.base()});
    else if (rule.blinks())
        changed = failure(tr("the background of %1 blinks").arg(ruleName(rule)));
    else if (rule.twoState())
        changed = setRule({History{*rule.base()}});
    if (!changed)
        emit message(tr("History cannot be shown: %1").arg(changed.error().message));
}

Result<RuleAndGrid> LifeDocument::ruleNamed(const QString &text) const
{
    return parseRule(
        text, {ruleFileToKeep(m_pattern), origin().path.isEmpty() ? QString() : QFileInfo(origin().path).path()});
}

void LifeDocument::replace(const QString &undoText, const Pattern &pattern)
{
    stop();
    if (pattern != m_pattern)
        push(undoText, {pattern, {}, Populations()});
}

void LifeDocument::setThemeName(const QString &name)
{
    edit(tr("Change theme"), [&name](Pattern &pattern) { pattern.theme = name; });
}

void LifeDocument::setLanguage(const QString &code)
{
    edit(tr("Change language"), [&code](Pattern &pattern) { pattern.language = code; });
}

void LifeDocument::setSelection(const std::optional<BigRect> &area)
{
    const BigRect onGrid = m_pattern.onGrid(area.value_or(BigRect()));
    const std::optional<BigRect> selection = onGrid.isEmpty() ? std::nullopt : std::optional(onGrid);
    if (std::exchange(m_selection, selection) == selection)
        return;
    emit frameChanged();
    emit changed();
}

void LifeDocument::push(const QString &undoText, const Snapshot &snapshot, int stroke)
{
    QUndoStack &stack = undoStack();
    stack.push(new Command(*this, undoText, snapshot, stroke));
    qint64 total = 0;
    for (int index = stack.count() - 2; index >= 0 && !stack.command(index)->isObsolete(); --index) {
        auto *older = static_cast<Command *>(const_cast<QUndoCommand *>(stack.command(index)));
        total += older->bytes();
        if (total > m_undoBudget)
            older->forget();
    }
}

ContentPtr LifeDocument::content() const
{
    return std::make_shared<LifeContent>(m_pattern, m_selection);
}

Pattern LifeDocument::patternToSave() const
{
    return m_timeline.source() ? m_timeline.source()->of(m_pattern) : m_pattern;
}

ContentPtr LifeDocument::contentToSave() const
{
    return std::make_shared<LifeContent>(patternToSave());
}

QString LifeDocument::lossOnSave() const
{
    const BigInt edited = patternToSave().generation;
    const std::optional<Timeline::Checkpoint> &start = m_timeline.start();
    if (!start || start->cells.isEmpty() || start->generation == edited)
        return {};
    return tr("The cells were edited at generation %1, so saving over %2 replaces its generation %3 with that one.")
        .arg(toReadable(edited), quoted(origin().name), toReadable(start->generation));
}

void LifeDocument::noteSaved(const Content &content)
{
    m_saved = static_cast<const LifeContent &>(content).pattern();
    m_timeline.startAt({m_saved->generation, m_saved->cells});
    refreshModified();
}

void LifeDocument::refreshModified()
{
    const bool isModified = m_saved != patternToSave();
    if (std::exchange(m_isModified, isModified) != isModified)
        emit stateChanged();
}

void LifeDocument::refresh()
{
    m_frame.cells = m_pattern.cells;
    m_frame.generation = m_pattern.generation;
    m_frame.ages.follow(m_pattern.cells, m_pattern.generation);
    if (!postponesCounts())
        m_populations.record(Populations::Sample::of(m_pattern.cells, m_pattern.generation));
    refreshModified();
    emit frameChanged();
    emit changed();
}

Result<Pattern> readPattern(const QByteArray &bytes, Warnings &warnings, const Job &job, const QString &path)
{
    const Result<Reading> reading = readContent(bytes, besideFile({}, path), warnings, job);
    if (!reading)
        return failure(reading);
    const auto *content = dynamic_cast<const LifeContent *>(reading->content.get());
    if (!content)
        return failure(Tr::tr("this is %1, not a Life pattern").arg(reading->content->kind().title));
    return content->pattern();
}

} // namespace stonecell::life

#include "moc_LifeDocument.cpp"
