#include "app/shell/Workspace.h"

#include "app/editor/Actions.h"
#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "app/shell/RecentFiles.h"
#include "core/catalog/Catalog.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

namespace stonecell {
namespace {

QString openFilter()
{
    QStringList all;
    QStringList filters;
    for (const BoardKind *kind : boardKinds()) {
        QStringList extensions;
        for (const Format &format : kind->formats) {
            if (format.read)
                extensions += format.extensions;
        }
        extensions.removeDuplicates();
        all += extensions;
        filters.append(u"%1 (*.%2)"_s.arg(kind->title, extensions.join(u" *.")));
    }
    all.append(u"gz"_s);
    filters.prepend(Workspace::tr("All boards (*.%1)").arg(all.join(u" *.")));
    filters.append(Workspace::tr("All files (*)"));
    return filters.join(u";;");
}

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

QString titleOfSample(const QString &name)
{
    for (const BoardKind *kind : boardKinds()) {
        if (const auto sample = std::ranges::find(kind->samples, name, &Sample::name); sample != kind->samples.end())
            return sample->title;
    }
    return name;
}

} // namespace

Workspace::Workspace(QList<EditorKind> kinds) : m_kinds(std::move(kinds))
{
    setDocumentMode(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (Editor *current = currentEditor())
            current->setFocus();
        emit stateChanged();
    });
}

void Workspace::createDocument(const EditorKind &kind)
{
    add(kind.create(nullptr), {.name = unusedName(tr("Untitled"))});
}

void Workspace::askToOpen()
{
    for (const QString &path : QFileDialog::getOpenFileNames(this, tr("Open"), lastFolder(), openFilter())) {
        setLastFolder(path);
        open(path);
    }
}

void Workspace::open(const QString &source)
{
    const QString sample = sampleName(source);
    const QFileInfo file(source);
    const bool isBuiltIn = !sample.isEmpty() || source.startsWith(u":/");
    for (int index = 0; index < count() && !isBuiltIn && file.exists(); ++index) {
        if (QFileInfo(editor(index)->document().origin().path) == file) {
            setCurrentIndex(index);
            return;
        }
    }

    Origin origin = isBuiltIn ? Origin{unusedName(sample.isEmpty() ? file.completeBaseName() : titleOfSample(sample))}
                              : Origin{file.fileName(), file.absoluteFilePath()};
    const Result<QByteArray> bytes = readSource(source);
    if (!bytes) {
        showError(this, tr("%1 was not opened.").arg(quoted(origin.name)), bytes.error().asError(source));
        return;
    }
    origin.bytes = *bytes;
    if (openBytes(origin, source) && !isBuiltIn)
        addRecentFile(origin.path);
}

bool Workspace::canOpen(const QMimeData &data)
{
    return data.hasText() || !localFiles(data).isEmpty();
}

void Workspace::open(const QMimeData &data)
{
    const QStringList paths = localFiles(data);
    for (const QString &path : paths)
        open(path);
    if (!paths.isEmpty())
        return;
    if (Editor *pasted =
            openBytes({.name = unusedName(tr("Pasted")), .bytes = data.text().toUtf8()}, tr("pasted text")))
        pasted->document().undoStack().resetClean(); // It exists nowhere else.
}

void Workspace::reopen(const QString &encoding)
{
    const int index = currentIndex();
    if (!confirmClose(index))
        return;
    Origin origin = editor(index)->document().origin();
    origin.encoding = encoding;
    origin.warnings = {};
    if (!openBytes(origin, origin.path))
        return;
    tabBar()->moveTab(currentIndex(), index + 1);
    discard(index);
}

Editor *Workspace::openBytes(Origin origin, const QString &sourceName)
{
    const Result<Reading> reading = readContent(origin.bytes, {.encoding = origin.encoding}, origin.warnings);
    if (!reading) {
        showError(this, tr("%1 was not opened.").arg(quoted(origin.name)), reading.error().asError(sourceName));
        return nullptr;
    }
    origin.format = reading->format;
    origin.encoding = reading->encoding;
    Editor *opened =
        std::ranges::find(m_kinds, &reading->content->kind(), &EditorKind::board)->create(reading->content);
    add(opened, origin);
    return opened;
}

