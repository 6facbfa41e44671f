#include "app/editor/PublishPreview.h"

#include "app/editor/Widgets.h"
#include "app/paint/GuiPainter.h"
#include "core/page/Picture.h"
#include "core/page/PostPage.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace stonecell {

namespace {

enum Tab { PictureTab, TextTab };

QString shownText(const QByteArrayList &files)
{
    constexpr qsizetype longest = 60'000; // A text view is slow to lay out more.
    const QByteArray bytes = files.join();
    return QString::fromUtf8(bytes.left(longest)) + (bytes.size() > longest ? u"\n…"_s : QString());
}

} // namespace

PublishPreview::PublishPreview()
    : m_tabs(new QTabWidget),
      m_picture(new PreviewView),
      m_text(named(makeSourceView(), u"publishText"_s, tr("Exported text"))),
      m_summary(named(makePlainLabel(), u"publishSummary"_s)),
      m_patience(500, [this] { m_summary->setText(tr("Updating the preview…")); })
{
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_tabs->addTab(m_picture, tr("Picture"));
    m_tabs->addTab(m_text, tr("Text"));

    columnIn(this, {m_tabs, m_summary}, m_tabs)->setContentsMargins({});
}

void PublishPreview::request(const Result<Exportable> &board)
{
    if (board)
        showTabsFor(*board->format);
    m_patience.startIfIdle();
    m_job.run([board, ratio = devicePixelRatio()](const Job &job) { return produce(board, ratio, job); },
              [this](const Outcome &outcome) { showOutcome(outcome); });
}

void PublishPreview::abandon()
{
    m_job.abandon();
    m_patience.stop();
}

void PublishPreview::showTabsFor(const Format &format)
{
    const bool isDrawn = format.has(Ability::Drawing);
    const bool gainsPicture = isDrawn && !m_tabs->isTabEnabled(PictureTab);
    m_tabs->setTabEnabled(PictureTab, true);
    m_tabs->setTabEnabled(TextTab, !format.isPainted());
    m_tabs->setTabEnabled(PictureTab, isDrawn);
    if (gainsPicture)
        m_tabs->setCurrentIndex(PictureTab);
    // Notations are laid out in lines that mean something; the others have very long ones.
    m_text->setLineWrapMode(format.has(Ability::Description) ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
}

PublishPreview::Outcome PublishPreview::produce(const Result<Exportable> &board, double pixelRatio, const Job &job)
{
    Warnings warnings;
    Page page;
    const Result<QByteArrayList> files = board.and_then([&](const Exportable &chosen) {
        if (!chosen.format->has(Ability::Drawing))
            return exportBoards({chosen}, {}, warnings, job);
        return layOutTogether({chosen}, warnings, job).and_then([&](Page laidOut) {
            page = std::move(laidOut);
            return exportPage(page, chosen, {&guiPainter()}, warnings, job);
        });
    });
    if (!files)
        return {.summary = files.error().location.line > 0 && files.error().file.isEmpty()
                               ? tr("Cannot publish. %1").arg(files.error().asSentence())
                               : tr("Cannot publish: %1.").arg(files.error().message)};

    const Format &format = *board->format;
    Outcome outcome{.text = format.isPainted() ? QString() : shownText(*files), .isExportable = true};
    QStringList facts;
    if (format.has(Ability::Drawing)) {
        const QList<Loop> pictures = picturesOf(page);
        const Loop first = pictures.value(0); // A post has none.
        if (page.post && page.post->diagrams.size() > 1)
            facts.append(tr("%1 diagrams").arg(page.post->diagrams.size()));
        if (pictures.size() > 1)
            facts.append(tr("%1 figures").arg(pictures.size()));
        if (first.frameCount > 1 && first.frameMilliseconds > 0)
            facts.append(tr("%1 frames").arg(first.frameCount));
        const auto isReplay = [](const Block &block) { return std::holds_alternative<Steps>(block); };
        if (std::ranges::any_of(page.blocks, isReplay))
            facts.append(tr("The first of %1 steps").arg(first.frameCount));
        if (format.has(Ability::Paper)) {
            const Booklet booklet(page, board->options);
            outcome.items = previewOf(booklet, pixelRatio, job);
            facts.append(booklet.sheetCount() > 1 ? tr("%1 pages").arg(booklet.sheetCount()) : tr("One page"));
        } else {
            outcome.items = previewOf(page, *board, pixelRatio, job);
        }
        if (!format.has(Ability::Paper) && !pictures.isEmpty()) {
            const QSize size =
                composePicture(format.isPicture() ? Figure(first) : Figure{first.scene}, page.language).size;
            facts.append(tr("%1 × %2 px").arg(size.width()).arg(size.height()));
        }
    }
    facts.append(QLocale().formattedDataSize(files->join().size(), 1, QLocale::DataSizeSIFormat));

    constexpr qsizetype mostWarnings = 6;
    outcome.summary = facts.join(u" · ");
    for (const Diagnostic &warning : warnings.list().mid(0, mostWarnings))
        outcome.summary += u'\n' + tr("Warning: %1.").arg(warning.message);
    if (warnings.list().size() > mostWarnings)
        outcome.summary += u'\n' + tr("There are %1 more warnings.").arg(warnings.list().size() - mostWarnings);
    return outcome;
}

void PublishPreview::showOutcome(const Outcome &outcome)
{
    if (m_job.isBusy())
        m_patience.start();
    else
        m_patience.stop();
    m_picture->setItems(outcome.items);
    m_text->setPlainText(outcome.text);
    m_summary->setText(outcome.summary);
    emit shown(outcome.isExportable);
}

} // namespace stonecell

#include "moc_PublishPreview.cpp"
