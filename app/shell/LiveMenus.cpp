#include "app/shell/LiveMenus.h"

#include "app/editor/ThemeLibrary.h"
#include "app/editor/Widgets.h"
#include "app/publish/Export.h"
#include "app/shell/ClipboardCommands.h"
#include "app/shell/RecentFiles.h"
#include "app/shell/Workspace.h"

#include <QMenu>

namespace stonecell {

void fillRecentFiles(QMenu &menu, Workspace &workspace)
{
    const QStringList paths = recentFiles();
    for (const QString &path : paths)
        menu.addAction(withoutMnemonics(path), &workspace, [&workspace, path] { workspace.open(path); });
    menu.addSeparator();
    menu.addAction(Tr::tr("&Clear this list"), &workspace, clearRecentFiles)->setEnabled(!paths.isEmpty());
}

void fillEncodings(QMenu &menu, Workspace &workspace)
{
    const QList<std::pair<QString, QString>> scripts{{u"UTF-8"_s, Tr::tr("Unicode")},
                                                     {u"UTF-16LE"_s, Tr::tr("Unicode")},
                                                     {u"UTF-16BE"_s, Tr::tr("Unicode")},
                                                     {u"GB18030"_s, Tr::tr("Simplified Chinese")},
                                                     {u"Big5"_s, Tr::tr("Traditional Chinese")},
                                                     {u"Shift_JIS"_s, Tr::tr("Japanese")},
                                                     {u"EUC-JP"_s, Tr::tr("Japanese")},
                                                     {u"windows-949"_s, Tr::tr("Korean")},
                                                     {u"windows-1252"_s, Tr::tr("Western European")},
                                                     {u"windows-1250"_s, Tr::tr("Central European")},
                                                     {u"ISO-8859-2"_s, Tr::tr("Central European")},
                                                     {u"windows-1251"_s, Tr::tr("Cyrillic")},
                                                     {u"KOI8-R"_s, Tr::tr("Cyrillic")},
                                                     {u"windows-1253"_s, Tr::tr("Greek")}};
    const Origin &origin = workspace.currentEditor()->document().origin();
    for (const auto &[name, script] : scripts) {
        QAction *action = menu.addAction(u"%1 (%2)"_s.arg(script, name), &workspace,
                                         [&workspace, encoding = name] { workspace.reopen(encoding); });
        action->setData(name);
        action->setCheckable(true);
        action->setChecked(name == origin.encoding);
        action->setEnabled(!origin.path.isEmpty()); // Pasted text was never bytes.
    }
}

void fillCopyAs(QMenu &menu, Workspace &workspace)
{
    Editor *editor = workspace.currentEditor();
    for (const Format *format : writableFormats(editor->document().kind()))
        menu.addAction(withoutMnemonics(format->title), editor,
                       [editor, name = format->name] { copyAs(*editor, name); })
            ->setData(format->name);
}

void fillThemes(QMenu &menu, Workspace &workspace)
{
    Document &document = workspace.currentEditor()->document();
    for (const QString &name : themeNames()) {
        QAction *action = menu.addAction(withoutMnemonics(name), &document, [&workspace, &document, name] {
            if (const std::optional<Diagnostic> mistake = ThemeLibrary::instance().mistakeIn(name))
                showError(&workspace, Tr::tr("The theme has a mistake."), mistake->asError(name));
            else
                document.setThemeName(name == defaultThemeName() ? QString() : name);
        });
        action->setCheckable(true);
        action->setChecked(name == document.theme().name);
    }
}

} // namespace stonecell
