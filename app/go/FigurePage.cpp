#include "app/editor/Widgets.h"
#include "app/go/PanelPage.h"
#include "app/go/PanelPages.h"
#include "core/go/FigureEditing.h"
#include "core/go/Selection.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace stonecell::go {
namespace {

PanelPage::Binding<bool> settingFlag(const QString &name, bool FigureSettings::*flag)
{
    return {name, Tr::tr("Change figure"), [flag](const Cursor &cursor) { return figureSettings(cursor).*flag; },
            infallible([flag](Cursor &cursor, bool isOn) {
                FigureSettings settings = figureSettings(cursor);
                settings.*flag = isOn;
                setFigureSettings(cursor, settings);
            })};
}

void setCaption(Cursor &cursor, const QString &caption)
{
    FigureSettings settings = figureSettings(cursor);
    settings.caption = caption;
    settings.showsCaption = true;
    setFigureSettings(cursor, settings);
}

} // namespace

QWidget *makeFigurePage(GoDocument &document, const QList<QAction *> &cropActions)
{
    auto *page = new PanelPage(document);
    QFormLayout &form = page->form();
    QLineEdit *caption = page->makeLineEdit({u"caption"_s, Tr::tr("Change caption"),
                                             [](const Cursor &cursor) { return figureSettings(cursor).caption; },
                                             infallible(setCaption)});
    page->follow([caption, &document] {
        const NodeRange figure = currentFigure(document.cursor().trail());
        caption->setPlaceholderText(figure.number > 0 || figure.isVariation ? Tr::tr("Automatic") : Tr::tr("None"));
    });
    form.addRow(Tr::tr("Caption"), caption);

    form.addRow(Tr::tr("Show"),
                page->makeCheckBox(Tr::tr("Caption"), settingFlag(u"showsCaption"_s, &FigureSettings::showsCaption)));
    form.addRow(u" "_s, page->makeCheckBox(Tr::tr("Notes, such as 7 at 1"),
                                           settingFlag(u"showsNotes"_s, &FigureSettings::showsNotes)));
    form.addRow(u" "_s, page->makeCheckBox(Tr::tr("Coordinates"),
                                           settingFlag(u"coordinates"_s, &FigureSettings::showsCoordinates)));

    QSpinBox *first = page->makeSpinBox(Tr::tr("The number of the figure's first move"), 0, 9999,
                                        {u"firstNumber"_s, Tr::tr("Renumber figure"),
                                         [](const Cursor &cursor) { return firstNumber(cursor).value_or(0); },
                                         infallible([](Cursor &cursor, int number) {
                                             setFirstNumber(cursor, number > 0 ? std::optional(number) : std::nullopt);
                                         })});
    first->setSpecialValueText(Tr::tr("Automatic"));
    first->setPrefix(Tr::tr("From "));
    form.addRow(Tr::tr("Numbers"), first);
    QCheckBox *wraps = page->makeCheckBox(
        Tr::tr("Wrap at 100"),
        {u"wrapNumbers"_s, Tr::tr("Change numbering"),
         [](const Cursor &cursor) { return cursor.position().numbering == Numbering::FromLastHundred; },
         infallible([](Cursor &cursor, bool isOn) { setWrapsNumbers(cursor.tree, isOn); })});
    wraps->setToolTip(Tr::tr("For the whole game: a figure that starts at move 101 or later leaves out the hundreds"));
    form.addRow(u" "_s, wraps);

    for (QAction *action : cropActions) {
        QToolButton *button = makeToolButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        form.addRow(action == cropActions.first() ? Tr::tr("Crop") : u" "_s, button);
    }
    return page;
}

} // namespace stonecell::go
