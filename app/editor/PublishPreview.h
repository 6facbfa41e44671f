#pragma once

#include "app/editor/Delay.h"
#include "app/editor/Jobs.h"
#include "app/editor/PreviewView.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace stonecell {

/// Shows an export as a picture and as text, with its size and its warnings.
class PublishPreview : public QWidget
{
    Q_OBJECT

public:
    PublishPreview();

    /// An error is shown as the reason why nothing can be published.
    void request(const Result<Exportable> &board);
    /// Drops all requests so far.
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

    static Outcome produce(const Result<Exportable> &board, double pixelRatio, const Job &job);
    void showTabsFor(const Format &format);
    void showOutcome(const Outcome &outcome);

    QTabWidget *m_tabs;
    PreviewView *m_picture;
    QPlainTextEdit *m_text;
    QLabel *m_summary;
    Delay m_patience;
    LatestJob m_job;
};

} // namespace stonecell
