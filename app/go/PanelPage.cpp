#include "app/go/PanelPage.h"

#include "app/editor/Widgets.h"
#include "core/go/Values.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace stonecell::go {

PanelPage::PanelPage(GoDocument &document) : m_document(document), m_form(new QFormLayout(this))
{
    m_form->setSpacing(5);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

template<typename T>
void PanelPage::write(const Binding<T> &binding, const T &value, int gesture)
{
    if (!m_isRefreshing)
        m_document.edit(binding.undoText, [&](Cursor &cursor) { return binding.write(cursor, value); }, gesture);
}

QCheckBox *PanelPage::makeCheckBox(const QString &text, const Binding<bool> &binding)
{
    QCheckBox *box = stonecell::makeCheckBox(binding.name, text);
    follow([this, box, binding] { box->setChecked(binding.read(m_document.cursor())); });
    connect(box, &QCheckBox::clicked, this, [this, binding](bool isChecked) { write(binding, isChecked); });
    return box;
}

QSpinBox *PanelPage::makeSpinBox(const QString &title, int least, int most, const Binding<int> &binding)
{
    auto *box = named(new QSpinBox, binding.name, title);
    box->setToolTip(title);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    leaveUndoToDocument(box);
    follow([this, box, binding] { box->setValue(binding.read(m_document.cursor())); });
    connect(box, &QSpinBox::valueChanged, this, [this, binding](int value) { write(binding, value); });
    connect(&m_document, &Document::settling, box, &QSpinBox::interpretText);
    return box;
}

QLineEdit *PanelPage::makeLineEdit(const Binding<QString> &binding)
{
    auto *field = named(new QLineEdit, binding.name);
    leaveUndoToDocument(field);
    follow([this, field, binding] {
        if (const QString text = binding.read(m_document.cursor()); text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
    connect(field, &QLineEdit::textEdited, this,
            [this, binding, typing = m_document.newGesture()](const QString &text) { write(binding, text, typing); });
    return field;
}

QPlainTextEdit *PanelPage::addTextEdit(const QString &title, const Binding<QString> &binding)
{
    auto *field = named(new QPlainTextEdit, binding.name, title);
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);
    field->setMinimumHeight(3 * fontMetrics().lineSpacing() + 8);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    leaveUndoToDocument(field);
    follow([this, field, binding] {
        // Tabs become spaces, and a last line may be dropped while it is empty. Neither must reset the field.
        const QString typed = readText(writeText(field->toPlainText()));
        const QString text = binding.read(m_document.cursor());
        if (!typed.startsWith(text) || typed.sliced(text.size()).count(u'\n') != typed.size() - text.size()
            || (typed != text && !field->hasFocus()))
            field->setPlainText(text);
    });
    connect(field, &QPlainTextEdit::textChanged, this,
            [this, field, binding, typing = m_document.newGesture()] { write(binding, field->toPlainText(), typing); });
    QLabel *label = labelFor(title, field);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_form->addRow(label);
    m_form->addRow(field);
    return field;
}

void PanelPage::follow(const std::function<void()> &update)
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_updates.emplaceBack(update)();
}

void PanelPage::showEvent(QShowEvent *)
{
    refresh();
}

void PanelPage::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    for (const std::function<void()> &update : std::as_const(m_updates))
        update();
}

} // namespace stonecell::go
