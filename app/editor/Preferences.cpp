#include "app/editor/Preferences.h"

#include "core/base/Strings.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QFileInfo>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

namespace stonecell {
namespace {

constexpr auto recentFilesKey = "recentFiles";

QVariant stored(const QString &key, const QVariant &fallback = {})
{
    return QSettings().value(u"choices/"_s + key, fallback);
}

void store(const QString &key, const QVariant &value)
{
    QSettings().setValue(u"choices/"_s + key, value);
}

} // namespace

void remember(QAbstractButton *box, const QString &key)
{
    box->setChecked(stored(key, box->isChecked()).toBool());
    QObject::connect(box, &QAbstractButton::toggled, box, [key](bool isChecked) { store(key, isChecked); });
}

void remember(QAction *toggle, const QString &key)
{
    if (stored(key, toggle->isChecked()).toBool() != toggle->isChecked())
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
    box->setValue(stored(key, box->value()).toInt());
    QObject::connect(box, &QSpinBox::valueChanged, box, [key](int value) { store(key, value); });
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

QStringList recentFiles()
{
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString &path)
{
    constexpr qsizetype mostKept = 10;
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths.mid(0, mostKept));
}

void clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

} // namespace stonecell