void Workspace::add(Editor *editor, const Origin &origin)
{
    Document &document = editor->document();
    document.setOrigin(origin);
    const int index =
        addTab(editor, icon(std::ranges::find(m_kinds, &document.kind(), &EditorKind::board)->newIcon), {});

    QToolButton *close = makeToolButton(makeAction(editor, {u"closeTab"_s, tr("Close"), u"close"_s}));
    close->setIconSize({14, 14});
    close->setFixedSize(20, 20);
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    connect(
        close, &QToolButton::clicked, editor, [this, editor] { closeDocument(indexOf(editor)); }, Qt::QueuedConnection);

    connect(&document, &Document::stateChanged, this, [this, editor] { refreshTab(editor); });
    connect(editor, &Editor::message, this, &Workspace::message);
    connect(editor, &Editor::openRequested, this, qOverload<const QString &>(&Workspace::open));
    setCurrentIndex(index);
    refreshTab(editor);
    editor->setFocus();
}

void Workspace::refreshTab(Editor *editor)
{
    const Document &document = editor->document();
    setTabText(indexOf(editor),
               withoutMnemonics(document.origin().name) + (document.isModified() ? u" •"_s : QString()));
    setTabToolTip(indexOf(editor), document.origin().path.isEmpty()
                                       ? QString()
                                       : u"<nobr>%1</nobr>"_s.arg(document.origin().path.toHtmlEscaped()));
    emit stateChanged();
}

bool Workspace::save(Editor &editor)
{
    Document &document = editor.document();
    document.settle();
    const Origin origin = document.origin();
    // Any other format holds less than the document, so a file in one is only ever replaced by choice.
    if (origin.path.isEmpty() || origin.format != document.saveFormat().name)
        return saveAs(editor);
    if (origin.warnings.isEmpty())
        return write(editor, origin.path);

    QMessageBox box(QMessageBox::Warning, tr("Save"),
                    tr("%1 was opened with warnings, so saving over it may lose what Stonecell could not read.")
                        .arg(quoted(origin.name)),
                    QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    QPushButton *copy = box.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
    const QPushButton *overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(copy);
    box.exec();
    if (box.clickedButton() == overwrite)
        return write(editor, origin.path);
    return box.clickedButton() == copy && saveAs(editor);
}

bool Workspace::saveAs(Editor &editor)
{
    Document &document = editor.document();
    document.settle();
    const Format &format = document.saveFormat();
    QString suggestion = document.baseName() + u'.' + format.extensions.first();
    if (!document.origin().path.isEmpty())
        suggestion = QFileInfo(document.origin().path).dir().filePath(suggestion);
    const QString path = askSavePath(this, tr("Save as"), suggestion, format.title, format.extensions);
    return !path.isEmpty() && write(editor, path);
}

bool Workspace::write(Editor &editor, const QString &path)
{
    Document &document = editor.document();
    if (const Result<void> saved = document.save(path); !saved) {
        showError(this, tr("%1 was not saved.").arg(quoted(document.origin().name)), saved.error().asError(path));
        return false;
    }
    addRecentFile(document.origin().path);
    emit message(tr("Saved %1").arg(document.origin().path));
    return true;
}

bool Workspace::confirmClose(int index)
{
    Editor &closing = *editor(index);
    closing.document().settle();
    if (!closing.document().isModified())
        return true;
    setCurrentIndex(index);
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"),
                    tr("Save the changes to %1 before closing it?").arg(quoted(closing.document().origin().name)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(closing));
}

bool Workspace::closeDocument(int index)
{
    if (!confirmClose(index))
        return false;
    discard(index);
    return true;
}

void Workspace::discard(int index)
{
    const std::unique_ptr<Editor> closing(editor(index));
    closing->document().disconnect(this);
    removeTab(index);
}

/// Asks about every document before it closes any, so that Cancel leaves them all open.
bool Workspace::closeAll()
{
    for (int index = 0; index < count(); ++index) {
        if (!confirmClose(index))
            return false;
    }
    while (count() > 0)
        discard(0);
    return true;
}

QString Workspace::unusedName(const QString &stem) const
{
    QStringList names;
    for (int index = 0; index < count(); ++index)
        names.append(editor(index)->document().origin().name);
    QString name = stem;
    for (int number = 2; names.contains(name); ++number)
        name = u"%1 %2"_s.arg(stem).arg(number);
    return name;
}

} // namespace stonecell
