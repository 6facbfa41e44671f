#include "core/web/HtmlBoard.h"

#include "core/base/Strings.h"
#include "core/scene/Pixels.h"
#include "core/web/CssLoop.h"
#include "core/web/CssShapes.h"
#include "core/web/CssSheet.h"
#include "core/web/Markup.h"
#include "core/web/SpanPacker.h"

#include <QSet>

#include <cmath>
#include <deque>
#include <map>
#include <span>

namespace stonecell {
namespace {

using Stack = std::span<const Placement>; ///< all that lies in one cell, lowest first

/// The stacks of a board form a tree, in which a glyph leads from one to the next higher.
struct KnownStack
{
    Spans spans;
    QStringList classes;             ///< of each span, in the flow of the grid or as a guest, once they are known
    int uses = 0;                    ///< in the flow of the grid
    Html html;                       ///< there, if it is always the same and has been written
    std::vector<KnownStack *> above; ///< by glyph, and by whether that is brief
};

class BoardWriter
{
public:
    BoardWriter(const Scene &scene, CssSheet &sheet) : m_scene(scene), m_sheet(sheet) {}

    Html write(Html::Name wrapper, const Html &overlay);

private:
    KnownStack &knownAs(Stack stack, bool isGuest);
    void chooseCommonBackground();
    void writeStack(Stack stack, KnownStack &known);
    void writeGapBefore(QPoint cell);
    void writeGap(const QString &property, const QString &extent);
    Html hostOf(Stack stack, KnownStack &known, const QList<Stack> &guests);
    Html guestOf(Stack stack, Html content = {});
    Html spansOf(Stack stack, KnownStack &known, qsizetype depth, const Html &guests = {});
    QString classesOf(const Span &span, const Placement *placement);
    CssDeclarations ownStyle(const Placement &placement);
    QString gridLinesOf(const Placement &placement) const;
    QString boardClass();

