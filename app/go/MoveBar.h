#pragma once

#include "app/go/GoBoardView.h"

class QComboBox;
class QLabel;
class QSlider;

namespace stonecell::go {

/// Beneath the board: the figure's caption and notes, and the means to step along the game.
class MoveBar final : public QWidget
{
public:
    /// The keys of its actions work while the focus is on the board.
    MoveBar(GoDocument &document, GoBoardView &board);

    const QList<QAction *> &menuActions() const { return m_actions; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    const Trail &trail() const { return m_document.cursor().trail(); }
    bool isFork(qsizetype index) const { return trail().tree().hasSiblings(trail().line()[index]); }
    void makeActions(GoBoardView &board);
    void step(int nodes);
    void skip(int direction);
    void askMove();
    void refresh();
    void refreshActions();
    void refreshCaption();
    void refreshVariations();

    GoDocument &m_document;
    QList<QAction *> m_actions;
    QList<std::pair<QAction *, std::function<bool()>>> m_conditions; ///< when each is enabled
    bool m_hasPassedFork = false;
    QLabel *m_caption;
    QSlider *m_slider;
    QLabel *m_count;
    QComboBox *m_variations;
    QLabel *m_variationsLabel;
};

} // namespace stonecell::go
