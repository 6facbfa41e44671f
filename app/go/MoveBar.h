#pragma once

#include "app/go/GoDocument.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QSlider;

namespace stonecell::go {

/// Beneath the board: the figure's caption and notes, and the means to step along the game.
class MoveBar final : public QWidget
{
    Q_OBJECT

public:
    /// The keys of its actions work while the focus is within `keyScope`.
    MoveBar(GoDocument &document, QWidget *keyScope);

    const QList<QAction *> &menuActions() const { return m_actions; }
    void step(int nodes);
    /// While there is a selection, Delete is for that.
    void yieldDeleteKey(bool yields);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    const Trail &trail() const { return m_document.cursor().trail(); }
    /// Whether the node at the index is one of several children.
    bool isFork(qsizetype index) const;
    void makeActions(QWidget *keyScope);
    void skip(int direction);
    void refresh();
    void refreshActions();
    void refreshCaption();
    void refreshVariations();
    void switchVariation(int offset);

    GoDocument &m_document;
    QList<QAction *> m_actions;
    QList<std::pair<QAction *, std::function<bool()>>> m_conditions; ///< when each is enabled
    bool m_hasPassedFork = false;
    bool m_yieldsDelete = false;
    QLabel *m_caption;
    QSlider *m_slider;
    QLabel *m_count;
    QComboBox *m_variations;
};

} // namespace stonecell::go
