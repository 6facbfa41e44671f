// Goes through every menu, tab and panel of every editor, for what a new user would trip over.

#include "tests/support/WindowTest.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>
#include <QTreeWidget>

using namespace stonecell;

namespace {

/// Marks every string that passes through it, with a character that has no width.
class MarkingTranslator final : public QTranslator
{
public:
    static constexpr QChar mark = u'\u2060';

    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *text, const char *, int) const override
    {
        return QByteArrayView(context).startsWith("stonecell") ? QString::fromUtf8(text) + mark : QString();
    }
};

QString textOf(const QWidget *widget)
{
    const auto *label = qobject_cast<const QLabel *>(widget);
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return label ? label->text() : button ? button->text() : QString();
}

} // namespace

class PolishTest : public test::WindowTest
{
    Q_OBJECT

    /// Calls the check on each widget in sight, on every tab and with each side panel. It returns the complaints.
    QStringList tour(const std::function<QString(QWidget *)> &check)
    {
        QStringList complaints;
        const auto look = [&] {
            QTest::qWait(20);
            for (QWidget *widget : window().findChildren<QWidget *>()) {
                if (const QString complaint = widget->isVisible() ? check(widget) : QString(); !complaint.isEmpty())
                    complaints.append(
                        QString("%1 %2: %3").arg(widget->metaObject()->className(), widget->objectName(), complaint));
            }
        };
        window().resize(1280, 690); // what a screen of 720 lines leaves beneath a title bar
        look();
        for (const char *kind : {"new-go", "new-life", "new-backgammon", "new-post"}) {
            click(kind);
            for (const char *panel : {"publish", "studio", "studio"}) {
                click(panel);
                look();
                for (QTabWidget *tabs : window().findChildren<QTabWidget *>()) {
                    for (int index = 0; tabs->isVisible() && tabs != &workspace() && index < tabs->count(); ++index) {
                        tabs->setCurrentIndex(index);
                        look();
                    }
                }
            }
        }
        complaints.removeDuplicates();
        return complaints;
    }

    MarkingTranslator m_translator;

private slots:
    void initTestCase() { QCoreApplication::installTranslator(&m_translator); }

    void everyWordCanBeTranslated()
    {
        const auto untranslated = [](const QString &text) {
            static const QRegularExpression word("[a-z]{3}");
            return text.contains(word) && !text.contains(MarkingTranslator::mark) && text != "Stonecell" ? text
                                                                                                         : QString();
        };
        QCOMPARE(tour([&](const QWidget *widget) {
                     const bool isQts = widget->objectName().startsWith("qt_")
                                        || widget->objectName().startsWith("Scroll") || textOf(widget) == "Undo"
                                        || textOf(widget) == "Redo";
                     return isQts ? QString()
                                  : untranslated(textOf(widget)) + untranslated(widget->toolTip())
                                        + untranslated(widget->accessibleName());
                 }).join('\n'),
                 "");
        for (const QAction *action : window().findChildren<QAction *>()) {
            if (action->objectName() != "undo" && action->objectName() != "redo") // Qt words these itself.
                QCOMPARE(untranslated(action->text()) + untranslated(action->statusTip()), "");
        }
    }

    void everyControlHasANameForScreenReaders()
    {
        QCOMPARE(tour([](QWidget *widget) {
                     const bool isPart =
                         widget->focusProxy() || qobject_cast<QTabBar *>(widget) || widget->inherits("QScrollArea");
                     if (!(widget->focusPolicy() & Qt::TabFocus) || isPart)
                         return QString();
                     const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
                     const bool hasLabel =
                         !accessible->relations(QAccessible::Label).isEmpty() || !widget->accessibleName().isEmpty();
                     // A combo box gives its value as its name.
                     return hasLabel
                                    || (!qobject_cast<QComboBox *>(widget)
                                        && !accessible->text(QAccessible::Name).isEmpty())
                                ? QString()
                                : "no name";
                 }).join('\n'),
                 "");
    }

    void everythingFitsASmallScreen()
    {
        QCOMPARE(
            tour([this](const QWidget *widget) {
                if (widget == &workspace() && window().size() != QSize(1280, 690))
                    return QString("the window has grown to %1 by %2").arg(window().width()).arg(window().height());
                if (widget->objectName() == "qt_toolbar_ext_button")
                    return QString("a toolbar overflows");
                const auto *label = qobject_cast<const QLabel *>(widget);
                const bool wraps = label && label->wordWrap();
                return !wraps && widget->fontMetrics().horizontalAdvance(textOf(widget).remove('&')) > widget->width()
                               && !widget->inherits("QToolButton")
                           ? "clips " + textOf(widget)
                           : QString();
            }).join('\n'),
            "");
    }

    void theWindowKeepsItsSizeAsPublishFollowsTheTabs()
    {
        window().resize(1280, 600);
        click("new-go");
        click("publish");
        for (const char *action : {"new-life", "new-backgammon", "new-go"}) {
            click(action);
            QCoreApplication::processEvents();
            QCOMPARE(window().height(), 600);
        }
    }

    void keysAreUniqueAndHelpListsEveryShortcut()
    {
        for (const char *kind : {"new-go", "new-life", "new-backgammon"}) {
            click(kind);
            QList<QMenu *> menus;
            QStringList titleKeys;
            for (const QAction *title : window().menuBar()->actions()) {
                menus.append(title->menu());
                titleKeys.append(QKeySequence::mnemonic(title->text()).toString());
            }
            QVERIFY2(titleKeys.removeDuplicates() == 0, kind);
            int commandsWithKeys = 0;
            QList<QKeySequence> shortcuts;
            while (!menus.isEmpty()) {
                QList<QKeySequence> mnemonics;
                for (const QAction *action : menus.takeFirst()->actions()) {
                    const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                    QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                    mnemonics.append(mnemonic);
                    commandsWithKeys += !action->shortcut().isEmpty();
                    // Go's two commands for Delete are never enabled together.
                    for (const QKeySequence &keys : action->shortcuts()) {
                        QVERIFY2(keys == QKeySequence(Qt::Key_Delete) || !shortcuts.contains(keys),
                                 qPrintable(keys.toString()));
                        shortcuts.append(keys);
                    }
                    if (action->menu())
                        menus.append(action->menu());
                }
            }
            press(Qt::Key_F1);
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            const auto rows =
                dialog->findChild<QTreeWidget *>()->findItems("?*", Qt::MatchWildcard | Qt::MatchRecursive, 1);
            QCOMPARE(rows.size(), commandsWithKeys);
            dialog->reject();
        }
    }

    void layoutAndChoicesPersist()
    {
        click("new-life");
        click("showFates");
        press(Qt::Key_L);
        click("publish");
        choose("publishFormat", "SVG");
        choose("publishTheme", "wood");
        QVERIFY(window().close());
        restart();
        click("new-life");
        QVERIFY(find<QDockWidget>("publishDock")->isVisible());
        QCOMPARE(find<QComboBox>("publishFormat")->currentData(), "svg");
        QCOMPARE(find<QComboBox>("publishTheme")->currentData(), "wood");
        QVERIFY(find<QAbstractButton>("showFates")->isChecked() && !find<QAction>("gridLines")->isChecked());
    }
};

QTEST_MAIN(PolishTest)
#include "PolishTest.moc"
