#pragma once

#include "app/backgammon/BackgammonDocument.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace stonecell::backgammon {

/// All of a diagram that is not its chequers: its analysis, the turn, the cube, the score, and the words.
class MatchPanel final : public QWidget
{
public:
    explicit MatchPanel(BackgammonDocument &document);

private:
    /// Ties a control to a part of the diagram.
    template<typename Value>
    struct Binding
    {
        QString name; ///< the object name
        QString undoText;
        std::function<Value(const Diagram &)> get;
        std::function<void(Diagram &, Value)> set;
    };

    void addTurnRows();
    void addCubeRows();
    void addScoreRows();
    void addWordRows();
    QComboBox *makeChoice(const Binding<int> &binding, const std::function<QStringList(const Diagram &)> &items);
    QSpinBox *makeNumber(const Binding<int> &binding);
    QLineEdit *makeText(const Binding<QString> &binding);
    void addFlag(const QString &name, const QString &text, bool Position::*flag, bool isForMatches);
    /// Calls it now, and after every change.
    void follow(const std::function<void(const Diagram &)> &show);

    BackgammonDocument &m_document;
    QFormLayout *m_form;
};

} // namespace stonecell::backgammon
