// A span has three layers to paint on: its background, its ::before, and either its ::after or its text. All the
// placements in a cell are packed into those layers in drawing order, and only a cell that needs more gets a nested
// span. So a numbered stone on the grid is one element.

#include "core/web/HtmlBoard.h"

#include "core/base/Strings.h"
#include "core/scene/Pixels.h"
#include "core/web/CssShapes.h"
#include "core/web/CssSheet.h"
#include "core/web/Loop.h"
#include "core/web/Markup.h"

#include <cmath>
#include <deque>
#include <map>
#include <span>

namespace stonecell {
namespace {

using Stack = std::span<const Placement>; ///< all that lies in one cell, lowest first

enum class Layer { Background, Before, After, Full }; ///< the lowest that is still free

struct Span
{
    QStringList backgrounds; ///< topmost first, as CSS has them
    QStringList classes;
    qsizetype textFrom = -1; ///< the placement within the stack whose text it holds
    Layer free = Layer::Background;
    QString stillTag; ///< its start tag in the flow of the grid, once that has been written
};

using Spans = std::vector<Span>; ///< each within the one before

/// The stacks of a board form a tree, in which a glyph leads from one to the next higher.
struct KnownStack
{
    Spans spans;
    int uses = 0;                    ///< in the flow of the grid
    QString html;                    ///< there, if it is always the same and has been written
    std::vector<KnownStack *> above; ///< by glyph
};

class BoardWriter
{
public:
    BoardWriter(const Scene &scene, CssSheet &sheet) : m_scene(scene), m_sheet(sheet) {}

    QString write(QStringView wrapperTag, const QString &extraClass);

private:
    KnownStack &knownAs(Stack stack);
    void pack(Spans &spans, const Glyph &glyph, const Shape &shape, qsizetype placement);
    void chooseCommonBackground();
    void writeStack(Stack stack, KnownStack &known);
    void writeGapBefore(QPoint cell);
    void writeGap(const QString &extent);
    QString startTag(const Span &span, const Placement *placement);
    QString ownStyle(const Placement &placement);
    QString changingStyle(const Placement &placement);
    QString floatingClass(const Placement &placement);
    QString boardClass();

