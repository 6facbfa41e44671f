#pragma once

#include "app/editor/Document.h"
#include "app/life/Runner.h"
#include "core/life/Timeline.h"

namespace stonecell::life {

/// A pattern that can be edited and run. Each step undoes from a snapshot, which shares what has not changed.
/// Editing during a run holds the run for a moment, and then lets it go on.
///
/// Running is viewing: the document is the cells as they were last edited, with the present rule and notes.
class LifeDocument final : public Document
{
    Q_OBJECT

public:
    explicit LifeDocument(Pattern pattern);

    /// During a run, its cells and generation are those of the start, or of the last catchUp().
    const Pattern &pattern() const { return m_pattern; }
    /// What to show, running or not.
    const Frame &frame() const { return m_frame; }
    /// The pattern with the frame's cells and generation.
    Pattern shownPattern() const { return m_pattern.with(m_frame.cells, m_frame.generation); }
    const Populations &populations() const { return m_populations; }

    bool isRunning() const { return m_isRunning; }
    void run();
    /// It also cancels the way to a generation, and keeps what has been reached.
    void stop();
    /// Counted from the generation that is still being made for, if there is one. Negative goes back.
    void stepBy(const BigInt &generations);
    void goTo(const BigInt &generation);
    /// Returns to where the first run began.
    void reset();
    /// The cells on screen become the document, as its generation 0.
    void makeGenerationZero();
    void setPace(Pace pace) { m_runner.setPace(pace); }

    /// All that is drawn between these two undoes as one. A stroke that starts on its own state erases.
    void beginStroke(const BigPoint &point, State state = 1);
    void extendStroke(const BigPoint &from, const BigPoint &to);
    void endStroke();
    /// Counting several states is too slow for each part of a stroke.
    bool postponesCounts() const { return m_strokeState && m_frame.cells.planeCount() > 1; }

    /// Cells that the change puts beyond the grid are dropped, with a message. If it moves the selection, Undo moves
    /// that back; the new one is read after the change.
    void edit(const QString &undoText, const std::function<void(Pattern &)> &change,
              const std::optional<BigRect> &selection = {});
    void clear();
    /// Cells that lie outside a new grid are moved to its middle. If they cannot fit, nothing changes.
    Result<void> setRule(const RuleAndGrid &rule);
    /// Between a two-state rule and its History.
    void toggleHistory();
    /// Reads a rule as one for this pattern, whose own rule file and folder count.
    Result<RuleAndGrid> ruleNamed(const QString &text) const;
    void replace(const QString &undoText, const Pattern &pattern);

    const std::optional<BigRect> &selection() const { return m_selection; }
    /// Only its part on the grid counts.
    void setSelection(const std::optional<BigRect> &area);

    /// When the history holds more bytes of cells than this, its oldest steps are forgotten.
    void setUndoBudget(qint64 bytes) { m_undoBudget = bytes; }

    bool isModified() const override { return m_isModified; }
    ContentPtr content() const override;
    ContentPtr contentToSave() const override;
    ContentPtr contentToSaveAs() const override { return content(); }
    Result<Excerpt> excerpt(const GivenOptions &given) const override;
    QString lossOnSave() const override;
    void noteSaved(const Content &content) override;
    void catchUp() override;
    QString themeName() const override { return m_pattern.theme; }
    void setThemeName(const QString &name) override;
    QString languageCode() const override { return m_pattern.language; }
    void setLanguage(const QString &code) override;

signals:
    void frameChanged();
    void runningChanged();
    /// The share of a slow way to a generation that is done; nothing when it has ended.
    void progressed(std::optional<double> share);

private:
    class Command;
    struct Snapshot;

    struct Journey
    {
        BigInt from;
        BigInt to;
    };

    bool isGoingBack() const { return m_journey && m_journey->to < m_runBegan; }
    Pattern patternToSave() const;
    Timeline timelineForRun() const;
    Timeline timelineAfterEdit(const BigInt &generation) const;
    void beginRun(const QString &undoText, const Timeline &timeline);
    void dropEmptyRun();
    /// Holds any run while the action changes the pattern.
    void betweenSteps(const std::function<void()> &action);
    void hold();
    void abandonRun(const Diagnostic &error);
    void resume();
    void takeProgress();
    void push(const QString &undoText, const Snapshot &snapshot, int stroke = -1);
    void refresh();
    void refreshModified();

    Pattern m_pattern;
    std::optional<Pattern> m_saved; ///< nothing if no file has it
    bool m_isModified = false;
    Timeline m_timeline;
    Frame m_frame;
    Populations m_populations;
    std::optional<BigRect> m_selection;
    bool m_isRunning = false; ///< as the user sees it, which includes being held
    BigInt m_runBegan;        ///< the generation that was shown then
    std::optional<Journey> m_journey;
    std::optional<BigInt> m_nextGoal; ///< asked for on a way back
    bool m_isUndoing = false;
    std::optional<State> m_strokeState;
    int m_stroke = 0;
    qint64 m_undoBudget = qint64(256) << 20;
    Runner m_runner;
};

/// Reads any format, and refuses another kind of board.
Result<Pattern> readPattern(const QByteArray &bytes, Warnings &warnings, const Job &job = {}, const QString &path = {});

} // namespace stonecell::life
