#include "core/life/formats/Formats.h"

#include "core/base/Lines.h"
#include "core/life/formats/PictureRows.h"

namespace stonecell::life {
namespace {

constexpr int plaintextFacts = ~labelled::GridText; // The rule has the grid in it.

} // namespace

bool looksLikePlaintext(QByteArrayView utf8)
{
    LineReader lines(utf8);
    while (lines.skipBlanks().line().startsWith('#')) {
        if (isLife105Mark(lines.line()))
            return false;
    }
    const QByteArrayView first = lines.line();
    return first.startsWith('!') || (!first.isEmpty() && isPictureRow(first));
}

Result<Pattern> readPlaintext(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings)
{
    Draft draft{rule, warnings, plaintextFacts};
    Cells cells;
    qint64 rows = 0; // Empty lines before the first row are only spacing.
    const PictureRows picture(utf8, warnings);
    LineReader lines(utf8);
    while (lines.next()) {
        if (lines.line().startsWith('!')) {
            const QString text = QString::fromUtf8(lines.line().sliced(1));
            draft.readComment(text.mid(text.startsWith(u' ') ? 1 : 0), {lines.number(), 1});
        } else if (lines.line().startsWith('#') && rows == 0) {
            draft.readTagged(QString::fromUtf8(lines.line()), {lines.number(), 1});
        } else if (rows > 0 || !lines.line().isEmpty()) {
            if (const Result<void> read = picture.read(lines, {0, rows++}, cells); !read)
                return failure(read);
        }
    }
    if (const Result<void> adopted = draft.adoptRule(); !adopted)
        return failure(adopted);
    if (rows == 0)
        return failure(Tr::tr("the file holds no pattern"), {std::max(1, lines.number()), 1});
    if (const Result<void> ended = picture.checkEnding(); !ended)
        return failure(ended);
    const Rect bounds = cells.bounds();
    const Point usual = draft.pattern.grid.isPlane() ? Point() : Point{-(bounds.right / 2), -(bounds.bottom / 2)};
    draft.pattern.cells = CellTree(cells).translated(draft.position.value_or(big(usual)));
    return draft.placedOnGrid();
}

Result<QByteArray> writePlaintext(const Pattern &pattern, Warnings &warnings)
{
    const BigRect bounds = pattern.cells.bounds();
    if ((bounds.width() + 1) * bounds.height() > big(limits::fileBytes)) {
        return failure(Tr::tr("plaintext draws every cell, and %1 by %2 are more than the limit of %3 MB; use RLE")
                           .arg(toReadable(bounds.width()), toReadable(bounds.height()))
                           .arg(limits::fileBytes >> 20));
    }
    labelled::warnOf(pattern, plaintextFacts, Tr::tr("plaintext"), warnings);
    return flatCells(pattern, Tr::tr("plaintext")).and_then([&](const Cells &cells) {
        QByteArray text;
        for (const QString &comment : labelled::commentsOf(pattern, plaintextFacts))
            text += taggedLines(comment.startsWith(u' ') ? u"! "_s : u"!"_s, comment).toUtf8();
        // Rows have their full width, since an empty line is easily lost in pasting.
        const qint64 width = std::max<qint64>(cells.bounds().width(), 1);
        QByteArray rows = QByteArray(width, '.').append('\n').repeated(std::max<qint64>(cells.bounds().height(), 1));
        cells.forEachRun([&](Point start, qint64 length) {
            std::fill_n(rows.data() + start.y * (width + 1) + start.x, length, 'O');
        });
        return withinFileLimit(text + rows, Tr::tr("plaintext"));
    });
}

} // namespace stonecell::life
