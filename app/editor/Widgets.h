#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <variant>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

// Small parts that every panel shares, so that all look alike.

namespace stonecell {

/// Gives a widget its object name, and if it has no label, the name that a screen reader says.
template<typename Widget>
Widget *named(Widget *widget, const QString &name, const QString &spokenName = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(spokenName);
    return widget;
}

/// A label that wraps, and that shows users' text as it is, never as markup.
QLabel *makePlainLabel(const QString &text = {});
/// Screen readers take it for the name of the field.
QLabel *labelFor(const QString &text, QWidget *field);
QLabel *makeHeading(const QString &text);
/// Like every control beside a board, it leaves the focus on the board when it is clicked.
QCheckBox *makeCheckBox(const QString &name, const QString &text);
QComboBox *makeComboBox(const QString &name, const QString &spokenName = {});
QPushButton *makePushButton(const QString &name, const QString &text, QObject *receiver,
                            const std::function<void()> &onClicked);
/// Labels take the room that they need, and the other widgets share the rest.
QHBoxLayout *rowOf(const QList<QWidget *> &widgets);

struct Gap
{
    int pixels = 0;
};

struct Stretch
{
    int factor = 0;
};

/// A widget, a layout, or empty room.
using LayoutPart = std::variant<QObject *, Gap, Stretch>;
// The parts one under another, or side by side. `growing` takes the spare room. With a null parent, the result is for
// another layout to hold.
QVBoxLayout *columnIn(QWidget *parent, const QList<LayoutPart> &parts, const QObject *growing = nullptr);
QHBoxLayout *rowIn(QWidget *parent, const QList<LayoutPart> &parts, const QObject *growing = nullptr);
/// It holds the layout, with no margins.
QWidget *bareWidget(QLayout *layout);
QToolButton *makeToolButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// For source text: a fixed font, and Tab moves the focus on.
QPlainTextEdit *makeSourceView();

/// For a field whose every change is an edit of the document: Undo and Redo go past it to the window.
void leaveUndoToDocument(QWidget *field);

/// Text for a menu item or a tab, where "&" would otherwise mark a mnemonic.
QString withoutMnemonics(QString text);

/// The colour around a board.
QColor canvasColor(const QPalette &palette);

/// A message box that shows its text as it is. It does not block.
void showError(QWidget *parent, const QString &summary, const QString &details);

/// Asks a question that shows its text as it is, and gives the place of the answer among the choices, or -1 for Cancel.
/// The first is the default.
int askChoice(QWidget *parent, const QString &title, const QString &question, const QStringList &choices);

/// Asks where to save, and adds the extension if none is typed. Empty if the user cancels.
QString askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &formatTitle,
                    const QStringList &extensions);

/// The folder in which the user last opened or saved a file.
QString lastFolder();
void setLastFolder(const QString &filePath);

} // namespace stonecell
