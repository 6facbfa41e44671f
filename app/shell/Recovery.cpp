#include "app/shell/Recovery.h"

#include "app/editor/Jobs.h"
#include "app/editor/Widgets.h"
#include "app/shell/RecoveryFile.h"
#include "app/shell/Workspace.h"
#include "core/io/Files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <list>

namespace stonecell {
namespace {

constexpr int usualDelay = 1500; // in milliseconds

QDir recoveryRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/stonecell/recovery"_s;
}

QString lockIn(const QString &folder)
{
    return folder + u"/lock"_s;
}

QStringList copiesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.recovery"_s}, QDir::Files, QDir::Name))
        paths.append(file.filePath());
    return paths;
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

    QStringList copies() const { return m_lock.isLocked() ? copiesIn(m_folder) : QStringList(); }

private:
    QString m_folder;
    QLockFile m_lock;
};

} // namespace

Recovery::Recovery(Workspace &workspace, QObject *parent)
    : QObject(parent),
      m_workspace(workspace),
      m_folder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(lockIn(m_folder))
{
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(usualDelay);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeStale);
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
    connect(document, &QObject::destroyed, this, [this, document] {
        forget(m_copies[document]);
        m_copies.remove(document);
    });
}

void Recovery::noteChange(Document *document)
{
    // An edit is announced before the undo stack counts it, so only the timer can tell what is modified.
    m_copies[document].isStale = true;
    if (!m_timer.isActive() && !m_isWriting)
        m_timer.start();
}

void Recovery::forget(Copy &copy)
{
    if (std::exchange(copy.exists, false))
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
        if (!document->isModified()) {
            forget(copy);
            continue;
        }
        copy.exists = true;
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
            showError(&m_workspace, tr("Unsaved work is not protected against a crash, so save it soon."), problem);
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
        names.append(tr("and %1 more").arg(paths.size() - mostListed));
    const int choice =
        askChoice(&m_workspace, tr("Recover unsaved work"),
                  tr("Stonecell ended before these were saved:\n\n%1\n\nCancel keeps them until the next start.")
                      .arg(names.join(u'\n')),
                  {tr("&Recover"), tr("&Discard")});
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
        resultOf(&m_workspace, tr("Recovering %1…").arg(quoted(recoveryName(path))), [path](const Job &job) {
            return readFile(path).and_then([&job](const QByteArray &bytes) { return readRecovery(bytes, job); });
        });
    if (!recovered)
        return;
    if (!*recovered) {
        showError(&m_workspace, tr("A document was not recovered. Its file is kept."),
                  recovered->error().asError(path));
        return;
    }
    // The file moves into this run's folder, so the document is never without one.
    Copy &copy = m_copies[&m_workspace.openUnsaved((*recovered)->content, (*recovered)->origin).document()];
    copy.exists = claimFolder() && QFile::rename(path, copy.path);
}

} // namespace stonecell

#include "moc_Recovery.cpp"
