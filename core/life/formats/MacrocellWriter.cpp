#include "core/life/formats/Formats.h"

#include "core/base/Lists.h"

#include <QHash>

#include <map>
#include <span>

namespace stonecell::life {
namespace {

/// The numbers of a square's quarters, which imply its level.
struct Quarters
{
    std::array<quint32, 4> numbers;

    bool operator==(const Quarters &) const = default;
};

size_t qHash(const Quarters &quarters, size_t seed)
{
    return qHashBits(quarters.numbers.data(), sizeof(quarters.numbers), seed);
}

/// The format's squares lie one row below the tree's. They are cut out as they are written, with no second tree.
class MacrocellWriter
{
public:
    explicit MacrocellWriter(QByteArray header) : m_text(std::move(header)) {}

    /// Writes all but the first row of a square, and the first row of the one below. Gives that square's number.
    quint32 write(const QuadPtr &quad, const QuadPtr &below, int level);
    /// For cells with states, which have been moved up by that row already.
    quint32 writeStates(const QList<QuadPtr> &planes, int level);
    const QByteArray &text() const { return m_text; }

private:
    quint32 writeAnew(const QuadPtr &quad, const QuadPtr &below, int level);
    quint32 writePart(const Quad::Rows &rows, int left, int top, int level);
    quint32 writeStatesOf(const QList<QuadPtr> &leaves, int left, int top, int level);
    quint32 writeBranch(int level, const Quarters &quarters);
    quint32 writeLine(const QByteArray &line);

    QByteArray m_text;
    quint32 m_count = 0;
    QHash<std::pair<const Quad *, const Quad *>, quint32> m_numberByQuads;
    QHash<QByteArray, quint32> m_numberByLeaf;
    QHash<Quarters, quint32> m_numberByQuarters;
    QHash<Quarters, quint32> m_numberByStates;
    std::map<QList<QuadPtr>, quint32> m_numberByPlanes;
};

quint32 MacrocellWriter::write(const QuadPtr &quad, const QuadPtr &below, int level)
{
    if (!quad && !below)
        return 0;
    if (Quad::isLonePath((quad ? quad->leafCount() : 0) + (below ? below->leafCount() : 0), level))
        return writeAnew(quad, below, level);
    return memoised(m_numberByQuads, {quad.get(), below.get()}, [&] { return writeAnew(quad, below, level); });
}

quint32 MacrocellWriter::writeAnew(const QuadPtr &quad, const QuadPtr &below, int level)
{
    if (level == Quad::leafLevel) {
        Quad::Rows rows;
        std::ranges::copy(std::span(rowsOf(quad)).subspan(1), rows.begin());
        rows.back() = rowsOf(below).front();
        return writePart(rows, 0, 0, level);
    }
    const auto quarter = [&](int corner) {
        const QuadPtr &under = corner < SouthWest ? childOf(quad, corner + 2) : childOf(below, corner - 2);
        return write(childOf(quad, corner), under, level - 1);
    };
    return writeBranch(level, {{quarter(NorthWest), quarter(NorthEast), quarter(SouthWest), quarter(SouthEast)}});
}

quint32 MacrocellWriter::writePart(const Quad::Rows &rows, int left, int top, int level)
{
    if (level > 3) {
        const int half = 1 << (level - 1);
        const auto quarter = [&](int east, int south) {
            return writePart(rows, left + east * half, top + south * half, level - 1);
        };
        return writeBranch(level, {{quarter(0, 0), quarter(1, 0), quarter(0, 1), quarter(1, 1)}});
    }
    const auto isBlank = [left](quint32 row) { return (row >> left & 0xff) == 0; };
    if (std::ranges::all_of(std::span(rows).subspan(top, 8), isBlank))
        return 0;
    QByteArray line;
    for (int y = top; y < top + 8; ++y) {
        for (quint32 row = rows[y] >> left & 0xff; row != 0; row >>= 1)
            line += row & 1 ? '*' : '.';
        line += '$';
    }
    line.truncate(line.lastIndexOf('*') + 2);
    quint32 &number = m_numberByLeaf[line];
    if (number == 0)
        number = writeLine(line);
    return number;
}

quint32 MacrocellWriter::writeStates(const QList<QuadPtr> &planes, int level)
{
    if (planes.count(nullptr) == planes.size())
        return 0;
    quint32 &number = m_numberByPlanes[planes];
    if (number == 0 && level == Quad::leafLevel) {
        number = writeStatesOf(planes, 0, 0, level);
    } else if (number == 0) {
        Quarters quarters{};
        for (int corner = 0; corner < 4; ++corner) {
            const auto children = mapped(planes, [corner](const QuadPtr &plane) { return childOf(plane, corner); });
            quarters.numbers[corner] = writeStates(children, level - 1);
        }
        number = writeBranch(level, quarters);
    }
    return number;
}

/// A single cell is its own number.
quint32 MacrocellWriter::writeStatesOf(const QList<QuadPtr> &leaves, int left, int top, int level)
{
    if (level == 0) {
        quint32 state = 0;
        for (int bit = 0; bit < leaves.size(); ++bit)
            state |= (rowsOf(leaves[bit])[top] >> left & 1) << bit;
        return state;
    }
    const int half = 1 << (level - 1);
    const auto quarter = [&](int east, int south) {
        return writeStatesOf(leaves, left + east * half, top + south * half, level - 1);
    };
    return writeBranch(level, {{quarter(0, 0), quarter(1, 0), quarter(0, 1), quarter(1, 1)}});
}

quint32 MacrocellWriter::writeBranch(int level, const Quarters &quarters)
{
    if (quarters == Quarters())
        return 0;
    quint32 &number = (level == 1 ? m_numberByStates : m_numberByQuarters)[quarters];
    if (number == 0) {
        QByteArray line = QByteArray::number(level);
        for (const quint32 quarter : quarters.numbers)
            line += ' ' + QByteArray::number(quarter);
        number = writeLine(line);
    }
    return number;
}

quint32 MacrocellWriter::writeLine(const QByteArray &line)
{
    m_text.append(line).append('\n');
    return ++m_count;
}

} // namespace

QByteArray writeMacrocell(const Pattern &pattern)
{
    QString header = u"[M2] (Stonecell)\n#R %1\n"_s.arg(pattern.ruleText());
    if (pattern.generation > 0)
        header += u"#G %1\n"_s.arg(toString(pattern.generation));
    for (const QString &comment : labelled::commentsOf(pattern, macrocellFacts))
        header += taggedLines(u"#C "_s, comment);
    if (const QString file = ruleFileToKeep(pattern); !file.isEmpty())
        header += taggedLines(macrocellRuleTag.toString() + u' ', file);
    MacrocellWriter writer(header.toUtf8());
    if (!pattern.rule.twoState()) {
        const CellPlanes moved = pattern.cells.translated({0, -1});
        const int level = moved.occupied().level();
        QList<QuadPtr> roots;
        for (int bit = 0; bit < moved.planeCount(); ++bit)
            roots.append(moved.plane(bit).rootAt(level));
        writer.writeStates(roots, level);
        return writer.text();
    }
    const CellTree cells = pattern.cells.plane(0);
    const bool touchesTop = cells.bounds().top == -powerOfTwo(cells.level() - 1);
    const int level = cells.level() + (touchesTop ? 1 : 0);
    writer.write(cells.rootAt(level), nullptr, level);
    return writer.text();
}

} // namespace stonecell::life
