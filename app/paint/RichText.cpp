#include "app/paint/RichText.h"

#include "app/paint/PrintedBoard.h"
#include "app/paint/ShapePainter.h"

#include <QFontMetricsF>

namespace stonecell {

RichText::RichText(std::span<const TextNode> words, const Font &font, Qt::Alignment alignment,
                   const FlowSources &sources)
    : m_sources(sources), m_font(font)
{
    for (const TextNode &node : words)
        add(node, {});
    while (m_text.endsWith(u' ') || m_text.endsWith(QChar::LineSeparator))
        m_text.chop(1);
    m_block.emplace(m_text, m_formats, font, alignment);
}

void RichText::add(const TextNode &node, QTextCharFormat format)
{
    using Kind = TextNode::Kind;
    const int start = int(m_text.size());
    QString text = node.text;
    switch (node.kind) {
    case Kind::Code:
        format.setFontFamilies(QStringList{u"DejaVu Sans Mono"_s, u"monospace"_s});
        format.setProperty(QTextFormat::FontPixelSize, qRound(0.92 * m_font.size));
        break;
    case Kind::Emphasis:
        format.setFontItalic(true);
        break;
    case Kind::Strong:
        format.setFontWeight(QFont::Bold);
        break;
    case Kind::Struck:
        format.setFontStrikeOut(true);
        break;
    case Kind::LineBreak:
        text = QChar(QChar::LineSeparator);
        break;
    case Kind::Link:
        if (Booklet::isOnTheWeb(node.address))
            format.setForeground(QColor(0x14, 0x45, 0x9c));
        break;
    case Kind::NoteMark:
        text = QString::number(node.number);
        format.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
        break;
    case Kind::Image:
    case Kind::Stone: // A widened space keeps its room.
        text = QChar(QChar::Nbsp);
        format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        format.setFontLetterSpacing(roomFor(node).width()
                                    - QFontMetricsF(toQFont(m_font, qRound(m_font.size))).horizontalAdvance(text));
        break;
    default:
        break;
    }
    addText(text, format);
    for (const TextNode &child : node.children)
        add(child, format);
    if (node.kind == Kind::Stone || !node.address.isEmpty())
        m_spans.append({&node, start, int(m_text.size())});
}

void RichText::addText(QString text, const QTextCharFormat &format)
{
    text.replace(u'\t', u' ').removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (!text.isEmpty() && !format.properties().isEmpty())
        m_formats.append({int(m_text.size()), int(text.size()), format});
    m_text += text;
}

QSizeF RichText::roomFor(const TextNode &picture) const
{
    const QSizeF size = picture.kind == TextNode::Kind::Stone ? printedSize(m_sources.figures[picture.number].scene)
                                                              : m_sources.images[picture.address].size();
    const double height = 1.25 * m_font.size;
    return size.isEmpty() ? QSizeF(height, height) : size.scaled(8 * height, height, Qt::KeepAspectRatio);
}

Slab RichText::takeLine(double left, double width)
{
    const TextBlock::Line taken = m_block->takeLine({left, 0}, width);
    const QTextLine line = taken.layout->lineAt(taken.index);
    Slab slab{.ink = {.lines = {taken}}, .height = m_block->lineHeight(), .width = line.naturalTextWidth()};
    for (const Span &span : std::as_const(m_spans)) {
        const int start = std::max(span.start, line.textStart());
        const int end = std::min(span.end, line.textStart() + line.textLength());
        if (start < end)
            mark(slab, span,
                 QRectF(QPointF(left + line.cursorToX(start), 0), QPointF(left + line.cursorToX(end), slab.height))
                     .normalized());
    }
    return slab;
}

void RichText::mark(Slab &slab, const Span &span, const QRectF &area) const
{
    const TextNode &node = *span.node;
    if (node.kind != TextNode::Kind::Stone && node.kind != TextNode::Kind::Image) {
        slab.ink.links.append({area, node.address});
        if (!node.anchor.isEmpty())
            slab.ink.anchors.append({node.anchor});
        return;
    }
    QRectF room(QPointF(), roomFor(node));
    room.moveCenter(area.center());
    if (node.kind == TextNode::Kind::Image) {
        slab.ink.images.append({room, m_sources.images[node.address]});
        return;
    }
    const Scene &scene = m_sources.figures[node.number].scene;
    slab.ink.boards.append({scene, room.topLeft(), room.height() / printedSize(scene).height()});
}

} // namespace stonecell
