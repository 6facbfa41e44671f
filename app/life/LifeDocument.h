#pragma once

#include "app/editor/Document.h"
#include "app/life/Runner.h"

namespace stonecell::life {

/// A pattern that can be edited and run. An edit undoes from the cells that it toggled, and a run from one snapshot.
/// Editing during a run holds the run for a moment, and then lets it go on.
class LifeDocument final : public Document
{
    Q_OBJECT

public:
    explicit LifeDocument(Pattern pattern);

    /// During a run, its cells and generation are those of the start, or of the last catchUp().
    const Pattern &pattern() const { return m_pattern; }
    /// What to show, running or not.
    const Frame &frame() const { return m_frame; }

    bool isRunning() const { return m_isRunning; }
    void run();
    void stop();
    void step();
    void setPace(Pace pace) { m_runner.setPace(pace); }

    /// All that is drawn between these two undoes as one. A stroke that starts on a live cell erases.
    void beginStroke(const BigPoint &point);
    void extendStroke(const QList<BigPoint> &points);
    void endStroke();

    void clear();
    /// A pattern that does not fit a new grid is moved to its middle, and only then clipped.
    void setRule(const RuleAndGrid &rule);
    void replace(const QString &undoText, const Pattern &pattern);

    /// When the history holds more bytes of cells than this, its oldest steps are forgotten.
    void setUndoBudget(qint64 bytes) { m_undoBudget = bytes; }

    ContentPtr content() const override;
    void catchUp() override;
    QString themeName() const override { return m_pattern.theme; }
    void setThemeName(const QString &name) override;

signals:
    void frameChanged();
    void runningChanged();
    void message(const QString &text);

private:
    class Command;
    class StrokeCommand;
    class SnapshotCommand;

    void edit(const QString &undoText, const std::function<void(Pattern &)> &change);
    void startEngine(const QString &undoText, std::optional<qint64> generations);
    void hold();
    void resume();
    void takeProgress();
    void push(Command *command);
    void refresh();

    Pattern m_pattern;
    Frame m_frame;
    bool m_isRunning = false; ///< as the user sees it, which includes being held
    std::optional<bool> m_strokeDrawsLive;
    int m_stroke = 0;
    qint64 m_undoBudget = qint64(256) << 20;
    Runner m_runner;
};

} // namespace stonecell::life
