#include "app/life/LifeDocument.h"

#include "app/life/LifeCommands.h"
#include "core/catalog/LifeContent.h"
#include "core/life/Clip.h"

namespace stonecell::life {

LifeDocument::LifeDocument(Pattern pattern) : Document(lifeKind()), m_pattern(std::move(pattern))
{
    connect(&m_runner, &Runner::progressed, this, &LifeDocument::takeProgress, Qt::QueuedConnection);
    connect(this, &Document::settling, this, &LifeDocument::stop);
    refresh();
}

Pattern LifeDocument::shownPattern() const
{
    Pattern shown = m_pattern;
    shown.cells = m_frame.cells;
    shown.generation = m_frame.generation;
    return shown;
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
    push(new SnapshotCommand(*this, isStep ? tr("Step") : tr("Go to generation %1").arg(toReadable(generation)),
                             m_pattern, timeline));
    Pattern start = m_pattern;
    start.cells = from->cells;
    start.generation = from->generation;
    m_journey = {from->generation, generation};
    m_runner.start(start, m_frame.ages, generation);
}

void LifeDocument::reset()
{
    stop();
    if (const std::optional<Timeline::Checkpoint> start = m_timeline.start()) {
        edit(tr("Reset"), [&start](Pattern &pattern) {
            pattern.cells = start->cells;
            pattern.generation = start->generation;
        });
    }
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

/// Takes the pattern back from the engine.
void LifeDocument::hold()
{
    if (!m_runner.isActive())
        return;
    const Runner::Report report = m_runner.finish();
    for (const Populations::Sample &sample : report.samples)
        m_populations.record(sample);
    // A way back starts from long ago, so half of it is further from the goal than none.
    const bool leadsBack = m_journey && m_journey->to < m_pattern.generation;
    if (report.frame && (!leadsBack || report.frame->generation == m_journey->to))
        m_frame = *report.frame;
    m_pattern = shownPattern();
    if (std::exchange(m_journey, std::nullopt))
        emit progressed(std::nullopt);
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
    if (!m_isRunning || m_strokeDrawsLive || m_runner.isActive())
        return;
    push(new SnapshotCommand(*this, tr("Run"), m_pattern, timelineForRun()));
    m_runner.start(m_pattern, m_frame.ages);
}

void LifeDocument::takeProgress()
{
    if (m_runner.hasEnded()) {
        hold();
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

void LifeDocument::beginStroke(const BigPoint &point, bool onlyErases)
{
    hold();
    ++m_stroke;
    m_strokeDrawsLive = !onlyErases && !m_pattern.cells.at(point);
    extendStroke(point, point);
}

void LifeDocument::extendStroke(const BigPoint &from, const BigPoint &to)
{
    if (!m_strokeDrawsLive)
        return;
    hold();
    const CellTree line = CellTree(lineTo((to - from).near().value_or(Point()))).translated(from);
    const CellTree onGrid = line.within(m_pattern.onGrid(line.bounds()));
    const CellTree nearby = m_pattern.cells.within(line.bounds());
    const CellTree dead = (nearby | onGrid) ^ nearby;
    if (const CellTree toggled = *m_strokeDrawsLive ? dead : onGrid ^ dead; !toggled.isEmpty())
        push(new StrokeCommand(*this, *m_strokeDrawsLive ? tr("Draw") : tr("Erase"), toggled));
}

void LifeDocument::endStroke()
{
    if (std::exchange(m_strokeDrawsLive, std::nullopt))
        resume();
}

void LifeDocument::edit(const QString &undoText, const std::function<void(Pattern &)> &change)
{
    const std::optional<Journey> underWay = m_journey;
    hold();
    Pattern edited = m_pattern;
    change(edited);
    Warnings warnings;
    edited.clipToGrid(warnings);
    if (!warnings.isEmpty())
        emit message(tr("%1. Undo brings them back").arg(warnings.list().first().message));
    if (edited != m_pattern) {
        const bool runsAlike = edited.cells == m_pattern.cells && edited.generation == m_pattern.generation
                               && edited.rule == m_pattern.rule && edited.grid == m_pattern.grid;
        auto *command =
            new SnapshotCommand(*this, undoText, edited, runsAlike ? m_timeline : timelineAfterEdit(edited.generation));
        if (edited.generation != m_pattern.generation)
            command->replacePlot(m_populations, m_populations);
        push(command);
    }
    if (underWay && underWay->to > m_pattern.generation)
        goTo(underWay->to);
    resume();
}

void LifeDocument::clear()
{
    replace(tr("Clear"), {.rule = m_pattern.rule, .grid = m_pattern.grid, .theme = m_pattern.theme});
}

void LifeDocument::setRule(const RuleAndGrid &rule)
{
    edit(tr("Change rule"), [&rule](Pattern &pattern) {
        pattern.setRule(rule);
        if (const BigRect bounds = pattern.cells.bounds(); pattern.onGrid(bounds) != bounds)
            pattern.cells = pattern.cells.translated(-bounds.centre());
    });
}

void LifeDocument::replace(const QString &undoText, const Pattern &pattern)
{
    stop();
    if (pattern == m_pattern)
        return;
    auto *command = new SnapshotCommand(*this, undoText, pattern, {});
    command->replacePlot(m_populations, {});
    push(command);
}

void LifeDocument::setThemeName(const QString &name)
{
    edit(tr("Change theme"), [&name](Pattern &pattern) { pattern.theme = name; });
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

void LifeDocument::push(Command *command)
{
    QUndoStack &stack = undoStack();
    stack.push(command);
    qint64 total = 0;
    for (int index = stack.count() - 2; index >= 0 && !stack.command(index)->isObsolete(); --index) {
        auto *older = static_cast<Command *>(const_cast<QUndoCommand *>(stack.command(index)));
        total += older->bytes();
        if (total <= m_undoBudget)
            continue;
        older->forget();
        if (stack.cleanIndex() <= index) // Undoing can no longer lead back to what was saved.
            stack.resetClean();
    }
}

ContentPtr LifeDocument::content() const
{
    return std::make_shared<LifeContent>(m_pattern, m_selection);
}

void LifeDocument::refresh()
{
    m_frame.cells = m_pattern.cells;
    m_frame.generation = m_pattern.generation;
    m_frame.ages.follow(m_pattern.cells, m_pattern.generation);
    m_populations.record({m_pattern.generation, m_pattern.cells.population()});
    emit frameChanged();
    emit changed();
}

} // namespace stonecell::life
