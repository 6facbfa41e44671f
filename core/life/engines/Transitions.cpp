#include "core/life/engines/Transitions.h"

#include <QtEndian>

namespace stonecell::life {
namespace {

/// The byte of Entry::neighbours that holds each of Surroundings::around.
constexpr std::array byteOfNeighbour{1, 2, 7, 5, 4, 3, 6, 0};
constexpr int mostIndexBits = 17;

} // namespace

Transitions::Transitions(const Rule &rule) : m_rule(rule), m_entries(size_t(1) << m_indexBits)
{
    for (int index = 0; index < 8; ++index)
        m_heeded |= (rule.heeded() >> index & 1) * quint64(0xff) << 8 * byteOfNeighbour[index];
}

inline size_t Transitions::homeOf(quint64 neighbours, quint32 cellPlusOne) const
{
    return (neighbours + (quint64(cellPlusOne) << 21)) * 0x9e3779b97f4a7c15 >> (64 - m_indexBits);
}

inline quint32 Transitions::nextOf(quint64 above, quint64 row, quint64 below)
{
    const quint64 sides = (row & 0xff) | (row >> 8 & 0xff00);
    const quint64 neighbours = ((above & 0xffffff) | (below & 0xffffff) << 24 | sides << 48) & m_heeded;
    const quint32 cellPlusOne = (row >> 8 & 0xff) + 1;
    const Entry &entry = m_entries[homeOf(neighbours, cellPlusOne)];
    if (entry.neighbours == neighbours && entry.cellPlusOne == cellPlusOne) [[likely]]
        return entry.next;
    return lookFurther(neighbours, cellPlusOne);
}

Q_NEVER_INLINE quint32 Transitions::lookFurther(quint64 neighbours, quint32 cellPlusOne)
{
    // A sparse table finds nearly all at the first try. It grows, and when it can no more, starts afresh.
    if (m_count > m_entries.size() / (m_indexBits < mostIndexBits ? 16 : 2)) {
        m_indexBits = std::min(m_indexBits + 2, mostIndexBits);
        m_entries.assign(size_t(1) << m_indexBits, {});
        m_count = 0;
    }
    const size_t home = homeOf(neighbours, cellPlusOne);
    size_t at = home;
    while (m_entries[at].cellPlusOne != 0
           && (m_entries[at].neighbours != neighbours || m_entries[at].cellPlusOne != cellPlusOne))
        at = (at + 1) & (m_entries.size() - 1);
    if (m_entries[at].cellPlusOne == 0) {
        Surroundings now{State(cellPlusOne - 1)};
        for (int index = 0; index < 8; ++index)
            now.around[index] = State(neighbours >> 8 * byteOfNeighbour[index]);
        m_entries[at] = {neighbours, cellPlusOne, m_rule.next(now)};
        ++m_count;
    }
    return m_entries[at].next;
}

void Transitions::step(const State *window, int width, int height, State *next)
{
    const auto threeAt = [window](qsizetype index) { return qFromLittleEndian<quint32>(window + index); };
    for (qsizetype y = 0; y < height - 2; ++y) {
        for (qsizetype at = y * width; at < (y + 1) * width - 2; ++at)
            next[at] = State(nextOf(threeAt(at), threeAt(at + width), threeAt(at + 2 * qsizetype(width))));
    }
}

/// The inner cells of the square in the top left become a square two smaller, in the same corner.
template<int side>
void Transitions::stepSquare(Square &rows)
{
    for (int y = 0; y < side - 2; ++y) {
        quint64 next = 0;
        const auto addCells = [&]<int... x>(std::integer_sequence<int, x...>) {
            ((next |= quint64(nextOf(rows[y] >> 8 * x, rows[y + 1] >> 8 * x, rows[y + 2] >> 8 * x)) << 8 * x), ...);
        };
        if ((rows[y] | rows[y + 1] | rows[y + 2]) != 0)
            addCells(std::make_integer_sequence<int, side - 2>());
        rows[y] = next;
    }
}

std::array<quint32, 4> Transitions::middleAfter(Square rows, int generations)
{
    if (generations > 0)
        stepSquare<8>(rows);
    if (generations > 1)
        stepSquare<6>(rows);
    const int margin = 2 - generations;
    const auto row = [&](int y) { return quint32(rows[margin + y] >> 8 * margin); };
    return {row(0), row(1), row(2), row(3)};
}

} // namespace stonecell::life
