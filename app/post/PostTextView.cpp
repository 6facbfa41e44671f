#include "app/post/PostTextView.h"

#include "app/editor/Widgets.h"
#include "app/post/PostHighlighter.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace stonecell::post {
namespace {

/// Qt would start a paragraph at each of these characters, where Markdown does not.
QString shownForm(const QString &text)
{
    return withLineFeeds(text)
        .replace(QChar::ParagraphSeparator, u'¶')
        .replace(QChar(0xfdd0), QChar::ReplacementCharacter)
        .replace(QChar(0xfdd1), QChar::ReplacementCharacter);
}

/// Typing undoes as one up to the end of its line, and so does deleting.
bool continuesTyping(const TextEdit &last, const TextEdit &next)
{
    if (next.text.isEmpty())
        return last.text.isEmpty() && (next.range.end == last.range.start || next.range.start == last.range.start);
    return !last.text.isEmpty() && !last.text.contains(u'\n') && next.range.length() == 0
           && next.range.start == last.range.start + last.text.size();
}

} // namespace

PostTextView::PostTextView(PostDocument &document) : m_document(document)
{
    setObjectName(u"postText"_s);
    setAccessibleName(tr("The text of the post"));
    setFrameShape(QFrame::NoFrame);
    setUndoRedoEnabled(false);
    setPlaceholderText(tr("# A heading, and then your words"));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    leaveUndoToDocument(this);
    auto *highlighter = new PostHighlighter(this);
    highlighter->setDocument(this->document());
    showDocument();
    highlighter->rehighlight();
    select({});

    connect(this->document(), &QTextDocument::contentsChange, this, &PostTextView::takeChange);
    connect(&document, &Document::changed, this, &PostTextView::showDocument);
    connect(&document, &PostDocument::revisited, this, [this](qsizetype offset) {
        m_gesture = PostDocument::noGesture;
        select({offset, offset});
    });
}

