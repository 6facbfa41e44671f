#include "app/go/Tools.h"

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
    switch (tool) {
    case Tool::Triangle:
        return Mark::Triangle;
    case Tool::Square:
        return Mark::Square;
    case Tool::Circle:
        return Mark::Circle;
    case Tool::Cross:
        return Mark::Cross;
    default:
        return Mark::None;
    }
}

bool Brush::isAlreadyAt(QPoint point) const
{
    const Intersection &shown = m_document.diagram().at(point);
    if (tool == Tool::Black || tool == Tool::White)
        return m_document.position().board.at(point) == stone(m_isSecondary);
    if (m_isSecondary)
        return true;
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
    if (isMarkup && m_document.diagram().at(point).number) {
        emit m_document.refused(tr("A move number hides a mark. Turn off Move numbers to mark this stone"));
        return;
    }

    if (tool == Tool::Moves) {
        m_document.edit(tr("Play move"),
                        [move = Move{stone(m_isSecondary), point}](Cursor &cursor) { return cursor.play(move); });
    } else if (tool == Tool::Erase) {
        edit(tr("Erase"), [&](Cursor &cursor) { cursor.erase(point); });
    } else if (tool == Tool::Star) {
        edit(tr("Change star points"), [&](Cursor &cursor) { cursor.setStar(point, !m_removes); });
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

void Brush::writeLabel(QPoint point, const QString &text)
{
    m_document.edit(tr("Change label"), infallible([&](Cursor &cursor) { cursor.setLabel(point, text, labelStyle); }));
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
        if (!m_document.cursor().showsNumbers)
            return Intersection{stone(false)};
        return Intersection{stone(false), m_document.position().moveNumber + 1};
    case Tool::Star:
        return shown.stone == Stone::None ? std::optional(Intersection{.isStar = true}) : std::nullopt;
    case Tool::Letter:
        if (shown.number || !shown.label.isEmpty())
            return std::nullopt;
        return Intersection{
            .stone = shown.stone, .label = firstUnusedLetter(m_document.diagram()), .labelStyle = labelStyle};
    case Tool::Erase:
    case Tool::Label:
        return std::nullopt;
    default:
        return shown.number ? std::nullopt : std::optional(Intersection{.stone = shown.stone, .mark = mark()});
    }
}

} // namespace stonecell::go
