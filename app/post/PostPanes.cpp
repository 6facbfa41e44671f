#include "app/post/PostPanes.h"

#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "core/base/Lists.h"

#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace stonecell::post {
namespace {

/// The two views agree at this share of their height. It goes from top to bottom as they scroll, so both reach both
/// ends.
double meetingShare(const QScrollBar &bar)
{
    return bar.maximum() > 0 ? double(bar.value()) / bar.maximum() : 0;
}

} // namespace

PostPanes::PostPanes(PostDocument &document, PostRenderer &renderer)
    : m_renderer(renderer),
      m_text(new PostTextView(document)),
      m_page(new PageView(renderer)),
      m_faults(named(new QListWidget, u"postFaults"_s, tr("Mistakes")))
{
    m_faults->setWordWrap(true);
    m_faults->setTextElideMode(Qt::ElideNone);
    m_faults->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_faults->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_faults->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
    m_faults->hide();
    QWidget *left = bareWidget(columnIn(nullptr, {m_text, m_faults}, m_text));
    left->layout()->setSpacing(0);
    addWidget(left);
    addWidget(m_page);
    setChildrenCollapsible(false);
    setSizes({4700, 5300});
    setFocusProxy(m_text);
    m_page->viewport()->setAcceptDrops(true);
    m_page->viewport()->installEventFilter(this);

    const auto goToFault = [this](const QListWidgetItem *item) {
        m_text->goTo(m_text->marks()[m_faults->row(item)].fault.location);
    };
    connect(m_faults, &QListWidget::itemClicked, this, goToFault);
    connect(m_faults, &QListWidget::itemActivated, this, goToFault);
    connect(&renderer, &PostRenderer::updated, this, [this] {
        listFaults();
        if (m_showsCaret)
            followText();
    });
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        m_showsCaret = !m_isFollowingPage;
        followText();
    });
    connect(m_text->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_showsCaret = false; });
    connect(m_text->verticalScrollBar(), &QScrollBar::valueChanged, this, &PostPanes::followText);
    connect(m_page, &PageView::scrolled, this, &PostPanes::followPage);
    connect(m_page, &PageView::lineClicked, this, &PostPanes::goToLine);
}

void PostPanes::followText()
{
    // The lines of a draft that is behind are not those of the text. A newer one is on its way.
    if (m_isFollowingPage || (m_showsCaret && !m_renderer.isDraftCurrent()))
        return;
    if (m_showsCaret) {
        m_page->reveal(m_text->caretLine());
        return;
    }
    const double share = meetingShare(*m_text->verticalScrollBar());
    if (share == 1)
        m_page->scrollLineTo(m_text->blockCount() + 1, 0);
    else
        m_page->scrollLineTo(m_text->lineAt(int(share * m_text->viewport()->height())),
                             int(share * m_page->viewport()->height()));
}

void PostPanes::followPage()
{
    const QScopedValueRollback following(m_isFollowingPage, true);
    m_showsCaret = false;
    const double share = meetingShare(*m_page->verticalScrollBar());
    if (share == 1)
        m_text->scrollLineTo(m_text->blockCount(), 0);
    else
        m_text->scrollLineTo(m_page->lineAt(int(share * m_page->viewport()->height())),
                             int(share * m_text->viewport()->height()));
}

/// The page stays still, for the second click of a double one.
void PostPanes::goToLine(int line)
{
    const QScopedValueRollback following(m_isFollowingPage, true);
    m_showsCaret = false;
    m_text->setFocus(); // A field of the panel hands its text to the diagram that it was for.
    m_text->goTo({line, std::numeric_limits<int>::max()});
}

void PostPanes::listFaults()
{
    constexpr qsizetype mostListed = 200;
    const QList<SourceView::Mark> marks = m_renderer.faults().mid(0, mostListed);
    m_text->setMarks(marks);
    const QStringList sentences = mapped(marks, [](const SourceView::Mark &mark) { return mark.fault.asSentence(); });
    if (std::exchange(m_listed, sentences) == sentences)
        return;
    m_faults->clear();
    for (qsizetype i = 0; i < marks.size(); ++i)
        new QListWidgetItem(icon(marks[i].isError ? u"error"_s : u"warning"_s), sentences[i], m_faults);
    m_faults->setVisible(!marks.isEmpty());
}

void PostPanes::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    if (m_showsCaret) {
        m_text->ensureCursorVisible();
        followText();
    }
}

bool PostPanes::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return QSplitter::eventFilter(watched, event);
    auto *drop = static_cast<QDropEvent *>(event);
    drop->setDropAction(Qt::CopyAction); // After a move, the source would delete what it offered.
    drop->setAccepted(drop->mimeData()->hasText() || drop->mimeData()->hasUrls() || drop->mimeData()->hasImage());
    if (event->type() == QEvent::Drop) {
        goToLine(int(m_page->lineAt(drop->position().toPoint().y())));
        emit dropped(drop->mimeData());
    }
    return true;
}

} // namespace stonecell::post

#include "moc_PostPanes.cpp"
