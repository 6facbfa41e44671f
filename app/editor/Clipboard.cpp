#include "app/editor/Clipboard.h"

#include "app/editor/Jobs.h"
#include "app/editor/PastedPicture.h"
#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "app/paint/GuiPainter.h"
#include "core/base/Lists.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace stonecell {
namespace {

struct Copied
{
    QByteArrayList files;
    std::optional<PastedPicture> picture;
    Warnings warnings;
};

/// The same board and choices as PNG, if its kind has that.
std::optional<Exportable> asPng(Exportable board)
{
    board.format = findFormat(board.content->kind(), u"png"_s);
    board.options.hasProse = board.options.hasControls = false;
    return board.format ? std::optional(withDefaults(board).value()) : std::nullopt;
}

/// A picture that only goes along with another format is left out if it cannot be made.
Result<Copied> prepareCopy(const Exportable &board, const std::optional<Exportable> &png, const Job &job)
{
    Copied copied;
    if (board.format->medium == Format::Medium::Png) {
        return PastedPicture::of(board, copied.warnings, job).map([&copied](const PastedPicture &picture) {
            return Copied{{}, picture, copied.warnings};
        });
    }
    const Result<QByteArrayList> files = exportBoards({board}, {&guiPainter()}, copied.warnings, job);
    if (!files)
        return failure(files);
    if (board.format->isPicture() && files->size() > 1)
        return PastedPicture::tooMany(files->size());
    copied.files = *files;
    Warnings ofPicture;
    if (const Result<PastedPicture> picture = png ? PastedPicture::of(*png, ofPicture, job) : failure(QString()))
        copied.picture = *picture;
    return copied;
}

} // namespace

std::optional<Warnings> copyExport(QWidget *parent, const Result<Exportable> &chosen, const QString &documentName,
                                   bool addsPicture)
{
    const auto refuse = [&](const Diagnostic &error) {
        showError(parent, Tr::tr("Nothing was copied."), error.asError(documentName));
        return std::nullopt;
    };
    if (!chosen)
        return refuse(chosen.error());
    const Format &format = *chosen->format;
    const std::optional<Exportable> png =
        addsPicture || format.medium == Format::Medium::Svg ? asPng(*chosen) : std::nullopt;
    const std::optional<Result<Copied>> copied = resultOf(
        parent, Tr::tr("Copying…"), [board = *chosen, png](const Job &job) { return prepareCopy(board, png, job); });
    if (!copied)
        return std::nullopt;
    if (!*copied)
        return refuse(copied->error());

    const auto &[files, picture, warnings] = **copied;
    auto *data = new QMimeData;
    if (!format.isPainted())
        data->setText(QString::fromUtf8(files.join()));
    if (!format.mimeType.isEmpty() && !files.isEmpty())
        data->setData(format.mimeType, files.first());
    if (picture)
        picture->addTo(*data);
    QGuiApplication::clipboard()->setMimeData(data);
    return warnings;
}

void copyAs(Editor &editor, const QString &formatName, bool addsPicture)
{
    Document &document = editor.document();
    document.settle();
    Result<Exportable> board = withDefaults(exportable(document.content(), formatName, {}));
    if (board)
        board->options.isFragment = true;
    const std::optional<Warnings> warnings = copyExport(&editor, board, document.origin().name, addsPicture);
    if (!warnings)
        return;
    if (const QStringList lines = mapped(warnings->list().mid(0, 12), &Diagnostic::asSentence); !lines.isEmpty())
        showError(&editor, Tr::tr("It was copied, with these changes."), lines.join(u'\n'));
    else if (addsPicture && QGuiApplication::clipboard()->mimeData()->hasImage())
        emit editor.message(Tr::tr("Copied: %1, and its picture").arg(board->format->title));
    else
        emit editor.message(Tr::tr("Copied: %1").arg(board->format->title));
}

QStringList localFiles(const QMimeData &data)
{
    QStringList paths = mapped(data.urls(), &QUrl::toLocalFile);
    paths.removeAll(QString());
    return paths;
}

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
        copyAs(editor, editor.document().content()->nativeFormat().name, true);
}

} // namespace stonecell
