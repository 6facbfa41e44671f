#include "app/paint/FlowColumn.h"

namespace stonecell::flow {

void Column::add(const TextNode &node, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    switch (node.kind) {
    case Kind::Paragraph:
    case Kind::Cell:
        addParagraph(node, node.alignment ? measure.with(measure.font, node.alignment) : measure);
        break;
    case Kind::Heading:
        addHeading(node, measure);
        break;
    case Kind::Bullets:
    case Kind::Numbers: {
        Measure within = measure;
        within.spacing = node.isTight ? 2 * pt : paragraphGap;
        for (int number = node.number; const TextNode &item : node.children)
            addItem(item, node.kind == Kind::Bullets ? u"•"_s : u"%1."_s.arg(number++), within);
        leave(measure.spacing);
        break;
    }
    case Kind::Footnote:
        addItem(node, u"%1."_s.arg(node.number), measure.with(m_setting.serif(9), measure.alignment));
        break;
    case Kind::Quote:
        addQuote(node, measure);
        break;
    case Kind::CodeBlock:
        addCode(node, measure);
        break;
    case Kind::Table:
        addTable(node, measure);
        break;
    case Kind::Rule:
        leave(boardGap);
        append({.ink = {.tints = {{{measure.left, 0, measure.width, 0.5 * pt}, Qt::gray}}}, .height = 0.5 * pt});
        leave(boardGap);
        break;
    case Kind::Diagram:
        clear();
        leave(boardGap);
        addFigure(node, measure, std::min(1.0, measure.width / usualSize(node).width()));
        leave(boardGap);
        break;
    case Kind::Abreast:
        addAbreast(node, measure);
        break;
    case Kind::Beside:
        addBeside(node, measure);
        break;
    default:
        for (const TextNode &child : node.children)
            add(child, measure);
    }
    if (first == m_slabs.size() || node.anchor.isEmpty() || node.kind == Kind::Diagram)
        return;
    const bool isListed = node.kind == Kind::Heading && node.number <= deepestInContents;
    m_slabs[first].ink.anchors.prepend(
        {node.anchor, isListed ? node.plainText().simplified() : QString(), node.number});
    m_slabs[first].opensSheet = node.anchor == answersAnchor;
}

void Column::addLines(const QString &text, const Measure &measure)
{
    const TextNode words{.text = QString(text).replace(u'\n', QChar::LineSeparator)};
    addWords({&words, 1}, measure);
}

void Column::addWords(std::span<const TextNode> words, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    for (RichText text(words, measure.font, measure.alignment, m_setting); !text.atEnd();) {
        const double taken = m_beside.height() > m_gap ? std::min(m_beside.width(), 0.8 * measure.width) : 0;
        const double inset = m_isBesideOnLeft ? taken : 0;
        Slab line = text.takeLine(measure.left + inset, measure.width - taken);
        line.inset = inset;
        append(line);
    }
    // No line is left alone at the foot or the head of a sheet.
    keepTogether(first, std::min(first + 2, m_slabs.size()));
    keepTogether(std::max(first, m_slabs.size() - 2), m_slabs.size());
}

/// An image that is much taller than a letter gets lines of its own.
void Column::addParagraph(const TextNode &node, const Measure &measure)
{
    constexpr double tallestInLine = 32;
    auto words = node.children.begin();
    for (auto next = words; next != node.children.end(); ++next) {
        const TextNode &inner = next->kind == Kind::Link && next->children.size() == 1 ? next->children.front() : *next;
        const PrintedImage image = inner.kind == Kind::Image ? m_setting.images[inner.address] : PrintedImage();
        if (image.size().height() <= tallestInLine)
            continue;
        addWords({std::exchange(words, next + 1), next}, measure);
        QSizeF size = image.size() * pixel;
        size = size.scaled(size.boundedTo({measure.width, 0.7 * m_setting.sheetHeight}), Qt::KeepAspectRatio);
        const QRectF area({measure.left + (measure.width - size.width()) / 2, 0}, size);
        clear();
        leave(measure.spacing);
        append({.ink = {.images = {{area, image}}}, .height = size.height(), .width = size.width()});
        leave(measure.spacing);
    }
    addWords({words, node.children.end()}, measure);
    leave(measure.spacing);
}

void Column::addHeading(const TextNode &node, const Measure &measure)
{
    const bool isLabel = node.number == labelLevel;
    const double points = node.number == 1 ? 14 : node.number == 2 ? 11.5 : 10;
    const qsizetype first = m_slabs.size();
    leave((isLabel ? 18 : 1.5 * points) * pt);
    addWords(node.children, measure.with(m_setting.sans(points, true), isLabel ? Qt::AlignHCenter : Qt::AlignLeading));
    keepTogether(first, m_slabs.size() + 1);
    leave(4 * pt);
}

void Column::addItem(const TextNode &item, const QString &marker, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    const Measure within = measure.indented(std::max<qsizetype>(3, marker.size()) * 7 * pt);
    for (const TextNode &block : item.children)
        add(block, within);
    if (first == m_slabs.size())
        append({});
    constexpr double room = 100 * pt;
    Column sign(m_setting);
    sign.addLines(marker, {within.left + m_slabs[first].inset - room - 5 * pt, room, measure.font, Qt::AlignRight});
    m_slabs[first].add(sign.slabs().first(), 0);
}

void Column::addQuote(const TextNode &node, const Measure &measure)
{
    const qsizetype first = m_slabs.size();
    for (const TextNode &block : node.children)
        add(block, measure.indented(14 * pt));
    for (qsizetype i = first; i < m_slabs.size(); ++i) {
        Slab &slab = m_slabs[i];
        const double below = i + 1 < m_slabs.size() ? m_slabs[i + 1].gap + 0.2 * pt : 0;
        slab.ink.tints.append({{measure.left + slab.inset + 2 * pt, 0, 2 * pt, slab.height + below}, Qt::lightGray});
    }
}

void Column::addCode(const TextNode &node, const Measure &measure)
{
    constexpr double padding = 5 * pt;
    const Font font{{u"DejaVu Sans Mono"_s, u"monospace"_s}, 8.5 * pt};
    clear();
    const qsizetype first = m_slabs.size();
    append({.height = padding, .keepsWithNext = true});
    for (const QString &line : node.text.split(u'\n'))
        addLines(line.trimmed().isEmpty() ? u"\u00a0"_s : line,
                 {measure.left + padding, measure.width - 2 * padding, font});
    append({.height = padding});
    keepTogether(m_slabs.size() - 2, m_slabs.size());
    // They overlap, or a viewer would show the seams.
    for (qsizetype i = first; i < m_slabs.size(); ++i)
        m_slabs[i].ink.tints.append({{measure.left, 0, measure.width, m_slabs[i].height + pt}, QColor(242, 242, 242)});
    leave(paragraphGap + pt);
}

void Column::append(Slab slab)
{
    slab.gap = std::exchange(m_gap, 0);
    m_beside.rheight() -= slab.gap + slab.height;
    slab.keepsWithNext = slab.keepsWithNext || m_beside.height() > 0;
    m_slabs.append(slab);
}

void Column::keepTogether(qsizetype first, qsizetype end)
{
    for (qsizetype i = first; i + 1 < end; ++i)
        m_slabs[i].keepsWithNext = true;
}

/// Goes on beneath the figure that the text has run around.
void Column::clear()
{
    if (m_beside.height() <= 0)
        return;
    m_gap = 0;
    append({.height = m_beside.height()});
    leave(paragraphGap);
}

} // namespace stonecell::flow
