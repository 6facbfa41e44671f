#include "core/web/HtmlBoard.h"

#include "core/base/Strings.h"
#include "core/scene/Pixels.h"
#include "core/web/CssLoop.h"
#include "core/web/CssShapes.h"
#include "core/web/CssSheet.h"
#include "core/web/GuestGroups.h"
#include "core/web/KnownStacks.h"
#include "core/web/Markup.h"

#include <cmath>
#include <map>

namespace stonecell {
namespace {

KnownStacks &knownStacksFor(const Scene &scene, CssSheet &sheet)
{
    std::shared_ptr<KnownStacks> &known = sheet.knownStacks();
    if (!known || !known->suits(scene))
        known = std::make_shared<KnownStacks>(scene);
    known->start(scene);
    return *known;
}

class BoardWriter
{
public:
    BoardWriter(const Scene &scene, CssSheet &sheet) : m_scene(scene), m_sheet(sheet) {}

    Html write(Html::Name wrapper, const Html &overlay);

private:
    KnownStack &knownAs(Stack stack);
    void writeStack(Stack stack, KnownStack &known);
    void writeGapBefore(QPoint cell);
    void writeGap(const QString &property, const QString &extent);
    void addGuest(Stack stack, KnownStack &known);
    Html cellOf(Stack stack, KnownStack &known);
    Html spansOf(Stack stack, KnownStack &known, qsizetype depth);
    QString classesOf(const Span &span, const Placement *placement);
    CssDeclarations ownStyle(const Placement &placement);
    QString gridLinesOf(const Placement &placement) const;
    QString boardClass();

