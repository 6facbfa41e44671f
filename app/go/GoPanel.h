#pragma once

#include "app/go/GoDocument.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QToolButton;

namespace stonecell::go {

/// Beside the board: who plays next, how the diagram looks, the board's shape, the style of new labels, and the
/// comment.
class GoPanel final : public QWidget
{
    Q_OBJECT

public:
    GoPanel(GoDocument &document, QAction *pass);

signals:
    void labelStyleChanged(const stonecell::go::LabelStyle &style);

private:
    void addPlayRows(QAction *pass);
    void addDiagramRows();
    void addBoardRows();
    void addLabelRow();
    void addComment();
    QWidget *addOffer(const QString &name, const QString &text, void (Cursor::*change)());
    void refresh();

    void editFigure(const QString &undoText, int gesture);
    void editSize();
    void editEdges();
    void chooseLabelColor();
    void setLabelStyle(std::optional<Color> color);

    GoDocument &m_document;
    QFormLayout *m_form;
    QComboBox *m_game = nullptr;
    QLabel *m_info = nullptr;
    QWidget *m_numberHandicap = nullptr;
    QWidget *m_wholeBoard = nullptr;
    QComboBox *m_toPlay = nullptr;
    QLineEdit *m_caption = nullptr;
    QCheckBox *m_coordinates = nullptr;
    QCheckBox *m_numbers = nullptr;
    QSpinBox *m_columns = nullptr;
    QSpinBox *m_rows = nullptr;
    QList<std::pair<Qt::Edge, QCheckBox *>> m_edges;
    QToolButton *m_bold = nullptr;
    QToolButton *m_italic = nullptr;
    QToolButton *m_color = nullptr;
    std::optional<Color> m_labelColor;
    QPlainTextEdit *m_comment = nullptr;
    bool m_isRefreshing = false;
};

} // namespace stonecell::go