    const Scene &m_scene;
    CssSheet &m_sheet;
    SpanPacker m_packer{m_scene, m_sheet, false};
    SpanPacker m_guestPacker{m_scene, m_sheet, true};
    std::deque<KnownStack> m_knownStacks{2}; ///< from the empty one, and that of guests
    QHash<QPoint, QList<Stack>> m_guests;    ///< by their cell
    Backgrounds m_commonBackground;          ///< Cells that have it need no class, which saves a third of a page.
    QPoint m_nextCell = m_scene.grid.topLeft();
    Html m_html;
    std::map<QString, Html> m_gaps; ///< by their extent
};

double paddedWidth(const Scene &scene)
{
    return scene.size().width() + 2 * scene.padding;
}

/// Whether it takes its cell in the flow of the grid.
bool isInFlow(const Placement &placement)
{
    return !placement.floats && placement.frames == Frames();
}

/// Text that comes with what lies beneath it and goes after one frame, as a move's number does, needs no span of its
/// own.
bool isBriefText(const Placement &placement, const Placement &beneath, const Glyph &glyph)
{
    const auto isText = [](const Shape &shape) { return std::holds_alternative<TextShape>(shape); };
    return placement.frames == Frames{beneath.frames.from, beneath.frames.from + 1} && !isInFlow(beneath)
           && std::ranges::all_of(glyph.shapes + glyph.darkShapes, isText);
}

/// In a changing scene, the cells that stay.
QSet<QPoint> hostsOf(const Scene &scene)
{
    QSet<QPoint> hosts;
    if (!isChanging(scene))
        return hosts;
    for (const Placement &placement : scene.placements) {
        if (isInFlow(placement))
            hosts.insert(placement.cell);
    }
    return hosts;
}

std::vector<Stack> stacksOf(const Scene &scene, const QSet<QPoint> &hosts)
{
    std::vector<Stack> stacks;
    stacks.reserve(scene.placements.size());
    for (const Placement &placement : scene.placements) {
        const Placement *lowest = stacks.empty() ? nullptr : &stacks.back().front();
        const bool joinsLast =
            lowest && !placement.floats && !lowest->floats && lowest->cell == placement.cell
            && (lowest->frames == placement.frames
                || (hosts.contains(placement.cell) && isBriefText(placement, *lowest, scene.glyphs[placement.glyph])));
        if (joinsLast)
            stacks.back() = Stack(stacks.back().data(), stacks.back().size() + 1);
        else
            stacks.emplace_back(&placement, 1);
    }
    return stacks;
}

CssDeclaration noBackground()
{
    return {u"background"_s, u"none"_s};
}

/// A declaration with round() follows a plain one, which serves browsers without it.
CssDeclarations gridOf(const Scene &scene, CssSheet &sheet)
{
    const QString rows = decimal(scene.size().height());
    const QString columns = decimal(scene.size().width());
    const QString padding = decimal(scene.padding);
    CssDeclarations grid{
        {u"--fit"_s, u"min(%1px,100cqi/%2)"_s.arg(decimal(scene.cellSize), decimal(paddedWidth(scene)))},
        {u"grid-template"_s, (scene.extent ? u"%1em/%2em"_s : u"repeat(%1,1em)/repeat(%2,1em)"_s).arg(rows, columns)}};
    if (scene.extent)
        grid.append({u"grid-template"_s,
                     u"round(%1em + %3px,1px)/round(%2em + %3px,1px)"_s.arg(rows, columns, decimal(roundingBias))});
    return grid
           + CssDeclarations{{u"padding"_s, padding + u"em"_s},
                             {u"padding"_s, u"round(down,%1em,1px)"_s.arg(padding)},
                             {u"border-radius"_s, decimal(scene.cornerRadius) + u"em"_s},
                             {u"background"_s, cssFill(scene.background, sheet)}};
}

CssDeclarations containerOf(const Scene &scene)
{
    return {{u"width"_s, decimal(std::ceil(paddedWidth(scene) * scene.cellSize) + 1) + u"px"_s}};
}

Html BoardWriter::write(Html::Name wrapper, const Html &overlay)
{
    const QSet<QPoint> hosts = hostsOf(m_scene);
    std::vector<Stack> stacks = stacksOf(m_scene, hosts);
    if (!hosts.isEmpty()) {
        std::erase_if(stacks, [&](Stack stack) {
            const Placement &lowest = stack.front();
            if (isInFlow(lowest) || lowest.floats || !hosts.contains(lowest.cell))
                return false;
            m_guests[lowest.cell].append(stack);
            return true;
        });
    }

    std::vector<KnownStack *> known;
    known.reserve(stacks.size());
    for (const Stack stack : stacks)
        known.emplace_back(&knownAs(stack, false))->uses += isInFlow(stack.front());
    chooseCommonBackground();

    if (m_scene.dark)
        m_sheet.addDrawingRules(fixedCss(u"schemes"_s));
    const QString classes =
        (m_scene.dark ? u"stonecell-board stonecell-light stonecell-dark "_s : u"stonecell-board "_s) + boardClass();
    for (size_t i = 0; i < stacks.size(); ++i)
        writeStack(stacks[i], *known[i]);
    return Html::element(wrapper, {{u"class", classes}, {u"aria-hidden", u"true"_s}},
                         Html::element(wrapper, {}, m_html += overlay));
}

KnownStack &BoardWriter::knownAs(Stack stack, bool isGuest)
{
    const auto isBrief = [stack](const Placement &placement) { return placement.frames != stack.front().frames; };
    KnownStack *known = &m_knownStacks[isGuest];
    for (const Placement &placement : stack) {
        const int key = 2 * placement.glyph + int(isBrief(placement));
        if (key >= std::ssize(known->above))
            known->above.resize(key + 1);
        KnownStack *&next = known->above[key];
        known = next = next ? next : &m_knownStacks.emplace_back();
    }
    if (known->spans.empty()) {
        known->spans.emplace_back();
        for (qsizetype i = 0; i < std::ssize(stack); ++i)
            (isGuest ? m_guestPacker : m_packer)
                .pack(known->spans, m_scene.glyphs[stack[i].glyph], i, isBrief(stack[i]));
    }
    return *known;
}

void BoardWriter::chooseCommonBackground()
{
    std::map<Backgrounds, int> uses;
    for (const KnownStack &known : m_knownStacks) {
        if (known.uses > 0)
            uses[known.spans.front().backgrounds] += known.uses;
    }
    if (!uses.empty())
        m_commonBackground = std::ranges::max_element(uses, {}, [](const auto &entry) { return entry.second; })->first;
}

void BoardWriter::writeStack(Stack stack, KnownStack &known)
{
    const Placement &lowest = stack.front();
    if (!isInFlow(lowest)) {
        m_html += spansOf(stack, known, 0);
        return;
    }
    writeGapBefore(lowest.cell);
    if (!m_guests.isEmpty() && m_guests.contains(lowest.cell)) {
        m_html += hostOf(stack, known, m_guests[lowest.cell]);
        return;
    }
    if (known.html.isEmpty() && std::ranges::all_of(known.spans, [](const Span &span) { return span.textFrom < 0; }))
        known.html = spansOf(stack, known, 0);
    if (known.html.isEmpty())
        m_html += spansOf(stack, known, 0);
    else
        m_html += known.html;
}

Html BoardWriter::hostOf(Stack stack, KnownStack &known, const QList<Stack> &guests)
{
    CssRules rules = fixedCss(u"guests"_s);
    rules.last().declarations.append(frameOpacity());
    m_sheet.addDrawingRules(rules);

    // A guest that is only a ::before and brief text can be hidden in those, and leave its element to the cell.
    const Stack first = guests.first();
    const Spans &spans = knownAs(first, true).spans;
    const Span &own = known.spans.front();
    const bool isShared = own.classes.isEmpty() && own.backgrounds == m_commonBackground && spans.size() == 1
                          && spans.front().backgrounds == Backgrounds() && spans.front().classes.size() == 2
                          && spans.front().textFrom > 0 && first[spans.front().textFrom].frames != first.front().frames;
    Html html;
    for (const Stack guest : guests.sliced(isShared))
        html += guestOf(guest);
    return isShared ? guestOf(first, html) : spansOf(stack, known, 0, html);
}

Html BoardWriter::guestOf(Stack stack, Html content)
{
    KnownStack &known = knownAs(stack, true);
    for (qsizetype depth = known.classes.size(); depth < std::ssize(known.spans); ++depth)
        known.classes.append(m_guestPacker.classOfGuest(known.spans[depth]));
    for (qsizetype depth = known.classes.size() - 1; depth >= 0; --depth) {
        const qsizetype textFrom = known.spans[depth].textFrom;
        const QString style = depth == 0 ? cssText(framesStyle(stack.front().frames)) : QString();
        content = Html::element(
            u"i",
            {{u"class", known.classes.at(depth), Html::Attribute::Bare}, {u"style", style, Html::Attribute::Bare}},
            (textFrom < 0 ? Html() : Html::text(stack[textFrom].text)) + content);
    }
    return content;
}

/// Only the outermost span of a stack is given its placement.
Html BoardWriter::spansOf(Stack stack, KnownStack &known, qsizetype depth, const Html &guests)
{
    const Span &span = known.spans[depth];
    const Placement *placement = depth == 0 ? &stack.front() : nullptr;
    const bool flows = isInFlow(stack.front());
    if (flows && known.classes.size() == depth)
        known.classes.append(classesOf(span, placement));
    const QString classes = flows ? known.classes.at(depth) : classesOf(span, placement);
    const QString style = placement ? cssText(ownStyle(*placement)) : QString();

    Html content = span.textFrom < 0 ? Html() : Html::text(stack[span.textFrom].text);
    if (depth + 1 < std::ssize(known.spans))
        content += spansOf(stack, known, depth + 1);
    return Html::element(
        u"span",
        {{u"class", classes, m_guests.isEmpty() ? Html::Attribute::Plain : Html::Attribute::Bare}, {u"style", style}},
        content += guests);
}

QString BoardWriter::classesOf(const Span &span, const Placement *placement)
{
    QStringList classes = span.classes;
    if (span.backgrounds != (placement && placement->frames == Frames() ? m_commonBackground : Backgrounds()))
        classes.prepend(m_packer.classOf(span.backgrounds));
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
         {{u"position"_s, u"absolute"_s}, {u"grid-area"_s, u"var(--g)"_s}, noBackground(), frameOpacity()}}};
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
        gap =
            Html::element(u"span", {{u"class", m_sheet.spanClassFor(u"gap"_s, {{property, extent}, noBackground()})}});
    m_html += gap;
}

