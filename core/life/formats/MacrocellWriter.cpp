#include "core/life/formats/Macrocell.h"

#include <QHash>

namespace stonecell::life {
namespace {

class MacrocellWriter
{
public:
    explicit MacrocellWriter(QByteArray header) : m_text(std::move(header)) {}

    /// Gives the square's number.
    qsizetype write(const QuadPtr &quad);
    const QByteArray &text() const { return m_text; }

private:
    qsizetype writePart(const Quad::Rows &rows, int left, int top, int level);
    qsizetype writeBranch(int level, const std::array<qsizetype, 4> &quarters);
    qsizetype writeLine(const QByteArray &line);

    QByteArray m_text;
    QHash<const Quad *, qsizetype> m_numberByQuad;
    QHash<QByteArray, qsizetype> m_numberByLine;
};

qsizetype MacrocellWriter::write(const QuadPtr &quad)
{
    if (const qsizetype known = m_numberByQuad.value(quad.get()); known > 0 || !quad)
        return known;
    qsizetype number = 0;
    if (quad->isLeaf()) {
        number = writePart(quad->rows(), 0, 0, Quad::leafLevel);
    } else {
        const auto &[northWest, northEast, southWest, southEast] = quad->children();
        number = writeBranch(quad->level(), {write(northWest), write(northEast), write(southWest), write(southEast)});
    }
    m_numberByQuad.insert(quad.get(), number);
    return number;
}

qsizetype MacrocellWriter::writePart(const Quad::Rows &rows, int left, int top, int level)
{
    if (level > 3) {
        const int half = 1 << (level - 1);
        const auto quarter = [&](int east, int south) {
            return writePart(rows, left + east * half, top + south * half, level - 1);
        };
        return writeBranch(level, {quarter(0, 0), quarter(1, 0), quarter(0, 1), quarter(1, 1)});
    }
    QByteArray line;
    for (int y = top; y < top + 8; ++y) {
        for (quint32 row = rows[y] >> left & 0xff; row != 0; row >>= 1)
            line += row & 1 ? '*' : '.';
        line += '$';
    }
    return line.contains('*') ? writeLine(line.first(line.lastIndexOf('*') + 2)) : 0;
}

qsizetype MacrocellWriter::writeBranch(int level, const std::array<qsizetype, 4> &quarters)
{
    if (quarters == std::array<qsizetype, 4>())
        return 0;
    QByteArray line = QByteArray::number(level);
    for (const qsizetype quarter : quarters)
        line += ' ' + QByteArray::number(quarter);
    return writeLine(line);
}

qsizetype MacrocellWriter::writeLine(const QByteArray &line)
{
    qsizetype &number = m_numberByLine[line];
    if (number == 0) {
        number = m_numberByLine.size();
        m_text += line + '\n';
    }
    return number;
}

} // namespace

QByteArray writeMacrocell(const Pattern &pattern)
{
    QString header = u"[M2] (Stonecell)\n#R %1\n"_s.arg(pattern.ruleText());
    if (pattern.generation > 0)
        header += u"#G %1\n"_s.arg(toString(pattern.generation));
    for (const QString &comment : LabelledComments::of(pattern, macrocellFacts))
        header += taggedLines(u"#C "_s, comment);
    const CellTree cells = pattern.cells.translated({0, -1});
    MacrocellWriter writer(header.toUtf8());
    writer.write(cells.root());
    return writer.text();
}

} // namespace stonecell::life
