#include "app/shell/Recovery.h"

#include "app/editor/Jobs.h"
#include "app/editor/Widgets.h"
#include "app/publish/PostContent.h"
#include "app/shell/Workspace.h"
#include "core/base/Lists.h"
#include "core/catalog/Catalog.h"
#include "core/io/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <list>

namespace stonecell {
namespace {

constexpr int usualDelay = 1500; // in milliseconds
constexpr int fileVersion = 1;

QString digestOf(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// A recovery file is one line of JSON that says where a document came from, and then the document as Save would write
/// it.
Result<QByteArray> recoveryBytes(const Content &content, const Origin &origin)
{
    const Format &format = content.nativeFormat();
    const QJsonObject header{{u"stonecellRecovery"_s, fileVersion},
                             {u"name"_s, origin.name},
                             {u"format"_s, format.name},
                             {u"path"_s, origin.path},
                             {u"fileFormat"_s, origin.format},
                             {u"fileEncoding"_s, origin.encoding},
                             {u"fileSha256"_s, digestOf(origin.bytes)}};
    Warnings none;
    return format.write(content, {}, none, {}).map([&header](const QByteArray &bytes) -> QByteArray {
        return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + bytes;
    });
}

struct Recovered
{
    ContentPtr content;
    Origin origin; ///< Its bytes are the file's only if nothing has changed that since.
};

Result<Recovered> readRecovery(const QByteArray &bytes, const Job &job)
{
    const qsizetype headerLength = bytes.indexOf('\n') + 1;
    const QJsonObject header = QJsonDocument::fromJson(bytes.first(headerLength)).object();
    if (header[u"stonecellRecovery"] != fileVersion)
        return failure(Tr::tr("this is not a recovery file that this release can read"));

    Origin origin{header[u"name"].toString(), header[u"path"].toString(), header[u"fileFormat"].toString(), u"UTF-8"_s};
    Warnings saidBefore;
    const bool isPost = header[u"format"].toString() == postKind().formats.first().name;
    if (QFileInfo(origin.path).isFile()) {
        if (const QByteArray file = readFile(origin.path).value_or(QByteArray());
            digestOf(file) == header[u"fileSha256"].toString()) {
            origin.bytes = file;
            if (isPost)
                origin.encoding = header[u"fileEncoding"].toString(origin.encoding);
            else
                origin.isWhole =
                    readContent(file, besideFile({}, origin.path), saidBefore, job).value_or(Reading()).isWhole;
        }
    }
    const QByteArray copy = bytes.sliced(headerLength);
    const GivenOptions given{{u"from"_s, header[u"format"].toString()}, {u"encoding"_s, u"UTF-8"_s}};
    return (isPost ? readPost(copy, given, saidBefore) : readContent(copy, given, saidBefore, job))
        .map([&origin](const Reading &reading) { return Recovered{reading.content, origin}; });
}

/// The name of the document in a recovery file, without reading all of it.
QString recoveryName(const QString &path)
{
    constexpr qint64 longestHeader = 1 << 16;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.readLine(longestHeader) : QByteArray();
    return QJsonDocument::fromJson(header)[u"name"].toString(QFileInfo(path).fileName());
}

QDir recoveryRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/stonecell/recovery"_s;
}

QString lockIn(const QString &folder)
{
    return folder + u"/lock"_s;
}

/// Holds the lock of a folder that another run left, and clears the folder away once it has no copies.
class Abandoned
{
public:
    explicit Abandoned(const QString &folder) : m_folder(folder), m_lock(lockIn(folder))
    {
        m_lock.setStaleLockTime(0); // Its age says nothing: only the death of its process frees it.
        m_lock.tryLock();
    }

    ~Abandoned()
    {
        if (m_lock.isLocked() && copies().isEmpty()) {
            m_lock.unlock();
            QDir(m_folder).removeRecursively();
        }
    }

    Q_DISABLE_COPY_MOVE(Abandoned)