    const Scene &m_scene;
    CssSheet &m_sheet;
    std::deque<KnownStack> m_knownStacks{1}; ///< from the empty one
    QStringList m_commonBackground;          ///< Cells that have it need no class, which saves a third of a page.
    QPoint m_nextCell = m_scene.grid.topLeft();
    QString m_html;
};

/// Whether it takes its cell in the flow of the grid.
bool isInFlow(const Placement &placement)
{
    return !placement.floats && placement.frames == Frames();
}

std::vector<Stack> stacksOf(const QList<Placement> &placements)
{
    std::vector<Stack> stacks;
    stacks.reserve(placements.size());
    for (const Placement &placement : placements) {
        const bool joinsLast = !stacks.empty() && !placement.floats && !stacks.back().front().floats
                               && stacks.back().front().cell == placement.cell
                               && stacks.back().front().frames == placement.frames;
        if (joinsLast)
            stacks.back() = Stack(stacks.back().data(), stacks.back().size() + 1);
        else
            stacks.emplace_back(&placement, 1);
    }
    return stacks;
}

QString backgroundValue(const QStringList &layers)
{
    return layers.isEmpty() ? u"none"_s : layers.join(u',');
}

QString BoardWriter::write(QStringView wrapperTag, const QString &extraClass)
{
    const std::vector<Stack> stacks = stacksOf(m_scene.placements);
    std::vector<KnownStack *> known;
    known.reserve(stacks.size());
    for (const Stack stack : stacks)
        known.emplace_back(&knownAs(stack))->uses += isInFlow(stack.front());
    chooseCommonBackground();
    m_html = u"<%1 class=\"stonecell-board %2\" aria-hidden=\"true\"><%1>"_s.arg(
        wrapperTag, QString(boardClass() + u' ' + extraClass).trimmed());
    constexpr qsizetype usualCellLength = 32;
    m_html.reserve(usualCellLength * std::ssize(stacks));
    for (size_t i = 0; i < stacks.size(); ++i)
        writeStack(stacks[i], *known[i]);
    return m_html += u"</%1></%1>"_s.arg(wrapperTag);
}

KnownStack &BoardWriter::knownAs(Stack stack)
{
    KnownStack *known = &m_knownStacks.front();
    for (const Placement &placement : stack) {
        if (placement.glyph >= std::ssize(known->above))
            known->above.resize(placement.glyph + 1);
        KnownStack *&next = known->above[placement.glyph];
        known = next = next ? next : &m_knownStacks.emplace_back();
    }
    if (known->spans.empty()) {
        known->spans.emplace_back();
        for (qsizetype i = 0; i < std::ssize(stack); ++i) {
            const Glyph &glyph = m_scene.glyphs[stack[i].glyph];
            for (const Shape &shape : glyph.shapes)
                pack(known->spans, glyph, shape, i);
        }
    }
    return *known;
}

void BoardWriter::pack(Spans &spans, const Glyph &glyph, const Shape &shape, qsizetype placement)
{
    // Off the grid, a lone box can be the span itself. That is shorter, and contrast checkers see what text lies on.
    const auto *lone = m_scene.extent && glyph.shapes.size() == 1 ? std::get_if<BoxShape>(&shape) : nullptr;
    if (lone && lone->box.topLeft().isNull()) {
        spans.back().classes.append(m_sheet.classFor(glyph.name, u"&{%1}"_s.arg(cssWholeSpan(*lone, m_sheet))));
        return;
    }

    const bool isBackground = std::holds_alternative<LineShape>(shape) || std::holds_alternative<LatticeShape>(shape);
    const bool isText = std::holds_alternative<TextShape>(shape);
    Span &span =
        spans.back().free <= (isBackground ? Layer::Background : Layer::After) ? spans.back() : spans.emplace_back();
    const Layer layer = isBackground ? Layer::Background : isText ? Layer::After : std::max(span.free, Layer::Before);

    const auto pseudoElement = [&](const QString &declarations) {
        return m_sheet.classFor(glyph.name,
                                (layer == Layer::Before ? u"&::before{%1}"_s : u"&::after{%1}"_s).arg(declarations));
    };
    const Overloaded make{
        [&](const LineShape &line) { return cssLayers(line, m_sheet); },
        [&](const LatticeShape &lattice) { return cssLayers(lattice, m_sheet); },
        [&](const BoxShape &box) { return pseudoElement(cssPseudoElement(box, m_sheet)); },
        [&](const PolygonShape &polygon) { return pseudoElement(cssPseudoElement(polygon, glyph.size)); },
        [&](const TextShape &text) { return m_sheet.textClassFor(glyph.name, cssTextRules(text, m_sheet)); },
    };
    QString &made = m_sheet.madeOf(shape, int(layer), glyph.size);
    if (made.isNull())
        made = std::visit(make, shape);

    if (isBackground) {
        span.backgrounds.prepend(made);
        return;
    }
    span.classes.append(made);
    span.free = layer == Layer::Before ? Layer::After : Layer::Full;
    if (isText)
        span.textFrom = placement;
}

void BoardWriter::chooseCommonBackground()
{
    std::map<QStringList, int> uses;
    for (const KnownStack &known : m_knownStacks) {
        if (known.uses > 0)
            uses[known.spans.front().backgrounds] += known.uses;
    }
    if (!uses.empty())
        m_commonBackground = std::ranges::max_element(uses, {}, [](const auto &entry) { return entry.second; })->first;
}

void BoardWriter::writeStack(Stack stack, KnownStack &known)
{
    const Placement &first = stack.front();
    if (isInFlow(first))
        writeGapBefore(first.cell);

    if (isInFlow(first) && !known.html.isNull()) {
        m_html += known.html;
        return;
    }
    const qsizetype start = m_html.size();
    bool hasText = false;
    for (Span &span : known.spans) {
        const Placement *outermostOf = &span == known.spans.data() ? &first : nullptr;
        if (isInFlow(first) && span.stillTag.isNull())
            span.stillTag = startTag(span, outermostOf);
        m_html += isInFlow(first) ? span.stillTag : startTag(span, outermostOf);
        if (span.textFrom >= 0) {
            m_html += escapeHtml(stack[span.textFrom].text);
            hasText = true;
        }
    }
    for (size_t i = 0; i < known.spans.size(); ++i)
        m_html += u"</span>";
    if (isInFlow(first) && !hasText)
        known.html = m_html.sliced(start);
}

/// Only the outermost span of a stack is given its placement.
QString BoardWriter::startTag(const Span &span, const Placement *placement)
{
    QStringList classes = span.classes;
    if (span.backgrounds != (placement && placement->frames == Frames() ? m_commonBackground : QStringList())) {
        const QString hint = span.backgrounds.isEmpty() ? u"bare"_s : u"lines"_s;
        classes.prepend(m_sheet.classFor(hint, u"&{background:%1}"_s.arg(backgroundValue(span.backgrounds))));
    }
    if (placement && placement->floats && !placement->position)
        classes.append(floatingClass(*placement));
    const QString style = placement ? ownStyle(*placement) : QString();
    return (classes.isEmpty() ? u"<span"_s : u"<span class=\"%1\""_s.arg(classes.join(u' ')))
           + (style.isEmpty() ? u">"_s : u" style=\"%1\">"_s.arg(style));
}

/// No two such spans agree in place and time, so classes would only cost more.
QString BoardWriter::ownStyle(const Placement &placement)
{
    if (placement.position)
        return u"--x:%1;--y:%2"_s.arg(decimal(placement.position->x()), decimal(placement.position->y()));
    return placement.frames == Frames() ? QString() : changingStyle(placement);
}

QString BoardWriter::changingStyle(const Placement &placement)
{
    m_sheet.addDrawingRules(
        u"$ :where(.stonecell-board span)[style]{position:absolute;grid-area:var(--g);background:none;%1}"_s.arg(
            frameOpacity));
    const QString style = framesStyle(placement.frames);
    const QPoint line = placement.cell - m_scene.grid.topLeft() + QPoint(1, 1);
    return placement.floats ? style : style + u";--g:%1/%2"_s.arg(line.y()).arg(line.x());
}

/// Moves the grid's flow on to the cell, with at most three spans however far away it is.
void BoardWriter::writeGapBefore(QPoint cell)
{
    const QRect grid = m_scene.grid;
    if (cell.y() > m_nextCell.y()) {
        // A span as wide as the grid starts a row of its own, and so also closes the row before.
        const int emptyRows = cell.y() - m_nextCell.y() - (m_nextCell.x() > grid.left());
        if (emptyRows > 0)
            writeGap(u"grid-area:span %1/1/auto/-1"_s.arg(emptyRows));
        else
            writeGap(u"grid-column:span %1"_s.arg(grid.right() + 1 - m_nextCell.x()));
        m_nextCell = {grid.left(), cell.y()};
    }
    if (cell.x() > m_nextCell.x())
        writeGap(u"grid-column:span %1"_s.arg(cell.x() - m_nextCell.x()));
    m_nextCell = cell.x() < grid.right() ? cell + QPoint(1, 0) : QPoint(grid.left(), cell.y() + 1);
}

void BoardWriter::writeGap(const QString &extent)
{
    m_html += u"<span class=\"%1\"></span>"_s.arg(m_sheet.classFor(u"gap"_s, u"&{%1;background:none}"_s.arg(extent)));
}

QString BoardWriter::floatingClass(const Placement &placement)
{
    // With a grid area, an absolute span is placed on the grid's own lines, and still takes no cell from the flow.
    const QPoint line = placement.cell - m_scene.grid.topLeft() + QPoint(1, 1);
    const QSize size = m_scene.glyphs[placement.glyph].size;
    return m_sheet.classFor(u"area"_s, u"&{position:absolute;grid-area:%1/%2;width:%3em;height:%4em}"_s.arg(line.y())
                                           .arg(line.x())
                                           .arg(size.width())
                                           .arg(size.height()));
}

QString BoardWriter::boardClass()
{
    const QSizeF cells = m_scene.size();
    const double width = cells.width() + 2 * m_scene.padding;
    const QString rows = decimal(cells.height());
    const QString columns = decimal(cells.width());
    const QString tracks = m_scene.extent
                               ? u"%1em/%2em;grid-template:round(%1em + %3px,1px)/round(%2em + %3px,1px)"_s.arg(
                                     rows, columns, decimal(roundingBias))
                               : u"repeat(%1,1em)/repeat(%2,1em)"_s.arg(rows, columns);
    QString rules = u"$>.@{width:%1px}"_s.arg(decimal(std::ceil(width * m_scene.cellSize) + 1));
    rules += u"$>.@>*{--fit:min(%1px,100cqi/%2);grid-template:%3;"
             u"padding:%4em;padding:round(down,%4em,1px);border-radius:%5em;background:%6}"_s.arg(
                 decimal(m_scene.cellSize), decimal(width), tracks, decimal(m_scene.padding),
                 decimal(m_scene.cornerRadius), cssFill(m_scene.background, m_sheet));
    if (m_scene.extent) {
        rules +=
            u"$>.@>*>span{position:absolute;grid-area:1/1;box-sizing:border-box;"
            u"left:calc(var(--x)*var(--c));top:calc(var(--y)*var(--c))}"
            u"^{$>.@>*>span{left:round(var(--x)*var(--c) + %1px,1px);top:round(var(--y)*var(--c) + %1px,1px)}}"_s.arg(
                decimal(roundingBias));
    }
    if (!m_commonBackground.isEmpty())
        rules += u"$ :where(.@>*)>span{background:%1}"_s.arg(backgroundValue(m_commonBackground));
    return m_sheet.classFor(u"board"_s, rules);
}

} // namespace

QString htmlBoard(const Scene &scene, bool isInline, CssSheet &sheet, const QString &extraClass)
{
    // The rules for cells apply to every span within the board, so its wrappers must be something else.
    return BoardWriter(scene, sheet).write(isInline ? u"bdi" : u"div", extraClass);
}

} // namespace stonecell
