#include "app/life/LibraryPanel.h"

#include "app/editor/Widgets.h"
#include "app/life/CellPainter.h"
#include "app/life/LifeDocument.h"
#include "core/catalog/Catalog.h"
#include "core/life/publish/LifeContent.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSettings>

namespace stonecell::life {

struct LibraryEntry
{
    QString source; ///< for readSource()
    QString name;
    QString credit;
    QString notes;
    QImage thumbnail;
};

namespace {

constexpr QStringView foldersKey = u"life/libraryFolders";
constexpr int thumbnailSide = 48;
enum Role { SourceRole = Qt::UserRole, WordsRole };

/// The user's own folders of patterns.
QStringList libraryFolders()
{
    return QSettings().value(foldersKey).toStringList();
}

QStringList filesIn(const QString &folder, const Job &job)
{
    constexpr qsizetype most = 10'000;
    QStringList names;
    for (const QString &extension : readableExtensions(lifeKind()))
        names += {u"*."_s + extension, u"*.%1.gz"_s.arg(extension)};
    QStringList paths;
    for (QDirIterator files(folder, names, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && paths.size() < most && !job.isCancelled();)
        paths.append(files.next());
    paths.sort(Qt::CaseInsensitive);
    return paths;
}

Result<Pattern> readLibraryPattern(const QString &source, const Job &job)
{
    Warnings warnings;
    return readSource(source).and_then(
        [&](const QByteArray &bytes) { return readPattern(bytes, warnings, job, source); });
}

/// Hands to `add` the built-in patterns, and then those in the folders and below. Other files are passed over.
void listLibrary(const QStringList &folders, int thumbnailPixels, const std::function<void(const LibraryEntry &)> &add,
                 const Job &job)
{
    constexpr qint64 largestPreviewed = 2 << 20;
    QStringList sources = filesIn(u":/library"_s, job);
    for (const Sample &sample : lifeKind().samples)
        sources.append(u"sample:"_s + sample.name);
    for (const QString &folder : folders)
        sources += filesIn(folder, job);

    const Theme theme = loadTheme(defaultThemeName()).value();
    CellPainter painter;
    Viewport viewport;
    viewport.resize({thumbnailPixels, thumbnailPixels});
    for (const QString &source : std::as_const(sources)) {
        if (job.isCancelled())
            return;
        const QFileInfo file(source);
        const Result<Pattern> pattern = file.size() > largestPreviewed ? Pattern() : readLibraryPattern(source, job);
        if (!pattern)
            continue;
        viewport.setHexagonal(pattern->rule.isHexagonal());
        viewport.fit(pattern->cells.bounds().grownBy(1), thumbnailPixels / 5.0);
        add(LibraryEntry{source, pattern->name.isEmpty() ? file.fileName() : pattern->name, pattern->author,
                         (QStringList{pattern->ruleText()} + pattern->comments.mid(0, 8)).join(u'\n'),
                         painter.paint(*pattern, viewport, theme).copy()});
    }
}

} // namespace

LibraryPanel::LibraryPanel()
    : m_search(named(new QLineEdit, u"librarySearch"_s, tr("Search the library"))),
      m_list(named(new QListWidget, u"library"_s, tr("Patterns")))
{
    m_search->setPlaceholderText(tr("Name, kind or finder"));
    m_search->setClearButtonEnabled(true);
    m_list->setIconSize({thumbnailSide, thumbnailSide});
    m_list->setSpacing(1);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QPushButton *stamp = makePushButton(u"stamp"_s, tr("Stamp"), this, [this] { this->stamp(); });
    stamp->setToolTip(tr("Put it down on this field"));
    QPushButton *open = makePushButton(u"openEntry"_s, tr("Open"), this, [this] {
        if (const QString source = currentSource(); !source.isEmpty())
            emit openRequested(source);
    });
    open->setToolTip(tr("Open it in a tab of its own"));
    QPushButton *folders = makePushButton(u"libraryFolders"_s, tr("Folders"), this, {});
    folders->setToolTip(tr("Add your own patterns to the list"));
    auto *menu = new QMenu(this);
    folders->setMenu(menu);

    columnIn(this, {rowOf({labelFor(tr("Search"), m_search), m_search}), m_list, rowOf({stamp, open, folders})},
             m_list);

    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &LibraryPanel::stamp);
    connect(m_list, &QListWidget::itemActivated, this, &LibraryPanel::stamp);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillFolderMenu(*menu); });
}

