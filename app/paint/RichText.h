#pragma once

#include "app/paint/Slabs.h"
#include "core/page/PrintedText.h"

#include <span>

namespace stonecell {

/// All that the nodes of a text refer to.
struct FlowSources
{
    QList<Figure> figures;
    QMap<QString, PrintedImage> images;
    Language language;
};

/// The words of a post on paper, with their looks, links and stones, set one line at a time.
class RichText
{
public:
    RichText(std::span<const TextNode> words, const Font &font, Qt::Alignment alignment, const FlowSources &sources);

    bool atEnd() const { return m_block->atEnd(); }
    Slab takeLine(double left, double width);

private:
    /// A part of the text that is more than letters.
    struct Span
    {
        const TextNode *node = nullptr;
        int start = 0;
        int end = 0;
    };

    void add(const TextNode &node, QTextCharFormat format);
    void addText(QString text, const QTextCharFormat &format);
    QSizeF roomFor(const TextNode &picture) const;
    void mark(Slab &slab, const Span &span, const QRectF &area) const;

    const FlowSources &m_sources;
    Font m_font;
    QString m_text;
    QList<QTextLayout::FormatRange> m_formats;
    QList<Span> m_spans;
    std::optional<TextBlock> m_block;
};

} // namespace stonecell
