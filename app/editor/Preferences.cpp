#include "app/editor/Preferences.h"

#include "app/editor/ThemeLibrary.h"
#include "core/base/Strings.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileInfo>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

namespace stonecell {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr auto keyProperty = "preferenceKey";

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
    box->setProperty(keyProperty, key);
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

Defaults Defaults::current()
{
    constexpr int usualPictureSide = 800;
    const QLocale::Territory territory = QLocale::system().territory();
    const bool usesLetter = territory == QLocale::UnitedStates || territory == QLocale::Canada;
    const QString theme = stored(u"theme"_s).toString();
    const int side = stored(u"pictureSide"_s).toInt();
    return {theme.isEmpty() || themePath(theme).isEmpty() ? defaultThemeName() : theme,
            Language::of(stored(u"language"_s).toString()).code(),
            stored(u"paper"_s, int(usesLetter)).toInt() == 1 ? Paper::Letter : Paper::A4,
            side > 0 ? std::clamp(side, smallestPicture, largestPicture) : usualPictureSide};
}

void Defaults::store() const
{
    stonecell::store(u"theme"_s, theme);
    stonecell::store(u"language"_s, language);
    stonecell::store(u"paper"_s, int(paper));
    stonecell::store(u"pictureSide"_s, pictureSide);
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->property(keyProperty) == u"paper"_s)
            static_cast<QComboBox *>(widget)->setCurrentIndex(int(paper));
    }
    emit ThemeLibrary::instance().themeChanged({});
}

QString themeToRemember(const QString &name)
{
    return name == defaultThemeName() && name == Defaults::current().theme ? QString() : name;
}

QString languageToRemember(const QString &code)
{
    return code == Defaults::current().language ? Language::of(code).codeToStore() : code;
}

Result<Exportable> withDefaults(Result<Exportable> board)
{
    if (!board || board->format->has(Ability::Everything))
        return board;
    const Defaults defaults = Defaults::current();
    Options &options = board->options;
    if (options.theme.isEmpty() && defaults.theme != defaultThemeName() && board->content->theme(options).isEmpty())
        options.theme = options.given[u"theme"_s] = defaults.theme;
    if (!options.language && defaults.language != Language().code() && board->content->language(options).isEmpty())
        options.language = Language::of(defaults.language);
    if (board->format->medium == Format::Medium::Png)
        options.pictureSide = defaults.pictureSide;
    return board;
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
