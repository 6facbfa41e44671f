#include "app/shell/Workspace.h"

#include "app/editor/Actions.h"
#include "app/editor/Clipboard.h"
#include "app/editor/Icons.h"
#include "app/editor/Jobs.h"
#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "app/publish/PostContent.h"
#include "app/shell/Saving.h"
#include "app/shell/Tabs.h"
#include "core/catalog/Catalog.h"
#include "core/post/Post.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>

namespace stonecell {
namespace {

QString openFilter()
{
    QStringList all;
    QStringList filters;
    for (const BoardKind *kind : boardKinds() + QList{&postKind()}) {
        QStringList extensions = kind->formats.first().extensions + readableExtensions(*kind);
        extensions.removeDuplicates();
        all += extensions;
        filters.append(u"%1 (*.%2)"_s.arg(kind->title, extensions.join(u" *.")));
    }
    all.append(u"gz"_s);
    filters.prepend(Workspace::tr("Boards and posts (*.%1)").arg(all.join(u" *.")));
    filters.append(Workspace::tr("All files (*)"));
    return filters.join(u";;");
}

} // namespace

Workspace::Workspace(QList<EditorKind> kinds) : m_kinds(std::move(kinds))
{
    setTabBar(makeReadableTabBar());
    setCornerWidget(makeTabList(*this));
    setDocumentMode(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (Editor *current = currentEditor()) {
            current->setFocus();
            if (&current->document().kind() == &postKind())
                m_lastPost = current;
        }
        emit stateChanged();
    });
}

Editor *Workspace::lastPost() const
{
    Editor *post = m_lastPost;
    for (int index = count() - 1; index >= 0 && !post; --index)
        post = &editor(index)->document().kind() == &postKind() ? editor(index) : nullptr;
    return post;
}

void Workspace::createDocument(const EditorKind &kind)
{
    add(kind, nullptr, {.name = unusedName(tr("Untitled"))});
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

    QString title = sample.isEmpty() ? file.completeBaseName() : sample;
    if (const Sample *known = findSample(sample))
        title = known->title;
    const Origin origin = isBuiltIn ? Origin{unusedName(title)} : Origin{file.fileName(), file.absoluteFilePath()};
    if (load(origin, source) && !isBuiltIn)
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
    if (paths.isEmpty())
        openText(tr("Pasted"), data.text().toUtf8());
}

void Workspace::paste(Editor *target)
{
    const QMimeData *offered = QGuiApplication::clipboard()->mimeData();
    if (!offered || !canOpen(*offered))
        emit message(tr("The clipboard holds no text and no file"));
    else if (!target || !target->paste(*offered))
        open(*QGuiApplication::clipboard()->mimeData()); // The editor may have waited, and `offered` be gone.
}

void Workspace::openText(const QString &name, const QByteArray &bytes)
{
    if (Editor *opened = load({.name = unusedName(name), .bytes = bytes}, {}))
        opened->document().undoStack().resetClean();
}

Editor &Workspace::openUnsaved(const ContentPtr &content, Origin origin)
{
    origin.name = unusedName(origin.name);
    Editor &opened = add(kindOf(content->kind()), content, origin);
    opened.document().undoStack().resetClean();
    return opened;
}

void Workspace::reopen(const QString &encoding)
{
    const int index = currentIndex();
    if (!confirmClose(index))
        return;
    const Origin &old = editor(index)->document().origin();
    if (!load({.name = old.name, .path = old.path, .encoding = encoding}, old.path))
        return;
    tabBar()->moveTab(currentIndex(), index + 1);
    discard(index);
}

