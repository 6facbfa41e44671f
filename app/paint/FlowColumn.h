#pragma once

#include "app/paint/RegionalFonts.h"
#include "app/paint/RichText.h"

// From the blocks of a post to slabs.

namespace stonecell::flow {

using Kind = TextNode::Kind;

constexpr double pt = Booklet::unitsPerPoint;
constexpr double millimetre = 72 / 25.4 * pt;
constexpr double pixel = 0.6 * pt; ///< A web page's, so that boards keep their size against the text.
constexpr double paragraphGap = 7 * pt;
constexpr double boardGap = 13 * pt;
constexpr double columnGap = 16 * pt;

/// What all the columns of a post share.
struct Setting : FlowSources
{
    double sheetHeight = 0; ///< within the margins
    double stoneSize = 0;   ///< if the user has chosen one

    Font serif(double points) const
    {
        return withRegionalFont({{u"DejaVu Serif"_s, u"Georgia"_s, u"serif"_s}, points * pt}, language);
    }
    Font sans(double points, bool isBold = false) const
    {
        return withRegionalFont({{u"DejaVu Sans"_s, u"Verdana"_s, u"sans-serif"_s}, points * pt, isBold}, language);
    }
};

/// Where words go, and how they look.
struct Measure
{
    double left = 0;
    double width = 0;
    Font font;
    Qt::Alignment alignment = Qt::AlignLeading;
    double spacing = paragraphGap; ///< between paragraphs

    Measure with(const Font &other, Qt::Alignment side) const { return {left, width, other, side, spacing}; }
    /// However deep lists are nested, some room is left.
    Measure indented(double by) const
    {
        const double step = width > 100 * pt ? by : 0;
        return {left + step, width - step, font, alignment, spacing};
    }
};

/// Sets blocks one beneath another.
class Column
{
public:
    explicit Column(const Setting &setting) : m_setting(setting) {}

    void add(const TextNode &node, const Measure &measure);
    void addLines(const QString &text, const Measure &measure);
    void leave(double gap) { m_gap = std::max(m_gap, gap); }
    const Slabs &slabs() const { return m_slabs; }

private:
    void addWords(std::span<const TextNode> words, const Measure &measure);
    void addParagraph(const TextNode &node, const Measure &measure);
    void addHeading(const TextNode &node, const Measure &measure);
    void addItem(const TextNode &item, const QString &marker, const Measure &measure);
    void addQuote(const TextNode &node, const Measure &measure);
    void addCode(const TextNode &node, const Measure &measure);
    void addTable(const TextNode &node, const Measure &measure);
    QList<double> columnWidths(const TextNode &table, const Measure &measure, double padding) const;
    QSizeF usualSize(const TextNode &diagram) const;
    void addFigure(const TextNode &node, const Measure &measure, double scale);
    void addAbreast(const TextNode &node, const Measure &measure);
    void addBeside(const TextNode &node, const Measure &measure);
    void append(Slab slab);
    void keepTogether(qsizetype first, qsizetype end);
    void clear();

    const Setting &m_setting;
    Slabs m_slabs;
    double m_gap = 0;
    QSizeF m_beside{0, 0}; ///< what is left of a figure that the text runs around
    bool m_isBesideOnLeft = false;
};

} // namespace stonecell::flow
