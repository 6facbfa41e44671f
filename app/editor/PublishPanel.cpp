#include "app/editor/PublishPanel.h"

#include "app/editor/Clipboard.h"
#include "app/editor/Document.h"
#include "app/editor/Jobs.h"
#include "app/editor/Preferences.h"
#include "app/editor/PublishForm.h"
#include "app/editor/Widgets.h"
#include "app/paint/GuiPainter.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QUrl>

namespace stonecell {

PublishPanel::PublishPanel() : m_preview(new PublishPreview)
{
    QPushButton *copyButton = makePushButton(u"publishCopy"_s, tr("Copy"), this, [this] { copy(); });
    QPushButton *saveButton = makePushButton(u"publishSave"_s, tr("Save…"), this, [this] { save(); });
    QPushButton *browserButton =
        makePushButton(u"publishBrowser"_s, tr("Preview in browser"), this, [this] { previewInBrowser(); });
    QWidget *buttons = bareWidget(rowIn(nullptr, {copyButton, saveButton, browserButton}));
    m_layout = columnIn(this, {m_preview, buttons}, m_preview);

    auto *runWatch = new QTimer(this);
    connect(runWatch, &QTimer::timeout, this, [this] {
        if (m_document && isVisible())
            m_document->catchUp();
    });
    runWatch->start(std::chrono::seconds(1));
    connect(m_preview, &PublishPreview::shown, buttons, &QWidget::setEnabled);
    setDocument(nullptr);
}

void PublishPanel::setDocument(Document *document)
{
    if (m_document)
        m_document->disconnect(this);
    m_preview->abandon();
    m_document = document;
    setEnabled(document);
    if (!document)
        return;

    PublishForm *&options = m_optionsByKind[&document->kind()];
    if (!options) {
        options = new PublishForm(document->kind());
        m_layout->insertWidget(0, options);
        connect(options, &PublishForm::changed, this, [this] {
            m_preview->abandon();
            refreshSoon();
            if (m_document)
                m_document->followPublishOptions(form().options());
        });
        connect(options, &PublishForm::languageChosen, this,
                [this](const QString &code) { m_document->setLanguage(code); });
    }
    // Two forms at once, even for a moment, would make the window taller.
    for (PublishForm *other : std::as_const(m_optionsByKind)) {
        if (other != options)
            other->hide();
    }
    options->show();
    document->followPublishOptions(options->options());
    document->follow(this, [shown = options, document] { shown->showLanguage(document->languageCode()); });
    document->follow(this, [this] { refreshSoon(); });
}

void PublishPanel::saveAs(const Format &format)
{
    form().chooseFormat(format);
    save();
}

GivenOptions PublishPanel::shownOptions() const
{
    if (!isVisible())
        return {};
    GivenOptions given = form().options();
    for (const Option &option : outputOptions()) {
        // The language is the post's to choose.
        if (!(option.needs & (Ability::Theme | Ability::DarkTheme | Ability::CellSize | Ability::Coordinates)))
            given.remove(option.name);
    }
    for (const Option &option : m_document->kind().options) {
        if (option.needs && !(option.needs & abilitiesOf(Format::Medium::WebPage)))
            given.remove(option.name);
    }
    if (form().format().medium == Format::Medium::WebPage && !form().format().impliedOption.isEmpty())
        given.insert(form().format().impliedOption, {});
    return given;
}

void PublishPanel::showEvent(QShowEvent *)
{
    refreshSoon();
}

void PublishPanel::hideEvent(QHideEvent *)
{
    m_preview->abandon();
}

void PublishPanel::refreshSoon()
{
    if (isVisible())
        m_refreshTimer.startIfIdle();
}

void PublishPanel::refresh()
{
    if (m_document)
        m_preview->request(chosen());
}

Result<Exportable> PublishPanel::chosen() const
{
    return withDefaults(exportable(m_document->content(), form().format().name, form().options()));
}

Result<Exportable> PublishPanel::settled()
{
    m_document->settle();
    return chosen();
}

void PublishPanel::copy()
{
    const Result<Exportable> board = settled();
    if (copyExport(this, board, m_document->origin().name))
        emit message(tr("Copied: %1").arg(board->format->title));
}

void PublishPanel::save()
{
    const Result<Exportable> board = settled();
    const Format &format = form().format();
    const QString suggestion = m_document->baseName() + u'.' + format.extensions.first();
    const QString path = askSavePath(this, tr("Publish"), suggestion, format.title, format.extensions);
    if (path.isEmpty())
        return;
    if (const Result<QStringList> paths = board ? write(*board, path) : failure(board); !paths)
        showError(this, tr("The export was not saved."), paths.error().asError(m_document->origin().name));
    else if (!paths->isEmpty())
        emit message(tr("Saved %1").arg(paths->join(u", ")));
}

void PublishPanel::previewInBrowser()
{
    Result<Exportable> board = settled();
    if (!board) {
        showError(this, tr("There is no preview."), board.error().asSentence());
        return;
    }
    const Format &format = *board->format;
    board->options.isFragment = false;
    board->options.hasAssets = format.has(Ability::Assets);
    if (!m_browserFolder)
        m_browserFolder.emplace();
    // Each preview has a folder of its own, so that tabs which are already open can still be reloaded.
    const QDir root(m_browserFolder->path());
    const QString folder = QString::number(root.count());
    const QString extension = format.has(Ability::Drawing | Ability::Assets) ? format.extensions.first() : u"txt"_s;
    const Result<QStringList> paths = m_browserFolder->isValid() && root.mkdir(folder)
                                          ? write(*board, root.filePath(folder + u"/preview."_s + extension))
                                          : failure(tr("there is no temporary folder to put it in"));
    if (!paths)
        showError(this, tr("There is no preview."), paths.error().asError(m_document->origin().name));
    else if (!paths->isEmpty() && !QDesktopServices::openUrl(QUrl::fromLocalFile(paths->first())))
        showError(this, tr("No browser could be started."), tr("The preview is in %1").arg(paths->first()));
}

/// Gives no paths if the user cancels, or would rather keep the files that are there.
Result<QStringList> PublishPanel::write(const Exportable &board, const QString &path)
{
    const auto exported =
        resultOf(this, tr("Exporting %1…").arg(quoted(QFileInfo(path).fileName())), [board](const Job &job) {
            Warnings shownInPreview;
            return std::pair{exportBoards({board}, {&guiPainter()}, shownInPreview, job),
                             exportAssets(board, &guiPainter())};
        });
    if (!exported)
        return QStringList();
    const auto &[files, assets] = *exported;
    if (!files)
        return failure(files);
    if (wouldReplace(path, files->size(), m_document->origin().path))
        return failure(tr("it would replace the document's own file; choose another name"));
    if (!assets)
        return failure(assets);

    // The file dialog has only asked about the name that was typed.
    QStringList others = exportPaths(path, files->size());
    for (const QString &name : assets->keys())
        others.append(QFileInfo(path).dir().filePath(name));
    others.removeIf([&path](const QString &other) { return other == path || !QFileInfo::exists(other); });
    if (!others.isEmpty()
        && QMessageBox::question(
               this, tr("Publish"),
               tr("Other files that this writes exist already: %1 in all. Replace them?").arg(others.size()))
               != QMessageBox::Yes)
        return QStringList();
    const auto writeAll = [path, all = *exported](const Job &) { return writeExport(path, *all.first, *all.second); };
    return resultOf(this, tr("Saving %1…").arg(quoted(QFileInfo(path).fileName())), writeAll).value_or(QStringList());
}

} // namespace stonecell

#include "moc_PublishPanel.cpp"
