#pragma once

#include "app/shell/MainWindow.h"
#include "app/shell/Workspace.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

namespace stonecell::test {

/// The base of tests that drive the real window with mouse and key events. Each test function gets a new window, an
/// empty folder, and settings of its own.
class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void init();
    void cleanup();

protected:
    /// A new window with the same settings and files. The old one gets no chance to ask anything.
    void restart();
    MainWindow &window() const { return *m_window; }
    Workspace &workspace() const { return m_window->workspace(); }

    /// The named widget or action of the current editor, or else of the window.
    template<typename T>
    T *find(const QString &name) const
    {
        const Editor *editor = workspace().currentEditor();
        T *found = editor ? editor->findChild<T *>(name) : nullptr;
        found = found ? found : m_window->findChild<T *>(name);
        if (!found)
            throw std::runtime_error("nothing is named " + name.toStdString());
        return found;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString &text);
    /// Brings to the front the tab of the editor's panel that holds the named widget or action, if one does.
    void reveal(const QString &name);
    /// Replaces the text of a field, and returns to the board.
    void typeInto(const QString &name, const QString &text);
    /// Clicks a button, a check box, or the tool button of an action.
    void click(const QString &name);
    /// Picks the item whose text starts so, with the keyboard.
    void choose(const QString &comboBoxName, const QString &text);
    void drag(QWidget *widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton);

    // The dialogs that the next action opens are answered in the order of these calls.
    void willChooseFile(const QString &path);
    void willAnswer(const QString &buttonText);
    void willAccept();
    /// The text of the message box that is open, which is then closed.
    QString takeError();

    QString path(const QString &name) const { return m_folder->filePath(name); }
    QString makeFile(const QString &name, const QByteArray &bytes) const;
    QByteArray contentOf(const QString &name) const;

private:
    void answerDialog();

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;
    QList<std::function<bool(QWidget *)>> m_answers;
    QTimer m_dialogWatch;
};

} // namespace stonecell::test
