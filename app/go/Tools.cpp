#include "app/go/Tools.h"

#include "core/go/FigureEditing.h"
#include "core/go/Notes.h"

namespace stonecell::go {

Stone Brush::stone(bool isSecondary) const
{
    Stone primary = m_document.position().toPlay;
    if (tool != Tool::Moves)
        primary = tool == Tool::Black ? Stone::Black : Stone::White;
    return isSecondary ? opponent(primary) : primary;
}

Mark Brush::mark() const
{
    static const QMap<Tool, Mark> marks{{Tool::Triangle, Mark::Triangle},
                                        {Tool::Square, Mark::Square},
                                        {Tool::Circle, Mark::Circle},
                                        {Tool::Cross, Mark::Cross}};
    return marks.value(tool, Mark::None);
}

bool Brush::isAlreadyAt(QPoint point) const
{
    const Intersection &shown = m_document.diagram().at(point);
    if (tool == Tool::Black || tool == Tool::White)
        return m_document.position().board.at(point) == stone(m_isSecondary);
    if (tool == Tool::Territory)
        return shown.territory == owner();
    if (m_isSecondary)
        return true;
    if (tool == Tool::Dim)
        return shown.isDimmed;
    if (tool == Tool::Star)
        return shown.isStar;
    return mark() == Mark::None ? !shown.label.isEmpty() : shown.mark == mark();
}

void Brush::begin(QPoint point, bool isSecondary)
{
    m_isSecondary = isSecondary;
    m_removes = isAlreadyAt(point);
    m_gesture = m_document.newGesture();
    m_visited = {point};
    apply(point);
}

void Brush::extend(QPoint point)
{
    // A slip of the hand must not play a second move.
    if (tool == Tool::Moves || m_visited.contains(point))
        return;
    m_visited.append(point);
    if (isAlreadyAt(point) == m_removes || tool == Tool::Erase)
        apply(point);
}

void Brush::apply(QPoint point)
{
    const auto edit = [this](const QString &text, auto change) {
        m_document.edit(text, infallible(change), m_gesture);
    };
    const bool isMarkup = mark() != Mark::None || tool == Tool::Letter || tool == Tool::Label;
    if (isMarkup && mark() == Mark::None && m_document.diagram().at(point).number) {
        emit m_document.refused(tr("A numbered stone has no room for a label. Mark it, or turn off Move numbers"));
        return;
    }

    if (tool == Tool::Moves) {
        m_document.edit(tr("Play move"),
                        [move = Move{stone(m_isSecondary), point}](Cursor &cursor) { return cursor.play(move); });
    } else if (tool == Tool::Erase) {
        edit(tr("Erase"), [&](Cursor &cursor) { cursor.erase(point); });
    } else if (tool == Tool::Star) {
        edit(tr("Change star points"), [&](Cursor &cursor) { cursor.setStar(point, !m_removes); });
    } else if (tool == Tool::Territory) {
        edit(tr("Change territory"),
             [&](Cursor &cursor) { cursor.setTerritory(point, m_removes ? Stone::None : owner()); });
    } else if (tool == Tool::Dim) {
        edit(tr("Change dimming"), [&](Cursor &cursor) { cursor.setDimmed(point, !m_removes); });
    } else if (!isMarkup) {
        edit(m_removes ? tr("Remove stones") : tr("Place stones"),
             [&](Cursor &cursor) { cursor.setStone(point, m_removes ? Stone::None : stone(m_isSecondary)); });
    } else if (m_removes) {
        edit(tr("Remove marks"), [&](Cursor &cursor) { cursor.setMark(point, Mark::None); });
    } else if (tool == Tool::Letter) {
        edit(tr("Add letters"),
             [&](Cursor &cursor) { cursor.setLabel(point, firstUnusedLetter(m_document.diagram()), labelStyle); });
    } else if (tool != Tool::Label) {
        edit(tr("Add marks"), [&](Cursor &cursor) { cursor.setMark(point, mark()); });
    }
}

void Brush::span(QPoint from, QPoint to, bool isSecondary)
{
    if (tool == Tool::Arrow && from != to) {
        m_document.edit(tr("Change arrows and lines"),
                        infallible([&](Cursor &cursor) { cursor.toggleConnector({from, to, !isSecondary}); }));
    } else if (tool == Tool::Crop && (from != to || isSecondary)) {
        const Crop crop{isSecondary ? Crop::Kind::WholeBoard : Crop::Kind::Area, QRect::span(from, to)};
        m_document.edit(tr("Crop figure"), infallible([&](Cursor &cursor) { cropFigure(cursor, crop); }));
    }
}

void Brush::writeLabel(QPoint point, const QString &text)
{
    m_document.edit(tr("Change label"), infallible([&](Cursor &cursor) { cursor.setLabel(point, text, labelStyle); }));
}

/// A move may continue the figure, start the next, or open a variation, so only playing it tells.
std::optional<int> Brush::numberOfMoveAt(QPoint point) const
{
    Cursor trial = m_document.cursor();
    if (!trial.showsNumbers || !trial.play({stone(false), point}))
        return std::nullopt;
    const int number = drawFigure(trial.trail(), trial.range()).numbers.value(trial.trail().index(), -1);
    return number < 0 ? std::nullopt : std::optional(number);
}

std::optional<Intersection> Brush::ghostAt(QPoint point) const
{
    const Intersection &shown = m_document.diagram().at(point);
    const Stone standing = m_document.position().board.at(point);
    switch (tool) {
    case Tool::Black:
    case Tool::White:
        return standing == stone(false) ? std::nullopt : std::optional(Intersection{stone(false)});
    case Tool::Moves:
        if (standing != Stone::None)
            return std::nullopt;
        return Intersection{stone(false), numberOfMoveAt(point)};
    case Tool::Territory:
        return Intersection{.territory = Stone::Black};
    case Tool::Star:
        return shown.stone == Stone::None ? std::optional(Intersection{.isStar = true}) : std::nullopt;
    case Tool::Letter:
        if (shown.number || !shown.label.isEmpty())
            return std::nullopt;
        return Intersection{
            .stone = shown.stone, .label = firstUnusedLetter(m_document.diagram()), .labelStyle = labelStyle};
    default:
        if (mark() == Mark::None)
            return std::nullopt;
        return Intersection{.stone = shown.stone, .number = shown.number, .mark = mark()};
    }
}

} // namespace stonecell::go