/// The highlighter's colours come this way too, and Qt often names more than has changed.
void PostTextView::takeChange(int position, int removed, int added)
{
    if (m_isSyncing)
        return;
    const qsizetype length = document()->characterCount() - 1;
    const qsizetype start = std::min({qsizetype(position), length, m_shown.size()});
    const qsizetype tail = std::max<qsizetype>(0, std::min(m_shown.size() - start - removed, length - start - added));
    QTextCursor changed(document());
    changed.setPosition(int(start));
    changed.setPosition(int(length - tail), QTextCursor::KeepAnchor);
    const TextEdit shown = leastEdit(m_shown, {start, m_shown.size() - tail},
                                     changed.selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    if (shown.isEmpty())
        return;
    const SourceRange range{offsetOf(shown.range.start), offsetOf(shown.range.end)};
    const TextEdit typed{range, m_document.withOwnEndings(shown.text, range.start)};
    m_shown = shown.appliedTo(std::move(m_shown));
    if (!continuesTyping(std::exchange(m_lastTyped, typed), typed) || m_gesture == PostDocument::noGesture)
        m_gesture = m_document.newGesture();
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_document.edit(typed.text.isEmpty() ? tr("Delete") : tr("Typing"), {typed}, m_gesture);
}

void PostTextView::showDocument()
{
    if (m_isSyncing)
        return;
    const QString shown = shownForm(m_document.text());
    const TextEdit change = leastEdit(m_shown, {0, m_shown.size()}, shown);
    if (change.isEmpty())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_shown = shown;
    // A step with several edits is one change here, which would carry off a caret that lies between them.
    const QTextCursor caret = textCursor();
    const bool isCaretWithin = change.range.start < caret.position() && caret.position() <= change.range.end;
    const Location before{caret.blockNumber(), caret.positionInBlock()};
    const int lines = blockCount();
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.setPosition(int(change.range.start));
    cursor.setPosition(int(change.range.end), QTextCursor::KeepAnchor);
    cursor.insertText(change.text);
    if (isCaretWithin && lines == blockCount()) {
        const QTextBlock line = document()->findBlockByNumber(before.line);
        cursor.setPosition(line.position() + std::min(before.column, line.length() - 1));
        setTextCursor(cursor);
    }
    verticalScrollBar()->setValue(scrolled);
}

qsizetype PostTextView::offsetOf(qsizetype position) const
{
    const QString &text = m_document.text();
    for (qsizetype at = text.indexOf(u'\r'); at >= 0 && at < position; at = text.indexOf(u'\r', at + 1))
        position += at + 1 < text.size() && text[at + 1] == u'\n';
    return position;
}

SourceRange PostTextView::selection() const
{
    return {offsetOf(textCursor().selectionStart()), offsetOf(textCursor().selectionEnd())};
}

void PostTextView::select(SourceRange range)
{
    const auto positionOf = [this](qsizetype offset) {
        const QStringView before = QStringView(m_document.text()).left(offset);
        return int(before.size() - before.count(u"\r\n"));
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(range.start));
    cursor.setPosition(positionOf(range.end), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

bool PostTextView::isCaretInFence() const
{
    const QTextBlock line = textCursor().block();
    return PostHighlighter::isFenceOpen(line.previous())
           && (PostHighlighter::isFenceOpen(line) || textCursor().atBlockStart());
}

void PostTextView::replaceSelection(const QString &undoText, const QString &text)
{
    const SourceRange range = selection();
    const qsizetype after = m_document.text().size() - range.end;
    m_document.edit(undoText, {{range, m_document.withOwnEndings(withLineFeeds(text), range.start)}});
    const qsizetype end = m_document.text().size() - after;
    select({end, end});
}

double PostTextView::lineAt(int y) const
{
    const QTextCursor cursor = cursorForPosition({0, y});
    return cursor.blockNumber() + 1 + double(cursor.positionInBlock()) / cursor.block().length();
}

void PostTextView::scrollLineTo(double line, int y)
{
    // The scroll bar counts the lines on screen, of which a paragraph has one until it has been laid out.
    QTextBlock block = document()->findBlockByNumber(std::clamp(int(line), 1, blockCount()) - 1);
    double below = (line - int(line)) * blockBoundingRect(block).height();
    while (below < y && block.previous().isValid()) {
        block = block.previous();
        below += blockBoundingRect(block).height();
    }
    verticalScrollBar()->setValue(block.firstLineNumber() + qRound((below - y) / fontMetrics().lineSpacing()));
}

bool PostTextView::canInsertFromMimeData(const QMimeData *data) const
{
    return data->hasText() || data->hasUrls() || data->hasImage();
}

QMimeData *PostTextView::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(withLineFeeds(m_document.text().mid(selection().start, selection().length())));
    return data;
}

void PostTextView::dropEvent(QDropEvent *event)
{
    QDragLeaveEvent leaving; // That takes the drop's own caret away.
    dragLeaveEvent(&leaving);
    const bool isOwn = event->source() == this || event->source() == viewport();
    const bool moves = isOwn && event->dropAction() == Qt::MoveAction;
    const SourceRange dragged = selection();
    const qsizetype target = offsetOf(cursorForPosition(event->position().toPoint()).position());
    event->setDropAction(Qt::CopyAction); // After a move, the source would delete what it offered.
    event->accept();
    setFocus();
    if (!moves) {
        select({target, target});
        emit offered(event->mimeData());
    } else if (target < dragged.start || target > dragged.end) {
        m_document.edit(tr("Move text"),
                        {{dragged}, {{target, target}, m_document.text().mid(dragged.start, dragged.length())}});
        const qsizetype start = target < dragged.start ? target : target - dragged.length();
        select({start, start + dragged.length()});
    }
}

void PostTextView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::InsertLineSeparator)) // Qt's U+2028 would look like a line end, and be none.
        insertPlainText(u"\n"_s);
    else
        SourceView::keyPressEvent(event);
}

} // namespace stonecell::post

#include "moc_PostTextView.cpp"
