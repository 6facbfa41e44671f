#include "app/editor/Preferences.h"

#include "core/base/Strings.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

namespace stonecell {
namespace {

QVariant stored(const QString &key)
{
    return QSettings().value(u"choices/"_s + key);
}

void store(const QString &key, const QVariant &value)
{
    QSettings().setValue(u"choices/"_s + key, value);
}

template<typename Control, typename Value, typename Setter, typename Sender>
void bind(Control *control, const QString &key, Setter set, void (Sender::*changed)(Value))
{
    if (const QVariant value = stored(key); value.isValid())
        (control->*set)(value.value<Value>());
    QObject::connect(control, changed, control, [key](Value value) { store(key, value); });
}

} // namespace

void remember(QAbstractButton *box, const QString &key)
{
    bind(box, key, &QAbstractButton::setChecked, &QAbstractButton::toggled);
}

void remember(QAction *toggle, const QString &key)
{
    if (stored(key).isValid() && stored(key).toBool() != toggle->isChecked())
        toggle->trigger();
    QObject::connect(toggle, &QAction::triggered, toggle, [key](bool isChecked) { store(key, isChecked); });
}

void remember(QComboBox *box, const QString &key)
{
    const auto valueAt = [box](int index) {
        return box->itemData(index).isValid() ? box->itemData(index).toString() : QString::number(index);
    };
    for (int index = 0; index < box->count(); ++index) {
        if (valueAt(index) == stored(key).toString())
            box->setCurrentIndex(index);
    }
    QObject::connect(box, &QComboBox::activated, box, [key, valueAt](int index) { store(key, valueAt(index)); });
}

void remember(QSpinBox *box, const QString &key)
{
    bind(box, key, &QSpinBox::setValue, &QSpinBox::valueChanged);
}

void remember(QTabWidget *tabs, const QString &key)
{
    // As a tab widget is destroyed it changes its current tab, so only the user's own choices count.
    tabs->setCurrentIndex(stored(key).toInt());
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs, [tabs, key](int index) {
        if (tabs->isVisible())
            store(key, index);
    });
}

} // namespace stonecell
