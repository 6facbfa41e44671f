#include "app/shell/ClipboardCommands.h"

#include "app/editor/Clipboard.h"
#include "app/editor/Widgets.h"
#include "app/shell/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>

namespace stonecell {

void cut(Editor &editor)
{
    if (!editor.hasSelection())
        emit editor.message(Tr::tr("Nothing is selected"));
    else if (editor.copySelection())
        editor.clearSelection();
}

void copy(Editor &editor)
{
    if (editor.hasSelection())
        editor.copySelection();
    else
        copyAs(editor, editor.document().content()->nativeFormat().name);
}

void copyAs(Editor &editor, const QString &formatName)
{
    Document &document = editor.document();
    document.settle();
    Exportable board = exportable(document.content(), formatName, {}).value();
    board.options.isFragment = true;
    const std::optional<Result<Warnings>> copied = copyExport(&editor, board);
    if (!copied)
        return;
    if (!*copied) {
        showError(&editor, Tr::tr("Nothing was copied."), copied->error().asError(document.origin().name));
    } else if (const Warnings &warnings = **copied; !warnings.isEmpty()) {
        QStringList lines;
        std::ranges::transform(warnings.list().mid(0, 12), std::back_inserter(lines), &Diagnostic::asSentence);
        showError(&editor, Tr::tr("It was copied, with these changes."), lines.join(u'\n'));
    } else {
        emit editor.message(Tr::tr("Copied: %1").arg(board.format->title));
    }
}

void paste(Workspace &workspace, Editor *editor)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !Workspace::canOpen(*data))
        emit workspace.message(Tr::tr("The clipboard holds no text and no file"));
    else if (!editor || !editor->paste(*data))
        workspace.open(*QGuiApplication::clipboard()->mimeData()); // The editor may have waited, and `data` be gone.
}

} // namespace stonecell
