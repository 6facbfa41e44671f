#include "app/post/PageView.h"

#include "core/base/Lists.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QtMath>

namespace stonecell::post {
namespace {

constexpr int pageMargin = 22;

QFont pageFont(QFont font)
{
    font.setPixelSize(qRound(1.15 * QFontInfo(font).pixelSize()));
    return font;
}

int guessedHeight(const Piece &piece)
{
    const bool isBoard = piece.node.kind == TextNode::Kind::Diagram || piece.node.kind == TextNode::Kind::Abreast;
    return isBoard ? 320 : 36 + int(piece.node.range.length() / 3);
}

} // namespace

PageView::PageView(PostRenderer &renderer) : m_renderer(renderer)
{
    setObjectName(u"postPage"_s);
    setAccessibleName(tr("The page"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming would change the width, and so the height.
    verticalScrollBar()->setSingleStep(24);
    viewport()->setMouseTracking(true);
    connect(&renderer, &PostRenderer::updated, this, &PageView::rebuild);
    connect(&m_pictures, &BoardPictures::made, viewport(), qOverload<>(&QWidget::update));
}

int PageView::columnWidth() const
{
    constexpr int widest = 680;
    return std::clamp(viewport()->width() - 2 * pageMargin, 80, widest);
}

int PageView::spaceAbove(qsizetype row) const
{
    const auto isProse = [this](qsizetype one) {
        return nodeOf(one).kind == TextNode::Kind::Paragraph || nodeOf(one).kind == TextNode::Kind::Heading;
    };
    if (row == 0 || nodeOf(row).kind == TextNode::Kind::Heading)
        return pageMargin;
    return isProse(row) && isProse(row - 1) ? 10 : 16;
}

void PageView::rebuild()
{
    const QList<Piece> &pieces = m_renderer.draft().pieces;
    const QList<Row> old = std::exchange(m_rows, {});
    QHash<size_t, Row> known;
    for (const Row &row : old) {
        if (row.text)
            known.insert(row.look, row);
    }
    qsizetype same = 0;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        size_t look = qHashMulti(pieces[i].look, columnWidth(), spaceAbove(i), palette().cacheKey());
        for (const qsizetype subject : pieces[i].subjects)
            look = qHashMulti(look, m_renderer.drawing(subject) ? m_renderer.drawing(subject)->serial : 0);
        const int guess = old.size() == pieces.size() ? old[i].height : guessedHeight(pieces[i]);
        m_rows.append(known.value(look, {.look = look, .height = guess}));
        same += same == i && i < old.size() && old[i].look == look;
    }
    if (m_anchor > same) // Pieces have come or gone above the view.
        m_anchor = std::max(same, m_anchor + pieces.size() - old.size());
    m_anchor = std::clamp<qsizetype>(m_anchor, 0, std::max<qsizetype>(0, m_rows.size() - 1));
    place();
}

/// False if it was laid out already.
bool PageView::layOut(qsizetype row)
{
    if (m_rows[row].text)
        return false;
    const Draft &draft = m_renderer.draft();
    QList<PieceText::Filling> fillings;
    for (const qsizetype subject : draft.pieces[row].subjects) {
        const bool isDiagram = subject < draft.post.diagrams.size();
        fillings.append({m_renderer.drawing(subject), isDiagram ? draft.post.diagrams[subject].number : 0});
    }
    m_rows[row].text = std::make_shared<PieceText>(nodeOf(row), fillings, columnWidth(), pageFont(font()), palette());
    m_rows[row].height = spaceAbove(row) + qCeil(m_rows[row].text->size().height());
    return true;
}

void PageView::place()
{
    const int view = viewport()->height();
    int y = 0;
    int most = 0;
    for (bool hasChanged = !m_rows.isEmpty(); std::exchange(hasChanged, false);) {
        int total = 0;
        for (Row &row : m_rows)
            row.top = std::exchange(total, total + row.height);
        most = std::max(0, total + 2 * pageMargin - view);
        y = std::clamp(m_rows[m_anchor].top + m_offset, 0, most);
        for (qsizetype row = rowAt(y - view / 2); row <= rowAt(y + 3 * view / 2); ++row)
            hasChanged = layOut(row) || hasChanged;
    }
    if (!m_rows.isEmpty()) {
        m_anchor = rowAt(y);
        m_offset = y - m_rows[m_anchor].top;
        m_renderer.setLineInView(nodeOf(rowAt(y + view / 2)).line);
    }
    const QScopedValueRollback placing(m_isPlacing, true);
    verticalScrollBar()->setRange(0, most);
    verticalScrollBar()->setPageStep(view);
    verticalScrollBar()->setValue(y);
    viewport()->update();
}

/// The height counts from the top of the page.
qsizetype PageView::rowAt(int y) const
{
    return std::max<qsizetype>(0, std::ranges::upper_bound(m_rows, y, {}, &Row::top) - m_rows.begin() - 1);
}

/// The last that starts at or before the line. Footnotes are out of order, and count only for their own lines.
qsizetype PageView::rowOfLine(double line) const
{
    qsizetype found = 0;
    for (qsizetype row = 0; row < m_rows.size(); ++row) {
        const TextNode &node = nodeOf(row);
        if (node.line <= line && (node.kind != TextNode::Kind::Footnote || line < node.lastLine + 1))
            found = row;
    }
    return found;
}

double PageView::lineAt(int y) const
{
    if (m_rows.isEmpty())
        return 1;
    y += verticalScrollBar()->value();
    const qsizetype row = rowAt(y);
    const double share = std::clamp(double(y - m_rows[row].top) / m_rows[row].height, 0.0, 0.999);
    return nodeOf(row).line + share * (nodeOf(row).lastLine + 1 - nodeOf(row).line);
}

void PageView::scrollLineTo(double line, int y)
{
    if (m_rows.isEmpty())
        return;
    m_anchor = rowOfLine(line);
    layOut(m_anchor);
    const TextNode &node = nodeOf(m_anchor);
    const double share = std::clamp((line - node.line) / (node.lastLine + 1 - node.line), 0.0, 1.0);
    m_offset = qRound(share * m_rows[m_anchor].height) - y;
    place();
}

void PageView::reveal(int line)
{
    if (m_rows.isEmpty())
        return;
    const qsizetype row = rowOfLine(line);
    layOut(row);
    const TextNode &node = nodeOf(row);
    const int room = viewport()->height() - 2 * pageMargin;
    const int height = m_rows[row].height;
    // Of a piece that is taller than the view, the part with the line.
    const int first = std::max(0, height - room) * std::clamp(line - node.line, 0, node.lastLine - node.line)
                      / std::max(1, node.lastLine - node.line);
    m_offset = std::clamp(verticalScrollBar()->value() - m_rows[row].top, first + std::min(height, room) - room, first);
    m_anchor = row;
    place();
}

void PageView::scrollContentsBy(int, int)
{
    if (m_isPlacing || m_rows.isEmpty())
        return;
    const int y = verticalScrollBar()->value();
    const bool isAtEnd = y > 0 && y == verticalScrollBar()->maximum();
    m_anchor = isAtEnd ? m_rows.size() - 1 : rowAt(y);
    m_offset = isAtEnd ? std::numeric_limits<int>::max() / 2 : y - m_rows[m_anchor].top;
    place();
    emit scrolled();
}

void PageView::resizeEvent(QResizeEvent *)
{
    rebuild();
}

void PageView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void PageView::setCurrentDiagram(int diagram)
{
    if (std::exchange(m_currentDiagram, diagram) != diagram)
        viewport()->update();
}

QRect PageView::areaOf(int diagram) const
{
    const auto found = std::ranges::find(m_painted, diagram, &std::pair<QRect, int>::second);
    return found == m_painted.end() ? QRect() : found->first;
}

int PageView::diagramUnder(QPoint position) const
{
    const auto found =
        std::ranges::find_if(m_painted, [position](const auto &one) { return one.first.contains(position); });
    return found == m_painted.end() ? -1 : found->second;
}

QString PageView::shownText() const
{
    return mapped(m_rows, [](const Row &row) { return row.text ? row.text->toPlainText() : QString(); }).join(u'\n');
}

void PageView::mousePressEvent(QMouseEvent *event)
{
    const int diagram = diagramUnder(event->position().toPoint());
    const QList<DiagramBlock> &blocks = m_renderer.draft().post.diagrams;
    if (diagram >= 0 && diagram < blocks.size())
        emit lineClicked(blocks[diagram].line);
    else
        emit lineClicked(int(lineAt(event->position().toPoint().y())));
}

void PageView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton && diagramUnder(event->position().toPoint()) >= 0)
        emit diagramDoubleClicked();
}

