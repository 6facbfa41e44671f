#include "app/shell/ShortcutsDialog.h"

#include "app/editor/Widgets.h"
#include "core/base/Strings.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QTreeWidget>

namespace stonecell {
namespace {

/// The first two that an ordinary keyboard has.
QStringList keysOf(const QAction &action)
{
    QStringList names;
    for (const QKeySequence &shortcut : action.shortcuts()) {
        if (shortcut[0].key() <= Qt::Key_F12)
            names.append(shortcut.toString(QKeySequence::NativeText));
    }
    return names.mid(0, 2);
}

void addCommands(QTreeWidgetItem *group, const QMenu &menu, const QString &lead)
{
    for (const QAction *action : menu.actions()) {
        const QString name = lead + action->iconText().remove(u'…');
        const QStringList keys = keysOf(*action);
        if (const QMenu *inner = action->menu())
            addCommands(group, *inner, name + u": "_s);
        else if (!keys.isEmpty())
            group->addChild(new QTreeWidgetItem({name, keys.join(Tr::tr(" or "))}));
    }
}

} // namespace

void showShortcuts(QMainWindow &window)
{
    auto *dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keyboard shortcuts"));
    auto *list = named(new QTreeWidget, u"shortcuts"_s, dialog->windowTitle());
    list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys")});
    list->setRootIsDecorated(false);
    list->setItemsExpandable(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QFont bold = dialog->font();
    bold.setBold(true);
    for (const QAction *title : window.menuBar()->actions()) {
        auto *group = new QTreeWidgetItem(list, {title->iconText()});
        group->setFont(0, bold);
        addCommands(group, *title->menu(), {});
    }
    list->expandAll();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QLabel *note = makePlainLabel(
        Tr::tr("Each kind of board adds its own while it is open. Escape leads from a panel back to the board."));
    columnIn(dialog, {list, note, buttons}, list);
    dialog->resize(QSize(620, 640).boundedTo(dialog->screen()->availableSize() * 0.85));
    dialog->open();
}

} // namespace stonecell
