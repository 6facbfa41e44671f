#include "app/editor/PreferencesDialog.h"

#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "core/style/Theme.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace stonecell {

void showPreferences(QWidget &window)
{
    const Defaults defaults = Defaults::current();
    auto *theme = named(new QComboBox, u"defaultTheme"_s);
    theme->addItems(themeNames());
    theme->setCurrentText(defaults.theme);
    auto *language = named(new QComboBox, u"defaultLanguage"_s);
    for (const QString &code : Language::codes())
        language->addItem(Language::of(code).name(), code);
    language->setCurrentIndex(language->findData(defaults.language));
    auto *paper = named(new QComboBox, u"defaultPaper"_s);
    paper->addItems({Tr::tr("A4"), Tr::tr("Letter")});
    paper->setCurrentIndex(int(defaults.paper));
    auto *side = named(new QSpinBox, u"defaultPictureSize"_s);
    side->setRange(Defaults::smallestPicture, Defaults::largestPicture);
    side->setSingleStep(100);
    side->setSuffix(Tr::tr(" px"));
    side->setValue(defaults.pictureSide);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto *dialog = named(new QDialog(&window), u"preferencesDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Preferences"));
    auto *form = new QFormLayout(dialog);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(makeHeading(Tr::tr("For documents without their own")));
    form->addRow(Tr::tr("&Theme"), theme);
    form->addRow(Tr::tr("&Language of captions"), language);
    form->addRow(makeHeading(Tr::tr("Printing and pictures")));
    form->addRow(Tr::tr("&Paper"), paper);
    form->addRow(Tr::tr("Picture &size"), side);
    form->addRow(u" "_s,
                 makePlainLabel(Tr::tr("The longer side of a board that is copied, dragged out or saved as PNG.")));
    form->addRow(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        Defaults{theme->currentText(), language->currentData().toString(), Paper(paper->currentIndex()), side->value()}
            .store();
    });
    dialog->open();
}

} // namespace stonecell
