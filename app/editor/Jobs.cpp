#include "app/editor/Jobs.h"

#include "app/editor/Widgets.h"
#include "core/jobs/Work.h"

#include <QPointer>
#include <QProgressDialog>
#include <QSemaphore>
#include <QThreadPool>
#include <QTimer>

namespace stonecell {

bool waitFor(QWidget *parent, const QString &label, const std::function<void()> &job)
{
    constexpr int unnoticedMilliseconds = 250;
    struct Shared
    {
        Work work;
        QSemaphore finished;
    };
    const auto shared = std::make_shared<Shared>();
    // The user waits for this, so it queues behind neither previews nor a cancelled job.
    static QPointer<QThreadPool> pool;
    if (!pool)
        pool = new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(pool->activeThreadCount() + 1);
    pool->start([shared, job] {
        shared->work.perform([&job] {
            job();
            return true;
        });
        shared->finished.release();
    });
    if (shared->finished.tryAcquire(1, unnoticedMilliseconds))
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
        if (shared->finished.tryAcquire()) {
            isFinished = true;
            dialog.accept();
        } else if (const int permille = shared->work.permille(); permille > 0) {
            dialog.setMaximum(1000);
            dialog.setValue(permille);
        }
    });
    watch.start(50);
    dialog.exec();
    shared->work.cancel();
    return isFinished;
}

} // namespace stonecell
