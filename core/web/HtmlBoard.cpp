// A span has three layers to paint on: its background, its ::before, and either its ::after or its text. All the
// placements in a cell are packed into those layers in drawing order, and only a cell that needs more gets a nested
// span. So a numbered stone on the grid is one element.

#include "core/web/HtmlBoard.h"

#include "core/base/Strings.h"
#include "core/scene/Pixels.h"
#include "core/web/CssLoop.h"
#include "core/web/CssShapes.h"
#include "core/web/CssSheet.h"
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
    std::optional<QString> stillClasses; ///< all that it has in the flow of the grid, once they are known
};

using Spans = std::vector<Span>; ///< each within the one before

/// The stacks of a board form a tree, in which a glyph leads from one to the next higher.
struct KnownStack
{
    Spans spans;
    int uses = 0;                    ///< in the flow of the grid
    Html html;                       ///< there, if it is always the same and has been written
    std::vector<KnownStack *> above; ///< by glyph
};

class BoardWriter
{
public:
    BoardWriter(const Scene &scene, CssSheet &sheet) : m_scene(scene), m_sheet(sheet) {}

    Html write(Html::Name wrapper, const Html &overlay);

private:
    KnownStack &knownAs(Stack stack);
    void pack(Spans &spans, const Glyph &glyph, const Shape &shape, qsizetype placement);
    void chooseCommonBackground();
    void writeStack(Stack stack, KnownStack &known);
    void writeGapBefore(QPoint cell);
    void writeGap(const QString &property, const QString &extent);
    Html spansOf(Stack stack, Spans &spans, size_t depth);
    QString classesOf(const Span &span, const Placement *placement);
    CssDeclarations ownStyle(const Placement &placement);
    QString gridLinesOf(const Placement &placement) const;
    QString boardClass();

    const Scene &m_scene;
    CssSheet &m_sheet;
    std::deque<KnownStack> m_knownStacks{1}; ///< from the empty one
    QStringList m_commonBackground;          ///< Cells that have it need no class, which saves a third of a page.
    QPoint m_nextCell = m_scene.grid.topLeft();
    Html m_html;
    std::map<QString, Html> m_gaps; ///< by their extent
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

CssDeclaration backgroundOf(const QStringList &layers)
{
    return {u"background"_s, layers.isEmpty() ? u"none"_s : layers.join(u',')};
}

Html BoardWriter::write(Html::Name wrapper, const Html &overlay)
{
    const std::vector<Stack> stacks = stacksOf(m_scene.placements);
    std::vector<KnownStack *> known;
    known.reserve(stacks.size());
    for (const Stack stack : stacks)
        known.emplace_back(&knownAs(stack))->uses += isInFlow(stack.front());
    chooseCommonBackground();
    const QString classes =
        (m_scene.dark ? u"stonecell-board stonecell-light stonecell-dark "_s : u"stonecell-board "_s) + boardClass();
    for (size_t i = 0; i < stacks.size(); ++i)
        writeStack(stacks[i], *known[i]);
    return Html::element(wrapper, {{u"class", classes}, {u"aria-hidden", u"true"_s}},
                         Html::element(wrapper, {}, m_html += overlay));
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
        spans.back().classes.append(m_sheet.spanClassFor(glyph.name, cssWholeSpan(*lone, m_sheet)));
        return;
    }

    const bool isBackground = std::holds_alternative<LineShape>(shape) || std::holds_alternative<LatticeShape>(shape);
    const bool isText = std::holds_alternative<TextShape>(shape);
    Span &span =
        spans.back().free <= (isBackground ? Layer::Background : Layer::After) ? spans.back() : spans.emplace_back();
    const Layer layer = isBackground ? Layer::Background : isText ? Layer::After : std::max(span.free, Layer::Before);

