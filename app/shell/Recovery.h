#pragma once

#include "app/editor/Delay.h"

#include <QElapsedTimer>
#include <QHash>
#include <QLockFile>
#include <QThreadPool>

namespace stonecell {

class Document;
class Workspace;

/// Keeps a copy of each unsaved document, and offers those that an earlier run left.
///
/// Each run has a folder of its own, and holds the lock within it for as long as it lives. So a folder whose lock can
/// be taken has been abandoned, and no other is ever touched.
class Recovery final : public QObject
{
public:
    Recovery(Workspace &workspace, QObject *parent);
    ~Recovery() override;

    void offerAbandoned();

private:
    struct Copy
    {
        QString path;
        bool isStale = false;
    };

    void track(Document *document);
    void noteChange(Document *document);
    void forget(const Copy &copy);
    bool claimFolder();
    void writeStale();
    void finishWriting(const QString &problem);
    void recover(const QString &path);

    Workspace &m_workspace;
    QString m_folder;
    QLockFile m_lock;
    QHash<Document *, Copy> m_copies;
    int m_lastNumber = 0;
    bool m_isWriting = false;
    bool m_hasWarned = false;
    QElapsedTimer m_writingTime;
    Delay m_timer;
    QThreadPool m_writer; ///< of one thread, so that writes and removals keep their order
};

} // namespace stonecell