Editor *Workspace::load(const Origin &origin, const QString &source)
{
    const auto loaded = resultOf(this, tr("Opening %1…").arg(quoted(origin.name)), [origin, source](const Job &job) {
        Warnings warnings;
        const Result<QByteArray> bytes = source.isEmpty() ? origin.bytes : readSource(source);
        return bytes
            .and_then([&](const QByteArray &all) {
                const GivenOptions given = besideFile({{u"encoding"_s, origin.encoding}}, origin.path);
                return isPostName(source) ? readPost(all, given, warnings) : readContent(all, given, warnings, job);
            })
            .map([&](const Reading &reading) {
                // A post is written back in its own bytes, even if their encoding is only a guess.
                const bool isWhole = reading.isWhole || isPostName(source);
                return std::pair{reading.all, Origin{origin.name, origin.path, reading.format, reading.encoding, *bytes,
                                                     warnings, isWhole}};
            });
    });
    if (!loaded)
        return nullptr;
    if (!*loaded) {
        showError(this, tr("%1 was not opened.").arg(quoted(origin.name)),
                  source.isEmpty() ? loaded->error().asSentence() : loaded->error().asError(source));
        return nullptr;
    }
    // An editor holds a whole collection of Go, but one board of the other kinds.
    constexpr qsizetype mostTabs = 20;
    auto [contents, read] = **loaded;
    if (contents.size() > mostTabs) {
        read.warnings.add(tr("only the first %1 of its %2 diagrams are opened; the command line reads them all")
                              .arg(mostTabs)
                              .arg(contents.size()));
    }
    Editor &first = add(kindOf(contents.first()->kind()), contents.first(), read);
    for (const ContentPtr &content : contents.mid(1, mostTabs - 1))
        add(kindOf(content->kind()), content, {.name = unusedName(origin.name), .encoding = read.encoding});
    setCurrentWidget(&first);
    return &first;
}

const EditorKind &Workspace::kindOf(const BoardKind &board) const
{
    return *std::ranges::find(m_kinds, &board, &EditorKind::board);
}

void Workspace::addGuest(Editor &host, const Guest &guest)
{
    Editor &opened = add(kindOf(*guest.kind), guest.content, guest.origin);
    opened.document().setHost(&host.document());
    tabBar()->moveTab(indexOf(&opened), indexOf(&host) + 1);
    guest.onOpened(opened);
}

Editor &Workspace::add(const EditorKind &kind, const ContentPtr &content, const Origin &origin)
{
    Editor *editor = kind.create(content);
    Document &document = editor->document();
    document.setOrigin(origin);
    const int index = addTab(editor, icon(kind.newIcon), {});

    QToolButton *close = makeToolButton(makeAction(editor, {u"closeTab"_s, tr("Close"), u"close"_s}));
    close->setIconSize({14, 14});
    close->setFixedSize(20, 20);
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, editor, &Editor::closeRequested);
    connect(
        editor, &Editor::closeRequested, editor, [this, editor] { closeDocument(indexOf(editor)); },
        Qt::QueuedConnection);
    connect(editor, &Editor::frontRequested, this, [this, editor] { setCurrentWidget(editor); });
    connect(editor, &Editor::guestRequested, this, [this, editor](const Guest &guest) { addGuest(*editor, guest); });

    connect(&document, &Document::stateChanged, this, [this, editor] { refreshTab(editor); });
    connect(editor, &Editor::message, this, &Workspace::message);
    connect(editor, &Editor::revealRequested, this,
            [this](const GivenOptions &options) { currentEditor()->reveal(options); });
    connect(editor, &Editor::openRequested, this, qOverload<const QString &>(&Workspace::open));
    setCurrentIndex(index);
    refreshTab(editor);
    editor->setFocus();
    emit documentAdded(&document);
    return *editor;
}

void Workspace::refreshTab(Editor *editor)
{
    const Document &document = editor->document();
    setTabText(indexOf(editor),
               withoutMnemonics(document.origin().name) + (document.hasUnsavedWork() ? u" •"_s : QString()));
    setTabToolTip(indexOf(editor), document.origin().path.isEmpty()
                                       ? QString()
                                       : u"<nobr>%1</nobr>"_s.arg(document.origin().path.toHtmlEscaped()));
    emit stateChanged();
}

bool Workspace::confirmClose(int index)
{
    Editor &closing = *editor(index);
    closing.document().settle();
    if (!closing.document().hasUnsavedWork())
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
    const Document &document = closing->document();
    document.disconnect(this);
    if (document.host() && index == currentIndex())
        setCurrentWidget(static_cast<Editor *>(document.host()->parent()));
    for (int other = count() - 1; other >= 0; --other) {
        if (editor(other)->document().host() == &document)
            discard(other);
    }
    removeTab(indexOf(closing.get()));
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

#include "moc_Workspace.cpp"