    const auto pseudoElement = [&](const CssDeclarations &declarations) {
        return m_sheet.spanClassFor(glyph.name, declarations, layer == Layer::Before ? u"::before"_s : u"::after"_s);
    };
    const Overloaded make{
        [&](const LineShape &line) { return cssLayers(line, m_sheet); },
        [&](const LatticeShape &lattice) { return cssLayers(lattice, m_sheet); },
        [&](const BoxShape &box) { return pseudoElement(cssPseudoElement(box, m_sheet)); },
        [&](const PolygonShape &polygon) { return pseudoElement(cssPseudoElement(polygon, glyph.size)); },
        [&](const TextShape &text) { return m_sheet.textClassFor(glyph.name, cssTextSpan(text, m_sheet)); },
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
    const bool flows = isInFlow(stack.front());
    if (flows)
        writeGapBefore(stack.front().cell);
    if (flows && known.html.isEmpty()
        && std::ranges::all_of(known.spans, [](const Span &span) { return span.textFrom < 0; }))
        known.html = spansOf(stack, known.spans, 0);
    if (flows && !known.html.isEmpty())
        m_html += known.html;
    else
        m_html += spansOf(stack, known.spans, 0);
}

/// Only the outermost span of a stack is given its placement.
Html BoardWriter::spansOf(Stack stack, Spans &spans, size_t depth)
{
    Span &span = spans[depth];
    const Placement *placement = depth == 0 ? &stack.front() : nullptr;
    const bool flows = isInFlow(stack.front());
    if (flows && !span.stillClasses)
        span.stillClasses = classesOf(span, placement);
    const QString classes = flows ? *span.stillClasses : classesOf(span, placement);
    const QString style = placement ? cssText(ownStyle(*placement)) : QString();
    Html content = span.textFrom < 0 ? Html() : Html::text(stack[span.textFrom].text);
    if (depth + 1 < spans.size())
        content += spansOf(stack, spans, depth + 1);
    return Html::element(u"span", {{u"class", classes}, {u"style", style}}, content);
}

QString BoardWriter::classesOf(const Span &span, const Placement *placement)
{
    QStringList classes = span.classes;
    if (span.backgrounds != (placement && placement->frames == Frames() ? m_commonBackground : QStringList())) {
        const QString hint = span.backgrounds.isEmpty() ? u"bare"_s : u"lines"_s;
        classes.prepend(m_sheet.spanClassFor(hint, {backgroundOf(span.backgrounds)}));
    }
    if (placement && placement->floats && !placement->position) {
        // With a grid area, an absolute span is placed on the grid's own lines, and still takes no cell from the flow.
        const QSize size = m_scene.glyphs[placement->glyph].size;
        classes.append(m_sheet.spanClassFor(u"area"_s, {{u"position"_s, u"absolute"_s},
                                                        {u"grid-area"_s, gridLinesOf(*placement)},
                                                        {u"width"_s, u"%1em"_s.arg(size.width())},
                                                        {u"height"_s, u"%1em"_s.arg(size.height())}}));
    }
    return classes.join(u' ');
}

/// No two such spans agree in place and time, so classes would only cost more.
CssDeclarations BoardWriter::ownStyle(const Placement &placement)
{
    CssDeclarations style;
    if (placement.position)
        style = {{u"--x"_s, decimal(placement.position->x())}, {u"--y"_s, decimal(placement.position->y())}};
    if (placement.frames == Frames())
        return style;
    if (placement.position) {
        m_sheet.addDrawingRules(
            {{inScope(u" .stonecell-board [style^='--o'],"_s) + QStringList{u" .stonecell-board [style^='--f']"_s},
              {frameOpacity()}}});
        return framesStyle(placement.frames) + style;
    }

    static const CssRules changing{
        {inScope(u" :where(.stonecell-board span)[style]"_s),
         {{u"position"_s, u"absolute"_s}, {u"grid-area"_s, u"var(--g)"_s}, backgroundOf({}), frameOpacity()}}};
    m_sheet.addDrawingRules(changing);
    style = framesStyle(placement.frames);
    if (!placement.floats)
        style.append({u"--g"_s, gridLinesOf(placement)});
    return style;
}

/// Moves the grid's flow on to the cell, with at most three spans however far away it is.
void BoardWriter::writeGapBefore(QPoint cell)
{
    const QRect grid = m_scene.grid;
    if (cell.y() > m_nextCell.y()) {
        // A span as wide as the grid starts a row of its own, and so also closes the row before.
        const int emptyRows = cell.y() - m_nextCell.y() - (m_nextCell.x() > grid.left());
        if (emptyRows > 0)
            writeGap(u"grid-area"_s, u"span %1/1/auto/-1"_s.arg(emptyRows));
        else
            writeGap(u"grid-column"_s, u"span %1"_s.arg(grid.right() + 1 - m_nextCell.x()));
        m_nextCell = {grid.left(), cell.y()};
    }
    if (cell.x() > m_nextCell.x())
        writeGap(u"grid-column"_s, u"span %1"_s.arg(cell.x() - m_nextCell.x()));
    m_nextCell = cell.x() < grid.right() ? cell + QPoint(1, 0) : QPoint(grid.left(), cell.y() + 1);
}

void BoardWriter::writeGap(const QString &property, const QString &extent)
{
    Html &gap = m_gaps[extent];
    if (gap.isEmpty())
        gap = Html::element(u"span",
                            {{u"class", m_sheet.spanClassFor(u"gap"_s, {{property, extent}, backgroundOf({})})}});
    m_html += gap;
}

QString BoardWriter::gridLinesOf(const Placement &placement) const
{
    const QPoint line = placement.cell - m_scene.grid.topLeft() + QPoint(1, 1);
    return u"%1/%2"_s.arg(line.y()).arg(line.x());
}

/// A declaration with round() follows a plain one, which serves browsers without it.
QString BoardWriter::boardClass()
{
    const QSizeF cells = m_scene.size();
    const double width = cells.width() + 2 * m_scene.padding;
    const QString rows = decimal(cells.height());
    const QString columns = decimal(cells.width());
    const QString bias = decimal(roundingBias);
    const QString padding = decimal(m_scene.padding);
    CssDeclarations grid{{u"--fit"_s, u"min(%1px,100cqi/%2)"_s.arg(decimal(m_scene.cellSize), decimal(width))},
                         {u"grid-template"_s,
                          (m_scene.extent ? u"%1em/%2em"_s : u"repeat(%1,1em)/repeat(%2,1em)"_s).arg(rows, columns)}};
    if (m_scene.extent)
        grid.append({u"grid-template"_s, u"round(%1em + %3px,1px)/round(%2em + %3px,1px)"_s.arg(rows, columns, bias)});
    grid += {{u"padding"_s, padding + u"em"_s},
             {u"padding"_s, u"round(down,%1em,1px)"_s.arg(padding)},
             {u"border-radius"_s, decimal(m_scene.cornerRadius) + u"em"_s},
             {u"background"_s, cssFill(m_scene.background, m_sheet)}};

    return m_sheet.classFor(u"board"_s, [&](const QString &name) {
        CssRules rules{
            {inScope(u">."_s + name), {{u"width"_s, decimal(std::ceil(width * m_scene.cellSize) + 1) + u"px"_s}}},
            {inScope(u">.%1>*"_s.arg(name)), grid}};
        if (m_scene.extent) {
            const QStringList spans = inScope(u">.%1>*>span"_s.arg(name));
            const QString rounded = u"round(var(--%1)*var(--c) + %2px,1px)"_s;
            rules.append({spans,
                          {{u"position"_s, u"absolute"_s},
                           {u"grid-area"_s, u"1/1"_s},
                           {u"box-sizing"_s, u"border-box"_s},
                           {u"left"_s, u"calc(var(--x)*var(--c))"_s},
                           {u"top"_s, u"calc(var(--y)*var(--c))"_s}}});
            rules.append(
                {spans, {{u"left"_s, rounded.arg(u"x"_s, bias)}, {u"top"_s, rounded.arg(u"y"_s, bias)}}, ifRounds()});
        }
        if (!m_commonBackground.isEmpty())
            rules.append({inScope(u" :where(.%1>*)>span"_s.arg(name)), {backgroundOf(m_commonBackground)}});
        return rules;
    });
}

} // namespace

Html htmlBoard(const Scene &scene, bool isInline, CssSheet &sheet, const Html &overlay)
{
    // The rules for cells apply to every span within the board, so its wrappers must be something else.
    return BoardWriter(scene, sheet).write(isInline ? Html::Name(u"bdi") : Html::Name(u"div"), overlay);
}

} // namespace stonecell