    const Scene &m_scene;
    CssSheet &m_sheet;
    bool m_hasGuests = isChanging(m_scene) && !m_scene.extent;
    SpanPacker m_packer{m_scene, m_sheet, false};
    SpanPacker m_guestPacker{m_scene, m_sheet, true};
    KnownStacks &m_known = knownStacksFor(m_scene, m_sheet);
    const Backgrounds &m_commonBackground = m_known.commonBackground();
    GuestGroups m_guests;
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

/// Whether it comes and goes within one cell.
bool isGuest(const Placement &placement)
{
    return !placement.floats && placement.frames != Frames();
}

/// Text that comes with what lies beneath it and goes after one frame, as a move's number does, needs no span of its
/// own.
bool isBriefText(const Placement &placement, const Placement &beneath, const Glyph &glyph)
{
    const auto isText = [](const Shape &shape) { return std::holds_alternative<TextShape>(shape); };
    return placement.frames == Frames{beneath.frames.from, beneath.frames.from + 1} && isGuest(beneath)
           && std::ranges::all_of(glyph.shapes + glyph.darkShapes, isText);
}

std::vector<Stack> stacksOf(const Scene &scene)
{
    std::vector<Stack> stacks;
    stacks.reserve(scene.placements.size());
    const Placement *lowest = nullptr;
    for (const Placement &placement : scene.placements) {
        const bool joinsLast =
            lowest && !placement.floats && !lowest->floats && lowest->cell == placement.cell
            && (lowest->frames == placement.frames || isBriefText(placement, *lowest, scene.glyphs[placement.glyph]));
        if (joinsLast)
            continue;
        if (lowest)
            stacks.emplace_back(lowest, &placement);
        lowest = &placement;
    }
    if (lowest)
        stacks.emplace_back(lowest, scene.placements.constData() + scene.placements.size());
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
    const std::vector<Stack> stacks = stacksOf(m_scene);
    std::vector<KnownStack *> known;
    known.reserve(stacks.size());
    for (const Stack stack : stacks)
        known.emplace_back(&knownAs(stack))->uses += isInFlow(stack.front());
    m_known.chooseCommonBackground();

    if (m_scene.dark)
        m_sheet.addDrawingRules(fixedCss(u"schemes"_s));
    if (m_known.boardClass().isEmpty())
        m_known.boardClass() = boardClass();
    const QString classes =
        (m_scene.dark ? u"stonecell-board stonecell-light stonecell-dark "_s : u"stonecell-board "_s)
        + m_known.boardClass();
    constexpr qsizetype usualCellLength = 32;
    m_html.reserve(usualCellLength * std::ssize(stacks));
    for (size_t i = 0; i < stacks.size(); ++i)
        writeStack(stacks[i], *known[i]);
    if (m_hasGuests) {
        m_sheet.addDrawingRules(fixedCss(u"guests"_s));
        m_html = Html::element(wrapper, {{u"class", u"cells"_s}}, m_html) + m_guests.html();
    }
    return Html::element(wrapper, {{u"class", classes}, {u"aria-hidden", u"true"_s}},
                         Html::element(wrapper, {}, m_html += overlay));
}

KnownStack &BoardWriter::knownAs(Stack stack)
{
    const bool isOfGuest = isGuest(stack.front());
    // What lies on a guest of one frame may as well be brief, and then needs no class of its own.
    const auto isBrief = [&](const Placement &placement) {
        return isOfGuest && &placement != stack.data() && placement.frames.until == placement.frames.from + 1;
    };
    KnownStack *known = &m_known.empty(isOfGuest);
    for (const Placement &placement : stack)
        known = &m_known.above(*known, placement.glyph, isBrief(placement));
    if (known->spans.empty()) {
        known->spans.emplace_back();
        for (qsizetype i = 0; i < std::ssize(stack); ++i)
            (isOfGuest ? m_guestPacker : m_packer)
                .pack(known->spans, m_scene.glyphs[stack[i].glyph], i, isBrief(stack[i]));
    }
    return *known;
}

void BoardWriter::writeStack(Stack stack, KnownStack &known)
{
    const Placement &lowest = stack.front();
    if (m_hasGuests && lowest.frames != Frames()) {
        addGuest(stack, known);
        return;
    }
    if (!isInFlow(lowest)) {
        m_html += spansOf(stack, known, 0);
        return;
    }
    writeGapBefore(lowest.cell);
    if (const qsizetype textFrom = known.spans.front().textFrom; textFrom >= 0 && known.spans.size() == 1) {
        if (known.html.isEmpty())
            known.html = Html::element(u"span", {{u"class", classesOf(known.spans.front(), &lowest)}});
        m_html.addFilled(known.html, stack[textFrom].text);
        return;
    }
    if (known.html.isEmpty() && std::ranges::all_of(known.spans, [](const Span &span) { return span.textFrom < 0; }))
        known.html = cellOf(stack, known);
    if (known.html.isEmpty())
        m_html += spansOf(stack, known, 0);
    else
        m_html += known.html;
}

void BoardWriter::addGuest(Stack stack, KnownStack &known)
{
    const Placement &lowest = stack.front();
    if (lowest.floats) {
        m_guests.add({}, lowest.frames, {}, spansOf(stack, known, 0));
        return;
    }
    for (qsizetype depth = known.classes.size(); depth < std::ssize(known.spans); ++depth)
        known.classes.append(m_guestPacker.classOfGuest(known.spans[depth]));
    const auto guest = [&](qsizetype depth, const QString &style, const Html &within) {
        const qsizetype textFrom = known.spans[depth].textFrom;
        return Html::element(u"i", {{u"style", style, Html::Attribute::Bare}},
                             (textFrom < 0 ? Html() : Html::text(stack[textFrom].text)) + within);
    };
    Html within;
    for (qsizetype depth = known.classes.size() - 1; depth > 0; --depth)
        within = guestsIn(known.classes.at(depth), guest(depth, {}, within));
    m_guests.add(lowest.cell, lowest.frames, known.classes.first(), guest(0, cssText(ownStyle(lowest)), within));
}

/// A replay needs every byte, so a cell that has only lines is the shortest element there is. Not so in a fragment,
/// which a feed reader may show without its rules.
Html BoardWriter::cellOf(Stack stack, KnownStack &known)
{
    const Span &span = known.spans.front();
    if (!m_hasGuests || !m_sheet.isAlone() || known.spans.size() > 1 || !span.classes.isEmpty())
        return spansOf(stack, known, 0);
    const auto rulesFor = [&](const QString &name) {
        return m_packer.rulesOf(inScope(u" hr."_s + name), span.backgrounds);
    };
    const QString name = span.backgrounds == m_commonBackground ? QString() : m_sheet.classFor(u"g"_s, rulesFor);
    return Html::single(u"hr", {{u"class", name, Html::Attribute::Bare}});
}

/// Only the outermost span of a stack is given its placement.
Html BoardWriter::spansOf(Stack stack, KnownStack &known, qsizetype depth)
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
    return Html::element(u"span", {{u"class", classes}, {u"style", style}}, content);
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
    static const CssRules changing{
        {inScope(u" .stonecell-board :is([style^='--o'],[style^='--f'])"_s), {frameOpacity()}}};
    m_sheet.addDrawingRules(changing);
    if (!placement.floats)
        style.append({u"--g"_s, gridLinesOf(placement)});
    return framesStyle(m_hasGuests ? framesInGroup(placement.frames) : placement.frames) + style;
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
                inScope((m_hasGuests ? u" :where(.%1 .cells)>*"_s : u" :where(.%1>*)>span"_s).arg(name)),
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
