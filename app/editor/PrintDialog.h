#pragma once

#include "app/editor/Jobs.h"
#include "app/paint/Booklet.h"
#include "core/publish/Content.h"

#include <QDialog>
#include <QPrinter>
#include <QTimer>

class QLabel;
class QPrintPreviewWidget;

namespace stonecell {

class PublishForm;

/// Chooses what goes on paper, shows every sheet, and prints.
class PrintDialog final : public QDialog
{
    Q_OBJECT

public:
    PrintDialog(ContentPtr content, QWidget *parent);
    ~PrintDialog() override;

private:
    using Layout = std::pair<Result<Booklet>, Warnings>;

    void refresh();
    void showLayout(const Layout &layout);
    void print();

    ContentPtr m_content;
    QPrinter m_printer{QPrinter::HighResolution};
    std::optional<Booklet> m_booklet;
    PublishForm *m_options;

    QLabel *m_summary;
    QPushButton *m_print = nullptr;
    QPrintPreviewWidget *m_preview;
    QTimer m_refreshTimer;
    bool m_printsWhenReady = false;
    LatestJob m_job;
};

} // namespace stonecell