void PageView::mouseMoveEvent(QMouseEvent *event)
{
    const bool isOnDiagram = diagramUnder(event->position().toPoint()) >= 0;
    viewport()->setCursor(isOnDiagram ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->setToolTip(isOnDiagram ? tr("Double-click to edit this diagram") : QString());
}

void PageView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setFont(pageFont(font()));
    m_painted.clear();
    if (m_rows.isEmpty() && m_renderer.isDraftCurrent()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The page appears here as you write."));
    }
    const int y = verticalScrollBar()->value();
    for (qsizetype row = rowAt(y); row < m_rows.size() && m_rows[row].top < y + viewport()->height(); ++row) {
        PieceText *text = m_rows[row].text.get();
        if (!text)
            continue;
        const QPoint corner((viewport()->width() - columnWidth()) / 2, m_rows[row].top + spaceAbove(row) - y);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette = palette();
        context.clip = viewport()->rect().translated(-corner);
        painter.setTransform(QTransform::fromTranslate(corner.x(), corner.y()));
        text->documentLayout()->draw(&painter, context);
        for (const Inlay &inlay : text->inlays()) {
            if (inlay.area.intersects(context.clip))
                paintInlay(painter, inlay, m_renderer.draft().pieces[row].subjects[inlay.subject]);
        }
    }
    m_pictures.makeLacking();
}

