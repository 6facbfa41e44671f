#include "app/editor/PrintDialog.h"

#include "app/editor/Preferences.h"
#include "app/editor/PublishForm.h"
#include "app/editor/Widgets.h"

#include <QDialogButtonBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>

namespace stonecell {

PrintDialog::PrintDialog(ContentPtr content, QWidget *parent)
    : QDialog(parent),
      m_content(std::move(content)),
      m_options(new PublishForm(m_content->kind(), PublishForm::Use::Print)),
      m_summary(named(makePlainLabel(), u"printSummary"_s)),
      m_preview(new PreviewView)
{
    setWindowTitle(Tr::tr("Print"));
    m_options->showLanguage(m_content->language({}));
    m_preview->setObjectName(u"printPicture"_s);
    m_preview->setStyleSheet(u"background: palette(dark)"_s); // so that the sheets stand out

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_print = buttons->addButton(Tr::tr("&Print…"), QDialogButtonBox::AcceptRole);

    rowIn(this, {columnIn(nullptr, {m_options, m_summary, Stretch(), buttons}), m_preview}, m_preview);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_print->setDefault(true);
    resize(QSize(940, 820).boundedTo(screen()->availableSize() * 0.9));

    connect(m_options, &PublishForm::changed, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(buttons, &QDialogButtonBox::accepted, this, &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

PrintDialog::Layout PrintDialog::layOut(const Result<Exportable> &board, double pixelRatio, const Job &job)
{
    Warnings warnings;
    const Result<Page> page = board ? layOutTogether({*board}, warnings, job) : failure(board);
    if (!page)
        return {.summary = Tr::tr("Cannot print: %1.").arg(page.error().message)};
    const Booklet booklet(*page, board->options);
    booklet.checkGlyphs(warnings);
    QStringList lines{booklet.sheetCount() > 1 ? Tr::tr("%1 pages").arg(booklet.sheetCount()) : Tr::tr("One page")};
    std::ranges::transform(warnings.list(), std::back_inserter(lines), &Diagnostic::asSentence);
    return {*page, board->options, int(booklet.sheetCount()), previewOf(booklet, pixelRatio, job), lines.join(u'\n')};
}

void PrintDialog::refresh()
{
    m_refreshTimer.stop();
    m_job.abandon();
    m_summary->setText(Tr::tr("Laying out the pages…"));
    const Result<Exportable> board =
        withDefaults(exportable(m_content, m_options->format().name, m_options->options()));
    m_job.run([board, ratio = devicePixelRatio()](const Job &job) { return layOut(board, ratio, job); },
              [this](const Layout &layout) { showLayout(layout); });
}

void PrintDialog::showLayout(const Layout &layout)
{
    m_layout = layout;
    m_print->setEnabled(layout.sheetCount > 0);
    m_summary->setText(layout.summary);
    m_preview->setItems(layout.pictures);
    if (std::exchange(m_printsWhenReady, false))
        print();
}

void PrintDialog::print()
{
    if (m_refreshTimer.isActive())
        refresh();
    m_printsWhenReady = m_job.isBusy();
    if (m_printsWhenReady || !m_print->isEnabled())
        return;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setFullPage(true); // The sheets have margins of their own.
    printer->setPageSize(Booklet::sizeOf(m_layout.options.paper));
    QPrintDialog dialog(printer.get(), this);
    dialog.setMinMax(1, m_layout.sheetCount);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto printAll = [printer, layout = m_layout](const Job &job) {
        const Booklet booklet(layout.page, layout.options);
        QList<int> sheets = booklet.allSheets();
        if (const QPageRanges ranges = printer->pageRanges(); !ranges.isEmpty())
            sheets.removeIf([&ranges](int sheet) { return !ranges.contains(sheet + 1); });
        if (printer->pageOrder() == QPrinter::LastPageFirst)
            std::ranges::reverse(sheets);
        const QList<int> oneCopy = sheets;
        for (int copy = 1; copy < printer->copyCount() && !printer->supportsMultipleCopies(); ++copy)
            sheets += oneCopy;
        return booklet.print(*printer, sheets, job);
    };
    if (const std::optional<bool> isPrinted = resultOf(this, Tr::tr("Printing…"), printAll); isPrinted == true)
        accept();
    else if (isPrinted)
        showError(this, Tr::tr("Nothing was printed."), Tr::tr("The printer or the file did not take the pages."));
}

} // namespace stonecell
