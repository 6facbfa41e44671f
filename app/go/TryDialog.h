#pragma once

#include "app/go/TryBoard.h"
#include "core/go/Attempt.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace stonecell::go {

/// Plays a problem as its reader would. It covers the window, whose tree, figures and preview all show the answer, and
/// has no way to the document.
class TryDialog final : public QDialog
{
public:
    TryDialog(Attempt attempt, const Theme &theme, QWidget *window);

private:
    QWidget *makePanel();
    void play(QPoint point);
    void refresh();

    Attempt m_attempt;
    TryBoard *m_board;
    QLabel *m_state;
    QLabel *m_news;
    QPlainTextEdit *m_comment;
    QList<QPushButton *> m_waysBack;
};

} // namespace stonecell::go