QString BoardWriter::gridLinesOf(const Placement &placement) const
{
    const QPoint line = placement.cell - m_scene.grid.topLeft() + QPoint(1, 1);
    return u"%1/%2"_s.arg(line.y()).arg(line.x());
}

QString BoardWriter::boardClass()
{
    const CssDeclarations grid = gridOf(m_scene, m_sheet);
    const CssDeclarations darkGrid = m_scene.dark ? gridOf(*m_scene.dark, m_sheet) : CssDeclarations();
    const QString bias = decimal(roundingBias);
    return m_sheet.classFor(u"board"_s, [&](const QString &name) {
        CssRules rules{{inScope(u">."_s + name), containerOf(m_scene)}, {inScope(u">.%1>*"_s.arg(name)), grid}};
        if (m_scene.dark)
            rules = bySchemes(rules[0].selector, containerOf(m_scene), containerOf(*m_scene.dark))
                    + bySchemes(rules[1].selector, grid, darkGrid);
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
        if (m_commonBackground != Backgrounds())
            rules += m_packer.rulesOf(
                inScope(u" :where(.%1>*)>%2"_s.arg(name, m_guests.isEmpty() ? u"span"_s : u":is(span,i)"_s)),
                m_commonBackground);
        return rules;
    });
}

} // namespace

Html htmlBoard(const Scene &scene, bool isInline, CssSheet &sheet, const Html &overlay)
{
    // The rules for cells apply to every span within the board, so its wrappers must be something else.
    return BoardWriter(scene, sheet).write(isInline ? Html::Name(u"bdi") : Html::Name(u"div"), overlay);
}

QString overlayClass(const Scene &scene, CssSheet &sheet)
{
    const auto measures = [](const Scene &one) {
        const double height = one.size().height() + 2 * one.padding;
        return CssDeclarations{
            {u"--cell"_s, u"min(%1px,var(--room,100%)/%2)"_s.arg(one.cellSize).arg(decimal(paddedWidth(one)))},
            {u"--aspect"_s, decimal(paddedWidth(one) / height)},
            {u"--left"_s, decimal(-one.size().width() / 2)},
            {u"--top"_s, decimal(one.padding)}};
    };
    return sheet.classFor(u"measures"_s, [&](const QString &name) {
        return bySchemes(inScope(u'.' + name), measures(scene), measures(scene.dark ? *scene.dark : scene));
    });
}

CssDeclarations overlayStyle(const Scene &scene, QPoint cell)
{
    return {{u"--x"_s, QString::number(cell.x() - scene.grid.left())},
            {u"--y"_s, QString::number(cell.y() - scene.grid.top())}};
}

} // namespace stonecell
