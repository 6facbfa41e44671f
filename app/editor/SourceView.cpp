#include "app/editor/SourceView.h"

#include <QFontDatabase>
#include <QPainter>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

namespace stonecell {

SourceView::SourceView() : m_gutter(new QWidget(this))
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceView::placeGutter);
    connect(this, &QPlainTextEdit::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
}

QTextCursor SourceView::cursorAt(Location location) const
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(location.line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(location.column, 1, block.length()) - 1);
    return cursor;
}

void SourceView::goTo(Location location)
{
    setTextCursor(cursorAt(location));
    centerCursor();
    setFocus();
}

void SourceView::setMarks(const QList<Mark> &marks)
{
    if (marks.isEmpty() && m_marks.isEmpty())
        return;
    m_marks = marks;
    m_gutter->update();
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Mark &mark : marks) {
        if (mark.fault.location.line == 0)
            continue;
        QTextEdit::ExtraSelection &line =
            underlines.emplaceBack(QTextEdit::ExtraSelection{cursorAt(mark.fault.location), {}});
        line.cursor.movePosition(mark.fault.location.column > 1 ? QTextCursor::EndOfWord : QTextCursor::EndOfBlock,
                                 QTextCursor::KeepAnchor);
        line.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        line.format.setUnderlineColor(mark.color());
    }
    setExtraSelections(underlines);
}

const SourceView::Mark *SourceView::markAt(int line) const
{
    const auto found = std::ranges::find(m_marks, line, [](const Mark &mark) { return mark.fault.location.line; });
    return found == m_marks.end() ? nullptr : &*found;
}

void SourceView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && std::exchange(m_wasDark, isDark()) != isDark()) {
        for (QSyntaxHighlighter *highlighter : findChildren<QSyntaxHighlighter *>())
            highlighter->rehighlight();
    }
}

bool SourceView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Mark *mark = markAt(cursorForPosition(help->pos()).blockNumber() + 1);
    const bool hasWords = mark && !mark->fault.message.isEmpty();
    QToolTip::showText(help->globalPos(),
                       hasWords ? u"<p>%1</p>"_s.arg(mark->fault.asSentence().toHtmlEscaped()) : QString(), this);
    return true;
}

/// The current line is tinted beneath its text, since a selection would hide what has a background of its own.
void SourceView::paintEvent(QPaintEvent *event)
{
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlpha(28);
    QPainter(viewport()).fillRect(blockBoundingGeometry(textCursor().block()).translated(contentOffset()), tint);
    QPlainTextEdit::paintEvent(event);
}

void SourceView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    if (hasFocus()) // The list of mistakes may just have taken its room.
        ensureCursorVisible();
    placeGutter();
}

bool SourceView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void SourceView::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 8;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry({contentsRect().topLeft(), QSize(width, contentsRect().height())});
}

void SourceView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().window());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        const QRectF area(0, top, m_gutter->width(), fontMetrics().height());
        const Mark *mark = markAt(line);
        if (mark)
            painter.fillRect(area, mark->color());
        painter.setPen(mark ? QColor(Qt::white) : palette().color(QPalette::PlaceholderText));
        painter.drawText(area.adjusted(0, 0, -4, 0), Qt::AlignRight, QString::number(line));
    }
}

} // namespace stonecell
