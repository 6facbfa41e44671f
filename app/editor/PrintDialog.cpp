#include "app/editor/PrintDialog.h"

#include "app/editor/PublishForm.h"
#include "app/editor/Widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPushButton>
#include <QScreen>

namespace stonecell {

PrintDialog::PrintDialog(ContentPtr content, QWidget *parent)
    : QDialog(parent),
      m_content(std::move(content)),
      m_options(new PublishForm(m_content->kind(), PublishForm::Use::Print)),
      m_summary(makePlainLabel()),
      m_preview(new QPrintPreviewWidget(&m_printer))
{
    setWindowTitle(tr("Print"));
    m_printer.setFullPage(true); // The sheets have margins of their own.
    m_summary->setObjectName(u"printSummary"_s);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setZoomMode(QPrintPreviewWidget::FitInView);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_print = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);

    auto *side = new QVBoxLayout;
    side->addWidget(m_options);
    side->addWidget(m_summary);
    side->addStretch();
    side->addWidget(buttons);
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(side);
    layout->addWidget(m_preview, 1);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_print->setDefault(true);
    resize(QSize(940, 820).boundedTo(screen()->availableSize() * 0.9));

    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(120);
    connect(&m_refreshTimer, &QTimer::timeout, this, &PrintDialog::refresh);
    connect(m_options, &PublishForm::changed, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(buttons, &QDialogButtonBox::accepted, this, &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_preview, &QPrintPreviewWidget::paintRequested, this, [this](QPrinter *printer) {
        if (m_booklet)
            m_booklet->print(*printer, m_booklet->allSheets());
    });
    refresh();
}

PrintDialog::~PrintDialog()
{
    delete m_preview; // before the printer that it uses
}

void PrintDialog::refresh()
{
    m_refreshTimer.stop();
    m_job.abandon();
    m_summary->setText(tr("Laying out the pages…"));
    const auto layOut = [board =
                             exportable(m_content, m_options->format().name, m_options->options())](const Job &job) {
        Warnings warnings;
        const Result<Booklet> booklet = board.and_then([&](const Exportable &chosen) {
            return layOutTogether({chosen}, warnings, job).map([&](const Page &page) {
                return Booklet(page, chosen.options);
            });
        });
        if (booklet)
            booklet->checkGlyphs(warnings);
        return Layout{booklet, warnings};
    };
    m_job.run(layOut, [this](const Layout &layout) { showLayout(layout); });
}

void PrintDialog::showLayout(const Layout &layout)
{
    const auto &[booklet, warnings] = layout;
    const bool prints = std::exchange(m_printsWhenReady, false);
    m_print->setEnabled(booklet.has_value());
    m_preview->setEnabled(booklet.has_value());
    if (!booklet) {
        m_summary->setText(tr("Cannot print: %1.").arg(booklet.error().message));
        return;
    }
    m_booklet = *booklet;
    m_printer.setPageSize(booklet->paper());
    QStringList lines{booklet->sheetCount() > 1 ? tr("%1 pages").arg(booklet->sheetCount()) : tr("One page")};
    std::ranges::transform(warnings.list(), std::back_inserter(lines), &Diagnostic::asSentence);
    m_summary->setText(lines.join(u'\n'));
    m_preview->updatePreview();
    if (prints)
        print();
}

void PrintDialog::print()
{
    if (m_refreshTimer.isActive())
        refresh();
    m_printsWhenReady = m_job.isBusy();
    if (m_printsWhenReady || !m_print->isEnabled())
        return;
    QPrintDialog dialog(&m_printer, this);
    dialog.setMinMax(1, int(m_booklet->sheetCount()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    QList<int> sheets = m_booklet->allSheets();
    if (const QPageRanges ranges = m_printer.pageRanges(); !ranges.isEmpty())
        sheets.removeIf([&ranges](int sheet) { return !ranges.contains(sheet + 1); });
    if (m_printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(sheets);
    const QList<int> oneCopy = sheets;
    for (int copy = 1; copy < m_printer.copyCount() && !m_printer.supportsMultipleCopies(); ++copy)
        sheets += oneCopy;
    if (m_booklet->print(m_printer, sheets))
        accept();
    else
        showError(this, tr("Nothing was printed."), tr("The printer or the file did not take the pages."));
}

} // namespace stonecell

#include "moc_PrintDialog.cpp"
