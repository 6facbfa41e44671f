#include "tests/support/WindowTest.h"

#include "app/backgammon/BackgammonEditor.h"
#include "app/editor/ThemeLibrary.h"
#include "app/go/GoEditor.h"
#include "app/life/LifeEditor.h"
#include "app/post/PostEditor.h"
#include "core/io/Files.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QToolButton>

namespace stonecell::test {

void WindowTest::init()
{
    m_folder.emplace();
    qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    ThemeLibrary::instance().refresh();
    QCoreApplication::setOrganizationName("stonecell-test");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("config"));

    restart();
    connect(&m_dialogWatch, &QTimer::timeout, this, &WindowTest::answerDialog, Qt::UniqueConnection);
    m_dialogWatch.start(10);
}

void WindowTest::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(
        QList{go::editorKind(), life::editorKind(), backgammon::editorKind(), post::editorKind()});
    m_window->resize(1280, 800);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void WindowTest::cleanup()
{
    m_dialogWatch.stop();
    m_window.reset();
    QVERIFY2(std::exchange(m_answers, {}).isEmpty(), "an expected dialog never opened");
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing gives the focus back after a dialog.
    if (!m_window->isActiveWindow()) {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
    QTest::keyClick(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), key, modifiers);
    QCoreApplication::processEvents();
}

void WindowTest::type(const QString &text)
{
    QTest::keyClicks(m_window->focusWidget(), text);
}

void WindowTest::reveal(const QString &name)
{
    const Editor *editor = workspace().currentEditor();
    const auto *named = editor ? editor->findChild<QObject *>(name) : nullptr;
    const auto *action = qobject_cast<const QAction *>(named);
    for (QTabWidget *tabs : editor ? editor->findChildren<QTabWidget *>() : QList<QTabWidget *>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            const auto isNamed = [&](const QWidget *widget) {
                return widget == named || (action && widget->actions().contains(action));
            };
            if (std::ranges::any_of(tabs->widget(index)->findChildren<QWidget *>(), isNamed))
                tabs->setCurrentIndex(index);
        }
    }
    QCoreApplication::processEvents();
}

void WindowTest::typeInto(const QString &name, const QString &text)
{
    reveal(name);
    find<QWidget>(name)->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
    press(Qt::Key_Escape);
}

void WindowTest::click(const QString &name)
{
    reveal(name);
    for (QAbstractButton *button : m_window->findChildren<QAbstractButton *>()) {
        const auto *tool = qobject_cast<QToolButton *>(button);
        const QObject *named = tool && tool->defaultAction() ? static_cast<QObject *>(tool->defaultAction()) : button;
        if (button->isVisible() && named->objectName() == name) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
            QCoreApplication::processEvents();
            return;
        }
    }
    throw std::runtime_error("no visible button is named " + name.toStdString());
}

void WindowTest::choose(const QString &comboBoxName, const QString &text)
{
    reveal(comboBoxName);
    for (QComboBox *box : m_window->findChildren<QComboBox *>(comboBoxName)) {
        const int wanted = box->findText(text, Qt::MatchStartsWith);
        if (!box->isVisible() || wanted < 0)
            continue;
        box->setFocus();
        for (int steps = wanted - box->currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1)
            QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        workspace().currentEditor()->setFocus();
        return;
    }
    throw std::runtime_error("nothing to choose is called " + text.toStdString());
}

void WindowTest::drag(QWidget *widget, QPointF from, QPointF to, Qt::MouseButton button)
{
    QTest::mousePress(widget, button, {}, from.toPoint());
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, button, {});
    QApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, button, {}, to.toPoint());
}

void WindowTest::willChooseFile(const QString &path)
{
    m_answers.append([path](QWidget *dialog) {
        auto *name = qobject_cast<QFileDialog *>(dialog) ? dialog->findChild<QLineEdit *>("fileNameEdit") : nullptr;
        if (name) {
            name->setText(path);
            // Later, since it may ask whether to replace the file, and the next answer is for that.
            QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
        }
        return name != nullptr;
    });
}

void WindowTest::willAnswer(const QString &buttonText)
{
    m_answers.append([buttonText](QWidget *dialog) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        for (QAbstractButton *button : box ? box->buttons() : QList<QAbstractButton *>()) {
            if (button->text().remove('&') == buttonText) {
                QTest::mouseClick(button, Qt::LeftButton);
                return true;
            }
        }
        return false;
    });
}

void WindowTest::willAccept()
{
    m_answers.append([](QWidget *dialog) { return QMetaObject::invokeMethod(dialog, "accept"); });
}

void WindowTest::answerDialog()
{
    if (QWidget *dialog = QApplication::activeModalWidget();
        dialog && !m_answers.isEmpty() && m_answers.first()(dialog))
        m_answers.removeFirst();
}

QString WindowTest::takeError()
{
    auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    if (!box)
        return {};
    const QString text = box->text();
    box->accept();
    return text;
}

QString WindowTest::makeFile(const QString &name, const QByteArray &bytes) const
{
    if (!writeFile(path(name), bytes))
        throw std::runtime_error("cannot write " + name.toStdString());
    return path(name);
}

QByteArray WindowTest::contentOf(const QString &name) const
{
    return readFile(path(name)).value_or(QByteArray());
}

} // namespace stonecell::test
