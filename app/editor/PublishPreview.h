#pragma once

#include "app/editor/PreviewView.h"
#include "core/jobs/Work.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace stonecell {

/// Shows an export as a picture and as text, with its size and its warnings. The work is done on another thread, and
/// of the requests that arrive meanwhile only the newest is kept.
class PublishPreview : public QWidget
{
    Q_OBJECT

public:
    struct Request
    {
        ContentPtr content;
        ExportFormat format;
        Options options;
    };

    PublishPreview();
    ~PublishPreview() override;

    void request(const Request &request);
    /// Drops all requests so far. A new one does not do that, or a running pattern might never be shown.
    void abandon();

signals:
    void shown(bool isExportable);

private:
    struct Outcome
    {
        QList<PreviewItem> items;
        QString text;
        QString summary;
        bool isExportable = false;
    };

    static Outcome produce(const Request &request, double pixelRatio);
    void startNext();
    void showOutcome();

    QTabWidget *m_tabs;
    PreviewView *m_picture;
    QPlainTextEdit *m_text;
    QLabel *m_summary;
    std::optional<Request> m_waiting;
    bool m_isBusy = false;
    std::shared_ptr<Work> m_work; ///< null unless an outcome is awaited
    QTimer m_patience;
    QFutureWatcher<Outcome> m_watcher;
};

} // namespace stonecell
