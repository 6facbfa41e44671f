#include "app/editor/PublishPreview.h"

#include "app/editor/Widgets.h"
#include "app/paint/Booklet.h"
#include "app/paint/GuiPainter.h"
#include "app/publish/PageLayout.h"
#include "core/scene/Picture.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QtConcurrentRun>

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
    : m_tabs(new QTabWidget), m_picture(new PreviewView), m_text(makeSourceView()), m_summary(makePlainLabel())
{
    m_text->setObjectName(u"publishText"_s);
    m_text->setAccessibleName(tr("Exported text"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_summary->setObjectName(u"publishSummary"_s);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_tabs->addTab(m_picture, tr("Picture"));
    m_tabs->addTab(m_text, tr("Text"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_summary);

    m_patience.setSingleShot(true);
    m_patience.setInterval(500);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_summary->setText(tr("Updating the preview…")); });
    connect(&m_watcher, &QFutureWatcher<Outcome>::finished, this, &PublishPreview::showOutcome);
}

PublishPreview::~PublishPreview()
{
    abandon();
    m_watcher.waitForFinished();
}

void PublishPreview::request(const Request &request)
{
    m_waiting = request;
    if (!m_isBusy)
        startNext();
}

void PublishPreview::abandon()
{
    m_waiting.reset();
    if (m_work)
        std::exchange(m_work, {})->cancel();
}

void PublishPreview::startNext()
{
    m_isBusy = true;
    m_work = std::make_shared<Work>();
    m_patience.start();
    const ExportFormat &format = m_waiting->format;
    const bool gainsPicture = format.isDrawn() && !m_tabs->isTabEnabled(PictureTab);
    m_tabs->setTabEnabled(PictureTab, true);
    m_tabs->setTabEnabled(TextTab, !format.isPainted());
    m_tabs->setTabEnabled(PictureTab, format.isDrawn());
    if (gainsPicture)
        m_tabs->setCurrentIndex(PictureTab);
    // Notations are laid out in lines that mean something; the others have very long ones.
    m_text->setLineWrapMode(format.nature <= ExportFormat::Nature::FigureNotation ? QPlainTextEdit::NoWrap
                                                                                  : QPlainTextEdit::WidgetWidth);
    m_watcher.setFuture(
        QtConcurrent::run([work = m_work, request = *std::exchange(m_waiting, {}), ratio = devicePixelRatio()] {
            return work->perform([&] { return produce(request, ratio); });
        }));
}

PublishPreview::Outcome PublishPreview::produce(const Request &request, double pixelRatio)
{
    const auto &[content, format, options] = request;
    Warnings warnings;
    Page page;
    const auto draw = [&](Page laidOut) {
        page = std::move(laidOut);
        return exportPage(page, request.format.nature, request.options, &guiPainter(), warnings);
    };
    const Result<QByteArrayList> files = format.isDrawn()
                                             ? layOutPage(*content, format.completed(options), warnings).and_then(draw)
                                             : exportContent(*content, format.name, options, &guiPainter(), warnings);
    if (!files)
        return {.summary = tr("Cannot publish: %1.").arg(files.error().message)};

    Outcome outcome{.text = format.isPainted() ? QString() : shownText(*files), .isExportable = true};
    QStringList facts;
    if (format.isDrawn()) {
        outcome.items = previewOf(page, format, options, pixelRatio);
        const Figure &first = page.figures.first();
        if (page.figures.size() > 1)
            facts.append(tr("%1 figures").arg(page.figures.size()));
        if (!first.steps.isEmpty())
            facts.append(tr("The first of %1 steps").arg(first.steps.size()));
        if (first.loopFrames > 0)
            facts.append(tr("The first of %1 frames").arg(first.loopFrames));
        if (format.nature == ExportFormat::Nature::Print) {
            const qsizetype sheets = Booklet(page, options).sheetCount();
            facts.append(sheets > 1 ? tr("%1 pages").arg(sheets) : tr("One page"));
        } else {
            const QSize size = composePicture(format.isPicture() ? asPictures(page).first() : Figure{first.scene}).size;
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

void PublishPreview::showOutcome()
{
    const Outcome outcome = m_watcher.result();
    const bool isAwaited = std::exchange(m_work, {}) != nullptr;
    m_isBusy = false;
    m_patience.stop();
    if (m_waiting)
        startNext();
    if (!isAwaited)
        return;
    m_picture->setItems(outcome.items);
    m_text->setPlainText(outcome.text);
    m_summary->setText(outcome.summary);
    emit shown(outcome.isExportable);
}

} // namespace stonecell
