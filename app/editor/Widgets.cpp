#include "app/editor/Widgets.h"

#include "core/base/Strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>

namespace stonecell {
namespace {

class UndoKeyFilter final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *, QEvent *event) override
    {
        const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
};

template<typename Layout>
Layout *filled(Layout *box, const QList<LayoutPart> &parts, const QObject *growing)
{
    for (const LayoutPart &part : parts) {
        if (const auto *gap = std::get_if<Gap>(&part))
            box->addSpacing(gap->pixels);
        else if (const auto *stretch = std::get_if<Stretch>(&part))
            box->addStretch(stretch->factor);
        else if (QObject *item = std::get<QObject *>(part); item->isWidgetType())
            box->addWidget(static_cast<QWidget *>(item), item == growing ? 1 : 0);
        else
            box->addLayout(static_cast<QLayout *>(item), item == growing ? 1 : 0);
    }
    return box;
}

} // namespace

void leaveUndoToDocument(QWidget *field)
{
    field->installEventFilter(new UndoKeyFilter(field));
}

QLabel *makePlainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *labelFor(const QString &text, QWidget *field)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

QLabel *makeHeading(const QString &text)
{
    QLabel *label = makePlainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setContentsMargins(0, 8, 0, 0);
    return label;
}

QCheckBox *makeCheckBox(const QString &name, const QString &text)
{
    auto *box = named(new QCheckBox(text), name);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QComboBox *makeComboBox(const QString &name, const QString &spokenName)
{
    auto *box = named(new QComboBox, name, spokenName);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QPushButton *makePushButton(const QString &name, const QString &text, QObject *receiver,
                            const std::function<void()> &onClicked)
{
    auto *button = named(new QPushButton(text), name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 18); // Panels are narrow.
    if (onClicked)
        QObject::connect(button, &QPushButton::clicked, receiver, onClicked);
    return button;
}

QHBoxLayout *rowOf(const QList<QWidget *> &widgets)
{
    auto *row = new QHBoxLayout;
    for (QWidget *widget : widgets)
        row->addWidget(widget, qobject_cast<QLabel *>(widget) ? 0 : 1);
    return row;
}

QVBoxLayout *columnIn(QWidget *parent, const QList<LayoutPart> &parts, const QObject *growing)
{
    return filled(new QVBoxLayout(parent), parts, growing);
}

QHBoxLayout *rowIn(QWidget *parent, const QList<LayoutPart> &parts, const QObject *growing)
{
    return filled(new QHBoxLayout(parent), parts, growing);
}

QWidget *bareWidget(QLayout *layout)
{
    auto *widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

QToolButton *makeToolButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPlainTextEdit *makeSourceView()
{
    auto *view = new QPlainTextEdit;
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    return view;
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QColor canvasColor(const QPalette &palette)
{
    const QColor window = palette.color(QPalette::Window);
    return window.darker(window.lightness() < 128 ? 135 : 108);
}

void showError(QWidget *parent, const QString &summary, const QString &details)
{
    auto *box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(),
                                summary + u"\n\n"_s + details, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

int askChoice(QWidget *parent, const QString &title, const QString &question, const QStringList &choices)
{
    QMessageBox box(QMessageBox::Warning, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton *> buttons;
    for (const QString &choice : choices)
        buttons.append(
            box.addButton(choice, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole));
    box.setDefaultButton(buttons.first());
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

QString askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &formatTitle,
                    const QStringList &extensions)
{
    QFileDialog dialog(parent, title, {}, u"%1 (*.%2)"_s.arg(formatTitle, extensions.join(u" *.")));
    const QFileInfo suggested(QDir(lastFolder()), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensions.first());
    dialog.setDirectory(suggested.dir());
    dialog.selectFile(suggested.fileName());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    setLastFolder(dialog.selectedFiles().first());
    return dialog.selectedFiles().first();
}

QString lastFolder()
{
    return QSettings().value("lastFolder", QDir::currentPath()).toString();
}

void setLastFolder(const QString &filePath)
{
    QSettings().setValue("lastFolder", QFileInfo(filePath).absolutePath());
}

} // namespace stonecell