    QStringList copies() const
    {
        if (!m_lock.isLocked())
            return {};
        return mapped(QDir(m_folder).entryInfoList({u"*.recovery"_s}, QDir::Files, QDir::Name), &QFileInfo::filePath);
    }

private:
    QString m_folder;
    QLockFile m_lock;
};

} // namespace

Recovery::Recovery(Workspace &workspace, QObject *parent)
    : QObject(parent),
      m_workspace(workspace),
      m_folder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(lockIn(m_folder)),
      m_timer(usualDelay, [this] { writeStale(); })
{
    m_writer.setMaxThreadCount(1);
    connect(&workspace, &Workspace::documentAdded, this, &Recovery::track);
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
    m_lock.unlock();
    QDir().rmdir(m_folder); // It stays if it still has copies.
}

void Recovery::track(Document *document)
{
    m_copies.insert(document, {u"%1/%2.recovery"_s.arg(m_folder).arg(++m_lastNumber, 4, 10, QChar(u'0'))});
    connect(document, &Document::changed, this, [this, document] { noteChange(document); });
    connect(document, &Document::stateChanged, this, [this, document] { noteChange(document); });
    connect(document, &QObject::destroyed, this, [this, document] { forget(m_copies.take(document)); });
}

void Recovery::noteChange(Document *document)
{
    // An edit is announced before the undo stack counts it, so only the timer can tell what is modified.
    m_copies[document].isStale = true;
    if (!m_isWriting)
        m_timer.startIfIdle();
}

void Recovery::forget(const Copy &copy)
{
    m_writer.start([path = copy.path] { QFile::remove(path); });
}

bool Recovery::claimFolder()
{
    return m_lock.isLocked() || (QDir().mkpath(m_folder) && m_lock.tryLock());
}

void Recovery::writeStale()
{
    QList<std::tuple<QString, ContentPtr, Origin>> snapshots;
    for (auto &&[document, copy] : m_copies.asKeyValueRange()) {
        if (!std::exchange(copy.isStale, false))
            continue;
        if (!document->hasUnsavedWork())
            forget(copy);
        else
            snapshots.append({copy.path, document->contentToSave(), document->origin()});
    }
    if (snapshots.isEmpty())
        return;
    claimFolder(); // If that fails so does the write, which says why.
    m_isWriting = true;
    m_writingTime.start();
    m_writer.start([this, snapshots] {
        QString problem;
        for (const auto &[path, content, origin] : snapshots) {
            const Result<QByteArray> bytes = recoveryBytes(*content, origin);
            if (const Result<void> written = bytes ? writeFile(path, *bytes) : failure(bytes); !written)
                problem = written.error().asError(path);
        }
        QMetaObject::invokeMethod(this, [this, problem] { finishWriting(problem); });
    });
}

void Recovery::finishWriting(const QString &problem)
{
    m_isWriting = false;
    if (!problem.isEmpty()) {
        for (Copy &copy : m_copies)
            copy.isStale = true;
        if (!m_hasWarned)
            showError(&m_workspace, Tr::tr("Unsaved work is not protected against a crash, so save it soon."), problem);
    }
    m_hasWarned = !problem.isEmpty();
    // A huge document is copied less often, so that it never takes more than a tenth of the time.
    m_timer.start(std::max(usualDelay, 10 * int(m_writingTime.elapsed())));
}

void Recovery::offerAbandoned()
{
    std::list<Abandoned> folders;
    QStringList paths;
    for (const QFileInfo &folder :
         recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        // One with neither lock nor copies may belong to a run that is about to lock it.
        if (folder.filePath() != m_folder && !QDir(folder.filePath()).isEmpty())
            paths += folders.emplace_back(folder.filePath()).copies();
    }
    if (paths.isEmpty())
        return;

    constexpr qsizetype mostListed = 12;
    QStringList names;
    for (const QString &path : paths.mid(0, mostListed))
        names.append(u"%1  (%2)"_s.arg(recoveryName(path),
                                       QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat)));
    if (paths.size() > mostListed)
        names.append(Tr::tr("and %1 more").arg(paths.size() - mostListed));
    const int choice =
        askChoice(&m_workspace, Tr::tr("Recover unsaved work"),
                  Tr::tr("Stonecell ended before these were saved:\n\n%1\n\nCancel keeps them until the next start.")
                      .arg(names.join(u'\n')),
                  {Tr::tr("&Recover"), Tr::tr("&Discard")});
    for (const QString &path : std::as_const(paths)) {
        if (choice == 0)
            recover(path);
        else if (choice == 1)
            QFile::remove(path);
    }
}

void Recovery::recover(const QString &path)
{
    const auto recovered =
        resultOf(&m_workspace, Tr::tr("Recovering %1…").arg(quoted(recoveryName(path))), [path](const Job &job) {
            return readFile(path).and_then([&job](const QByteArray &bytes) { return readRecovery(bytes, job); });
        });
    if (!recovered)
        return;
    if (!*recovered) {
        showError(&m_workspace, Tr::tr("A document was not recovered. Its file is kept."),
                  recovered->error().asError(path));
        return;
    }
    // The file moves into this run's folder, so the document is never without one.
    const Copy &copy = m_copies[&m_workspace.openUnsaved((*recovered)->content, (*recovered)->origin).document()];
    if (claimFolder())
        QFile::rename(path, copy.path);
}

} // namespace stonecell
