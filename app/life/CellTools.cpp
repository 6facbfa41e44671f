#include "app/life/CellTools.h"

#include "app/editor/Jobs.h"
#include "core/life/engines/Engine.h"

#include <QRandomGenerator>

namespace stonecell::life {

void CellTools::setTool(Tool tool)
{
    cancel();
    m_tool = tool;
    emit changed();
}

void CellTools::setState(State state)
{
    if (state < m_document.pattern().rule.stateCount())
        m_state = state;
    emit changed();
}

void CellTools::setPasteMode(PasteMode mode)
{
    m_pasteMode = mode;
    emit changed();
}

bool CellTools::press(const BigRect &tile, bool keepsFloating)
{
    move(tile);
    if (m_floating) {
        drop(keepsFloating);
        return true;
    }
    // Zoomed out, a pixel is many cells, and there is no telling which is meant.
    if (m_tool >= Tool::Pan || (m_tool != Tool::Select && tile.width() > 1))
        return false;
    m_pressed = tile;
    const std::optional<BigRect> selection = m_document.selection();
    if (m_tool == Tool::Draw || m_tool == Tool::Erase)
        m_document.beginStroke(tile.topLeft(), m_tool == Tool::Erase ? 0 : state());
    else if (m_tool == Tool::Pick)
        m_state = m_document.frame().cells.at(tile.topLeft());
    else if (m_tool == Tool::Select && selection && selection->contains(tile.topLeft()))
        m_floating = {Clip::of({}, *selection), selection->topLeft(), tile.topLeft() - selection->topLeft(), 0,
                      selection};
    else if (m_tool == Tool::Select)
        m_document.setSelection(std::nullopt);
    emit changed();
    return true;
}

void CellTools::move(const BigRect &tile)
{
    const BigRect before = std::exchange(m_tile, tile);
    if (before == tile)
        return;
    if (m_floating) {
        m_floating->corner = tile.topLeft() - m_floating->grip;
    } else if (m_pressed && m_tool == Tool::Select) {
        m_document.setSelection(*m_pressed | tile);
    } else if (m_pressed && tile.width() == 1 && before.width() == 1) {
        m_document.extendStroke(before.topLeft(), tile.topLeft());
    }
    emit changed();
}

void CellTools::release()
{
    if (m_floating && m_floating->liftedFrom)
        drop();
    else if (m_pressed && m_tool == Tool::Line)
        m_document.edit(tr("Line"), [this](Pattern &pattern) { pattern.cells = applied(pattern.cells); });
    m_pressed.reset();
    m_document.endStroke();
    emit changed();
}

void CellTools::startFloating(const Clip &clip, const BigPoint &middle)
{
    cancel();
    m_floating = {clip, clip.cornerAround(middle), -clip.cornerAround({})};
    emit changed();
}

void CellTools::nudge(Point offset)
{
    m_floating->corner = m_floating->corner + big(offset);
    emit changed();
}

void CellTools::stepFloating(QWidget *dialogParent)
{
    if (m_floating->liftedFrom)
        return;
    const Rule &rule = m_document.pattern().rule;
    const Pattern start{.cells = m_floating->clip.cells,
                        .rule = rule,
                        .generation = m_document.frame().generation + m_floating->generation};
    const auto step = [start](const Job &job) {
        return gridFor(start.rule, {}).and_then([&](const Grid &) { return evolve(start, 1, {}, job); });
    };
    const Result<Pattern> next =
        resultOf(dialogParent, tr("Stepping the paste…"), step).value_or(failure(tr("Cancelled")));
    if (!next || !m_floating) {
        emit m_document.message(next ? QString() : next.error().message);
        return;
    }
    // A trail is no part of a phase.
    const CellTree trail =
        rule.as<History>() ? next->cells.byState().value(2) - start.cells.byState().value(2) : CellTree();
    const CellPlanes cells = next->cells - trail;
    const BigRect area = cells.isEmpty() ? m_floating->clip.areaAt({}) : cells.bounds();
    m_floating = {Clip::of(cells, area), m_floating->corner + area.topLeft(), m_floating->grip - area.topLeft(),
                  m_floating->generation + 1};
    emit m_document.message(tr("The paste is at its generation %1").arg(m_floating->generation));
    emit changed();
}

void CellTools::drop(bool keepsFloating)
{
    const bool isMove = m_floating->liftedFrom.has_value();
    const std::optional<BigRect> selection = isMove || m_tool == Tool::Select ? std::optional(outline()) : std::nullopt;
    m_document.edit(
        isMove ? tr("Move") : tr("Paste"), [this](Pattern &pattern) { pattern.cells = applied(pattern.cells); },
        selection);
    if (selection)
        m_document.setSelection(selection);
    if (!keepsFloating)
        cancel();
}

bool CellTools::cancel()
{
    const bool hadGesture = m_floating || m_pressed;
    m_floating.reset();
    m_pressed.reset();
    emit changed();
    return hadGesture;
}

void CellTools::turn(Turn turn)
{
    if (m_floating && !m_floating->liftedFrom) {
        const int generation = m_floating->generation;
        startFloating(turned(m_floating->clip, turn, m_document.pattern().rule), m_floating->corner + m_floating->grip);
        m_floating->generation = generation;
        return;
    }
    const std::optional<BigRect> area = neededSelection();
    if (!area)
        return;
    // Rounding towards zero makes a turn back return to the same place.
    const Clip shape = turned(Clip::of({}, *area), turn);
    const BigRect target =
        shape.areaAt({area->left + (area->width() - shape.width) / 2, area->top + (area->height() - shape.height) / 2});
    if (m_document.pattern().onGrid(target) != target) {
        emit m_document.message(tr("Turned, the selection would not fit on the grid"));
        return;
    }
    if (!without(m_document.frame().cells.within(target), *area).isEmpty()) {
        emit m_document.message(tr("Other cells are in the way. Cut and paste the selection to turn it as it floats"));
        return;
    }
    const auto change = [&](Pattern &pattern) {
        pattern.cells =
            pasted(without(pattern.cells, *area), turned(Clip::of(pattern.cells, *area), turn, pattern.rule),
                   target.topLeft(), PasteMode::Or);
    };
    m_document.edit(turn >= Turn::FlipSides ? tr("Flip") : tr("Rotate"), change, target);
    m_document.setSelection(target); // even if the cells look the same
}

void CellTools::clearInside()
{
    if (const std::optional<BigRect> area = neededSelection())
        m_document.edit(tr("Clear inside"),
                        [&area](Pattern &pattern) { pattern.cells = without(pattern.cells, *area); });
}

void CellTools::clearOutside()
{
    if (const std::optional<BigRect> area = neededSelection())
        m_document.edit(tr("Clear outside"),
                        [&area](Pattern &pattern) { pattern.cells = pattern.cells.within(*area); });
}

void CellTools::fillAtRandom(double density, Symmetry symmetry)
{
    constexpr int longestSide = 8192;
    const Grid grid = m_document.pattern().grid;
    const std::optional<BigRect> area =
        !m_document.selection() && grid.isFinite() ? big(grid.area()) : neededSelection();
    if (!area)
        return;
    if (area->longerSide() > longestSide) {
        emit m_document.message(tr("A random fill is at most %L1 cells a side; select less").arg(longestSide));
        return;
    }
    const QSize size(int(area->width().get_si()), int(area->height().get_si()));
    Clip clip = randomClip(size, density, symmetry, QRandomGenerator::global()->generate());
    clip.cells = CellPlanes(clip.cells.plane(0), std::max<State>(state(), 1));
    m_document.edit(tr("Random fill"), [&](Pattern &pattern) {
        pattern.cells = pasted(without(pattern.cells, *area), clip, clip.cornerAround(area->centre()), PasteMode::Or);
    });
}

void CellTools::advanceSelection(QWidget *dialogParent)
{
    const std::optional<BigRect> area = neededSelection();
    if (!area)
        return;
    std::optional<BigRect> grown = area;
    const auto change = [&](Pattern &pattern) {
        const auto advance = [pattern, part = *area](const Job &job) {
            return evolve(pattern.within(part), 1, {}, job);
        };
        const Result<Pattern> next =
            resultOf(dialogParent, tr("Advancing the selection…"), advance).value_or(failure(tr("Cancelled")));
        if (!next) {
            emit m_document.message(next.error().message);
            return;
        }
        const CellPlanes others = without(pattern.cells, *area);
        pattern.cells = others | next->cells;
        // The selection keeps hold of the cells that leave it, unless it would take in others too.
        if (const BigRect all = *area | next->cells.bounds(); others.within(all).isEmpty())
            grown = all;
    };
    m_document.edit(tr("Advance the selection"), change, grown);
    m_document.setSelection(grown);
}

CellPlanes CellTools::applied(const CellPlanes &cells) const
{
    if (m_floating && m_floating->liftedFrom) {
        const BigRect &from = *m_floating->liftedFrom;
        return pasted(without(cells, from), Clip::of(cells, from), m_floating->corner, m_pasteMode);
    }
    if (m_floating)
        return pasted(cells, m_floating->clip, m_floating->corner, m_pasteMode);
    if (!m_pressed || m_tool != Tool::Line || m_tile.width() > 1)
        return cells;
    constexpr qint64 longest = 100'000;
    const std::optional<Point> end = toNear(m_tile.topLeft() - m_pressed->topLeft());
    if (!end || !Rect().grownBy(longest).contains(*end))
        return cells;
    const CellTree line = CellTree(lineTo(*end)).translated(m_pressed->topLeft());
    return (cells - line) | CellPlanes(line, state());
}

std::optional<BigRect> CellTools::outline() const
{
    return m_floating ? m_floating->clip.areaAt(m_floating->corner) : m_document.selection();
}

std::optional<BigRect> CellTools::neededSelection()
{
    if (!m_document.selection())
        emit m_document.message(tr("Nothing is selected. Drag with the Select tool (F4), or press A for all"));
    return m_document.selection();
}

} // namespace stonecell::life

#include "moc_CellTools.cpp"
