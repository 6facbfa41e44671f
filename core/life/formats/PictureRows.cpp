#include "core/life/formats/PictureRows.h"

#include "core/life/formats/Common.h"
#include "core/text/Lines.h"

namespace stonecell::life {
namespace {

bool isLive(char cell)
{
    return cell == '*' || cell == 'O' || cell == 'o';
}

} // namespace

bool isPictureRow(QByteArrayView line)
{
    return std::ranges::all_of(line, [](char cell) { return cell == '.' || isLive(cell); });
}

Result<void> readPictureRow(QByteArrayView text, const LineReader &lines, Point start, Cells &cells)
{
    const QByteArrayView row = lines.line();
    std::vector<quint64> words(row.size() / 64 + 1);
    for (qsizetype x = 0; x < row.size(); ++x) {
        if (isLive(row[x])) {
            words[x / 64] |= quint64(1) << x % 64;
        } else if (row[x] != '.') {
            return failure(Tr::tr("expected \".\", \"*\" or \"O\", but found %1")
                               .arg(quoted(QString::fromUtf8(row.sliced(x)).left(1))),
                           locate(text, lines.offset() + x));
        }
    }
    cells.addRow(start, words);
    return checkSize(cells, {lines.number(), 1});
}

} // namespace stonecell::life
