#include "app/editor/Jobs.h"

#include "app/editor/Widgets.h"

#include <QPointer>
#include <QProgressDialog>
#include <QSemaphore>
#include <QTimer>

namespace stonecell {

bool waitFor(QWidget *parent, const QString &label, const std::function<void(const Job &)> &task)
{
    constexpr int unnoticedMilliseconds = 250;
    const Job job = Job::watched();
    const auto finished = std::make_shared<QSemaphore>();
    // The user waits for this, so it queues behind neither previews nor a cancelled job.
    static QPointer<QThreadPool> pool;
    if (!pool)
        pool = new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(pool->activeThreadCount() + 1);
    pool->start([job, finished, task] {
        task(job);
        finished->release();
    });
    if (finished->tryAcquire(1, unnoticedMilliseconds))
        return true;

    QProgressDialog dialog(parent);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setLabel(makePlainLabel(label));
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    dialog.setMinimumWidth(360);
    bool isFinished = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &dialog, [&] {
        if (finished->tryAcquire()) {
            isFinished = true;
            dialog.accept();
        } else if (const int permille = job.permille(); permille > 0) {
            dialog.setMaximum(1000);
            dialog.setValue(permille);
        }
    });
    watch.start(50);
    dialog.exec();
    job.cancel();
    return isFinished;
}

LatestJob::~LatestJob()
{
    abandon();
    m_thread.waitForDone();
}

void LatestJob::hurry()
{
    if (m_running)
        m_running->cancel();
}

void LatestJob::abandon()
{
    m_waiting = {};
    m_isAwaited = false;
    hurry();
}

void LatestJob::startNext()
{
    if (m_running || !m_waiting)
        return;
    m_running = Job::watched();
    m_isAwaited = true;
    m_thread.start([this, task = std::exchange(m_waiting, {}), job = *m_running] {
        QMetaObject::invokeMethod(this, [this, deliver = task(job)] {
            const bool isAwaited = m_isAwaited;
            m_running.reset();
            startNext();
            if (isAwaited)
                deliver();
        });
    });
}

} // namespace stonecell
