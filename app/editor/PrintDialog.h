#pragma once

#include "app/editor/Delay.h"
#include "app/editor/Jobs.h"
#include "app/editor/PreviewView.h"

#include <QDialog>

class QLabel;

namespace stonecell {

class PublishForm;

/// Chooses what goes on paper, shows the sheets, and prints.
class PrintDialog final : public QDialog
{
public:
    PrintDialog(ContentPtr content, QWidget *parent);

private:
    /// It holds no Booklet, whose fonts belong to the thread that made it.
    struct Layout
    {
        Page page;
        Options options;
        int sheetCount = 0; ///< 0 if nothing can be printed
        QList<PreviewItem> pictures;
        QString summary;
    };

    static Layout layOut(const Result<Exportable> &board, double pixelRatio, const Job &job);
    void refresh();
    void showLayout(const Layout &layout);
    void print();

    ContentPtr m_content;
    Layout m_layout;
    PublishForm *m_options;

    QLabel *m_summary;
    QPushButton *m_print = nullptr;
    PreviewView *m_preview;
    Delay m_refreshTimer{120, [this] { refresh(); }};
    bool m_printsWhenReady = false;
    LatestJob m_job;
};

} // namespace stonecell
