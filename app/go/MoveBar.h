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

    /// With null for a separator.
    const QList<QAction *> &menuActions() const { return m_actions; }
    void step(int nodes);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void refreshCaption();
    void refreshVariations();
    void switchVariation(int offset);

    GoDocument &m_document;
    Line m_line; ///< from the root through the current node to the end of its variation
    QList<QAction *> m_actions;
    QLabel *m_caption;
    QSlider *m_slider;
    QLabel *m_count;
    QComboBox *m_variations;
};

} // namespace stonecell::go