void PageView::paintInlay(QPainter &painter, const Inlay &inlay, qsizetype subject)
{
    const QRect area(inlay.area.topLeft().toPoint(), inlay.size.toSize());
    const QImage image = inlay.scene     ? m_pictures.picture(inlay, subject, devicePixelRatio())
                         : inlay.drawing ? inlay.drawing->image
                                         : QImage();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isDiagram = subject < m_renderer.draft().post.diagrams.size();
    if (inlay.scene && !isDiagram && palette().color(QPalette::Base).lightness() < 128) {
        painter.setPen(Qt::NoPen); // Without a rim, a black stone is lost on a dark page.
        painter.setBrush(palette().placeholderText());
        painter.drawEllipse(QRectF(area).adjusted(-0.5, -0.5, 0.5, 0.5));
    }
    if (!image.isNull()) {
        painter.drawImage(area, image);
    } else {
        QColor wash = inlay.fault.isEmpty() ? palette().color(QPalette::Text) : SourceView::Mark().color();
        wash.setAlpha(inlay.fault.isEmpty() ? 12 : 36);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawRoundedRect(area, 4, 4);
        painter.setPen(palette().color(QPalette::Text));
        const int em = painter.font().pixelSize();
        painter.drawText(area.adjusted(em, 0, 1 - em, 0), Qt::AlignVCenter | Qt::TextWordWrap, inlay.fault);
    }
    if (isDiagram)
        m_painted.append({painter.transform().mapRect(area), int(subject)});
    if (subject == m_currentDiagram) {
        painter.setPen({palette().color(QPalette::Active, QPalette::Highlight), 2});
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(area.adjusted(-2, -2, 2, 2), 5, 5);
    }
    painter.restore();
}

} // namespace stonecell::post

#include "moc_PageView.cpp"
