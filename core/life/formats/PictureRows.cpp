#include "core/life/formats/PictureRows.h"

#include "core/life/formats/Common.h"

namespace stonecell::life {
namespace {

bool isLive(char cell)
{
    return cell == '*' || cell == 'O' || cell == 'o';
}

/// The number of spaces before the reader's line.
qsizetype indentOf(QByteArrayView text, const LineReader &lines)
{
    qsizetype count = 0;
    for (QByteArrayView before = text.first(lines.offset()); before.endsWith(' ') || before.endsWith("\u00a0"); ++count)
        before.chop(before.endsWith(' ') ? 1 : 2);
    return count;
}

} // namespace

bool isPictureRow(QByteArrayView line)
{
    return std::ranges::all_of(line, [](char cell) { return cell == '.' || isLive(cell); });
}

PictureRows::PictureRows(QByteArrayView text, Warnings &warnings) : m_text(text)
{
    std::optional<Location> uneven;
    for (LineReader lines(text); lines.next();) {
        const QByteArrayView row = lines.line();
        if (row.isEmpty() || row.startsWith('!') || row.startsWith('#'))
            continue;
        if (row.contains('.') || !isLive(row.front())) {
            m_commonIndent.reset();
            return;
        }
        const qsizetype indent = indentOf(text, lines);
        if (!uneven && indent != m_commonIndent.value_or(indent))
            uneven = {lines.number(), 1};
        m_commonIndent = std::min(indent, m_commonIndent.value_or(indent));
    }
    if (uneven)
        warnings.add(Tr::tr("the rows have no dots, so the spaces before them are taken as dead cells"), *uneven);
}

Result<void> PictureRows::read(const LineReader &lines, Point start, Cells &cells) const
{
    const QByteArrayView row = lines.line();
    std::vector<quint64> words(row.size() / 64 + 1);
    for (qsizetype x = 0; x < row.size(); ++x) {
        if (isLive(row[x])) {
            words[x / 64] |= quint64(1) << x % 64;
        } else if (row[x] != (m_commonIndent ? ' ' : '.')) {
            return failure(Tr::tr("expected \".\", \"*\" or \"O\", but found %1")
                               .arg(quoted(QString::fromUtf8(row.sliced(x)).left(1))),
                           locate(m_text, lines.offset() + x));
        }
    }
    if (m_commonIndent)
        start.x += indentOf(m_text, lines) - *m_commonIndent;
    cells.addRow(start, words);
    return checkSize(cells, {lines.number(), 1});
}

Result<void> PictureRows::checkEnding() const
{
    qsizetype width = 0;
    bool isRagged = false;
    bool isFilled = false; // with dots, after the last live cell of a row
    bool hasLife = false;
    for (LineReader lines(m_text); lines.next();) {
        const QByteArrayView row = lines.line();
        if (row.startsWith("#P"))
            width = 0;
        if (row.isEmpty() || row.startsWith('!') || row.startsWith('#'))
            continue;
        hasLife = hasLife || std::ranges::any_of(row, isLive);
        const bool endsInDot = row.size() > 1 && row.endsWith('.');
        const bool isUnlike = isRagged ? !isFilled && endsInDot : isFilled && row.size() < width;
        if (row.end() == m_text.end() && (isUnlike || (!hasLife && width == 0 && endsInDot)))
            return failure(Tr::tr("the file ends within a row, so it has been cut short"),
                           locate(m_text, m_text.size()));
        isRagged = isRagged || (width > 0 && row.size() != width);
        isFilled = isFilled || endsInDot;
        width = row.size();
    }
    return {};
}

} // namespace stonecell::life
