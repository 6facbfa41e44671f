#include "app/life/LifeDocument.h"

#include "core/catalog/LifeContent.h"

namespace stonecell::life {

/// Each command is its own inverse: it swaps, or toggles.
class LifeDocument::Command : public QUndoCommand
{
public:
    Command(LifeDocument &document, const QString &text) : QUndoCommand(text), m_document(document) {}

    void undo() final
    {
        m_document.stop();
        redo();
    }

    void redo() final
    {
        flip(m_document.m_pattern);
        m_document.refresh();
    }

    qint64 bytes() { return qint64(std::min(kept().leafCount(), 1e5)) * qint64(sizeof(Quad::Rows)); }

    /// An undo stack cannot drop its oldest commands, but it passes over obsolete ones.
    void forget()
    {
        kept() = {};
        setText(tr("(too old to undo)"));
        setObsolete(true);
    }

private:
    virtual void flip(Pattern &pattern) = 0;
    virtual CellTree &kept() = 0;

    LifeDocument &m_document;
};

class LifeDocument::StrokeCommand final : public Command
{
public:
    StrokeCommand(LifeDocument &document, const QString &text, CellTree toggled)
        : Command(document, text), m_toggled(std::move(toggled)), m_stroke(document.m_stroke)
    {}

    int id() const override { return m_stroke; }

    bool mergeWith(const QUndoCommand *other) override
    {
        m_toggled = m_toggled ^ static_cast<const StrokeCommand *>(other)->m_toggled;
        return true;
    }

private:
    void flip(Pattern &pattern) override { pattern.cells = pattern.cells ^ m_toggled; }
    CellTree &kept() override { return m_toggled; }

    CellTree m_toggled;
    int m_stroke;
};

class LifeDocument::SnapshotCommand final : public Command
{
public:
    SnapshotCommand(LifeDocument &document, const QString &text, Pattern pattern)
        : Command(document, text), m_other(std::move(pattern))
    {}

private:
    void flip(Pattern &pattern) override { std::swap(pattern, m_other); }
    CellTree &kept() override { return m_other.cells; }

    Pattern m_other;
};

LifeDocument::LifeDocument(Pattern pattern) : Document(lifeKind()), m_pattern(std::move(pattern))
{
    connect(&m_runner, &Runner::progressed, this, &LifeDocument::takeProgress, Qt::QueuedConnection);
    connect(this, &Document::settling, this, &LifeDocument::stop);
    refresh();
}

void LifeDocument::catchUp()
{
    if (!m_runner.isActive())
        return;
    // The run is only looked at, so it keeps its one place in the history.
    hold();
    if (m_isRunning)
        m_runner.start(m_pattern);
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

void LifeDocument::step()
{
    stop();
    startEngine(tr("Step"), 1);
}

void LifeDocument::startEngine(const QString &undoText, std::optional<qint64> generations)
{
    push(new SnapshotCommand(*this, undoText, m_pattern));
    m_runner.start(m_pattern, generations);
}

/// Takes the pattern back from the engine.
void LifeDocument::hold()
{
    if (!m_runner.isActive())
        return;
    const Runner::Outcome outcome = m_runner.finish();
    m_pattern = outcome.pattern;
    refresh();
    if (outcome.error) {
        stop();
        emit message(tr("The run has stopped: %1").arg(outcome.error->message));
    }
}

void LifeDocument::resume()
{
    if (m_isRunning && !m_strokeDrawsLive)
        startEngine(tr("Run"), std::nullopt);
}

void LifeDocument::takeProgress()
{
    if (m_runner.hasEnded()) {
        hold();
    } else if (std::optional<Frame> frame = m_runner.takeFrame()) {
        m_frame = std::move(*frame);
        emit frameChanged();
    }
}

void LifeDocument::beginStroke(const BigPoint &point)
{
    hold();
    ++m_stroke;
    m_strokeDrawsLive = !m_pattern.cells.at(point);
    extendStroke({point});
}

void LifeDocument::extendStroke(const QList<BigPoint> &points)
{
    if (!m_strokeDrawsLive)
        return;
    hold();
    Cells toggled;
    for (const BigPoint &point : points) {
        if (m_pattern.isOnGrid(point) && m_pattern.cells.at(point) != *m_strokeDrawsLive)
            toggled.set(*(point - points.first()).near(), true);
    }
    if (!toggled.isEmpty())
        push(new StrokeCommand(*this, *m_strokeDrawsLive ? tr("Draw") : tr("Erase"),
                               CellTree(toggled).translated(points.first())));
}

void LifeDocument::endStroke()
{
    if (std::exchange(m_strokeDrawsLive, std::nullopt))
        resume();
}

void LifeDocument::clear()
{
    stop();
    edit(tr("Clear"),
         [](Pattern &pattern) { pattern = {.rule = pattern.rule, .grid = pattern.grid, .theme = pattern.theme}; });
}

void LifeDocument::setRule(const RuleAndGrid &rule)
{
    edit(tr("Change rule"), [&](Pattern &pattern) {
        pattern.setRule(rule);
        if (const BigRect bounds = pattern.cells.bounds(); pattern.onGrid(bounds) != bounds)
            pattern.cells = pattern.cells.translated(-bounds.centre());
        Warnings warnings;
        pattern.clipToGrid(warnings);
        if (!warnings.isEmpty())
            emit message(tr("%1. Undo brings them back").arg(warnings.list().first().message));
    });
}

void LifeDocument::replace(const QString &undoText, const Pattern &pattern)
{
    stop();
    edit(undoText, [&pattern](Pattern &current) { current = pattern; });
}

void LifeDocument::setThemeName(const QString &name)
{
    edit(tr("Change theme"), [&name](Pattern &pattern) { pattern.theme = name; });
}

void LifeDocument::edit(const QString &undoText, const std::function<void(Pattern &)> &change)
{
    hold();
    Pattern edited = m_pattern;
    change(edited);
    if (edited != m_pattern)
        push(new SnapshotCommand(*this, undoText, edited));
    resume();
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
    return std::make_shared<LifeContent>(m_pattern);
}

void LifeDocument::refresh()
{
    m_frame = {m_pattern.cells, m_pattern.generation};
    emit frameChanged();
    emit changed();
}

} // namespace stonecell::life
