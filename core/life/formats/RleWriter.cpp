#include "core/life/formats/Formats.h"

namespace stonecell::life {
namespace {

QByteArrayList lettersOf(int states)
{
    if (states == 2)
        return {"b", "o"};
    QByteArrayList letters{"."};
    for (int index = 0; index < states - 1; ++index)
        letters.append(QByteArray(index < 24 ? 0 : 1, char('o' + index / 24)) + char('A' + index % 24));
    return letters;
}

QString headerOf(const Pattern &pattern)
{
    const BigRect bounds = pattern.cells.bounds();
    // Golly heeds this line only before all other comments.
    QString header = u"#CXRLE Pos=%1,%2"_s.arg(toString(bounds.left), toString(bounds.top));
    header += pattern.generation > 0 ? u" Gen=%1\n"_s.arg(toString(pattern.generation)) : u"\n"_s;
    if (!pattern.theme.isEmpty())
        header += u"#CXSTONECELL Theme=%1\n"_s.arg(pattern.theme.simplified());
    if (!pattern.language.isEmpty())
        header += u"#CXSTONECELL Language=%1\n"_s.arg(pattern.language.simplified());
    if (!pattern.name.isEmpty())
        header += taggedLines(u"#N "_s, pattern.name);
    if (!pattern.author.isEmpty())
        header += taggedLines(u"#O "_s, pattern.author);
    for (const QString &comment : pattern.comments)
        header += taggedLines(u"#C "_s, comment);
    return header
           + u"x = %1, y = %2, rule = %3\n"_s.arg(toString(bounds.width()), toString(bounds.height()),
                                                  pattern.ruleText());
}

} // namespace

Result<QByteArray> writeRle(const Pattern &pattern)
{
    const Result<FlatPlanes> cells = flatStates(pattern, u"RLE"_s);
    if (!cells)
        return failure(cells);
    QByteArray text = headerOf(pattern).toUtf8();
    qsizetype lineStart = text.size();
    const auto write = [&](qint64 count, QByteArrayView token) {
        constexpr qsizetype lineLength = 70;
        if (count == 0)
            return;
        const QByteArray digits = count > 1 ? QByteArray::number(count) : QByteArray();
        if (text.size() - lineStart + digits.size() + token.size() > lineLength)
            lineStart = text.append('\n').size();
        text.append(digits).append(token);
    };

    const QByteArrayList letters = lettersOf(pattern.rule.stateCount());
    Point next;
    cells->forEachRun([&](Point start, qint64 length, State state) {
        write(start.y - next.y, "$");
        write(start.x - (start.y > next.y ? 0 : next.x), letters.first());
        write(length, letters[state]);
        next = start + Point{length, 0};
    });
    write(1, "!");
    if (const QString file = ruleFileToKeep(pattern); !file.isEmpty())
        text += "\n\n" + file.toUtf8();
    return withinFileLimit(std::move(text.append('\n')), u"RLE"_s);
}

} // namespace stonecell::life