void LibraryPanel::showEvent(QShowEvent *)
{
    reload();
}

void LibraryPanel::reload()
{
    const QStringList folders = libraryFolders();
    if (std::exchange(m_listedFolders, folders) == folders)
        return;
    m_listing.abandon();
    m_list->clear();
    // The entries come one by one, so that the first are there at once.
    const auto list = [this, folders, pixels = int(thumbnailSide * devicePixelRatio())](const Job &job) {
        const auto post = [&](const LibraryEntry &entry) {
            QMetaObject::invokeMethod(this, [this, entry, job] {
                if (!job.isCancelled())
                    addEntry(entry);
            });
        };
        listLibrary(folders, pixels, post, job);
        return true;
    };
    m_listing.run(list, [](bool) {});
}

void LibraryPanel::addEntry(const LibraryEntry &entry)
{
    const QPixmap thumbnail = QPixmap::fromImage(entry.thumbnail);
    QIcon icon(thumbnail);
    icon.addPixmap(thumbnail, QIcon::Selected);
    auto *item = new QListWidgetItem(icon, QString(entry.name + u'\n' + entry.credit).trimmed(), m_list);
    item->setToolTip(u"<p style=\"white-space:pre-wrap\">%1</p>"_s.arg(entry.notes.toHtmlEscaped()));
    item->setData(SourceRole, entry.source);
    item->setData(WordsRole, QStringList{entry.name, entry.credit, entry.notes}.join(u' '));
    item->setHidden(!matches(*item));
    if (!item->isHidden() && currentSource().isEmpty())
        m_list->setCurrentItem(item);
}

bool LibraryPanel::matches(const QListWidgetItem &item) const
{
    const QString words = item.data(WordsRole).toString();
    return std::ranges::all_of(m_search->text().split(u' '),
                               [&words](const QString &word) { return words.contains(word, Qt::CaseInsensitive); });
}

void LibraryPanel::filter()
{
    QListWidgetItem *best = nullptr;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem *item = m_list->item(row);
        item->setHidden(!matches(*item));
        const bool isNamedSo =
            item->text().section(u'\n', 0, 0).compare(m_search->text().trimmed(), Qt::CaseInsensitive) == 0;
        if (!item->isHidden() && (!best || isNamedSo))
            best = item;
    }
    m_list->setCurrentItem(best);
}

QString LibraryPanel::currentSource() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(SourceRole).toString() : QString();
}

void LibraryPanel::stamp()
{
    const QString source = currentSource();
    if (source.isEmpty())
        return;
    const auto pattern = resultOf(this, tr("Reading the pattern…"),
                                  [source](const Job &job) { return readLibraryPattern(source, job); });
    if (pattern && *pattern)
        emit stampRequested(**pattern);
    else if (pattern)
        showError(this, tr("The pattern was not read."), pattern->error().asError(source));
}

void LibraryPanel::fillFolderMenu(QMenu &menu)
{
    const auto change = [this](const QString &folder, bool isListed) {
        QStringList folders = libraryFolders();
        folders.removeAll(folder);
        QSettings().setValue(foldersKey, isListed ? folders << folder : folders);
        m_listedFolders.reset();
        reload();
    };
    menu.clear();
    menu.addAction(tr("&Add a folder…"), this, [this, change] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a folder"), lastFolder());
            !folder.isEmpty())
            change(folder, true);
    });
    for (const QString &folder : libraryFolders())
        menu.addAction(tr("Leave out %1").arg(withoutMnemonics(folder)), this,
                       [change, folder] { change(folder, false); });
}

} // namespace stonecell::life

#include "moc_LibraryPanel.cpp"
