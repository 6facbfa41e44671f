#include "core/life/formats/Formats.h"

#include "core/base/Lines.h"
#include "core/life/formats/PictureRows.h"

#include <QRegularExpression>

#include <bit>

namespace stonecell::life {
namespace {

enum class Version { Blocks, Coordinates };

constexpr int commentFacts = labelled::Name | labelled::Author | labelled::Generation | labelled::GridText
                             | labelled::Theme | labelled::LanguageCode;

/// "x y", each of at most 18 digits.
std::optional<Point> parsePair(QByteArrayView text)
{
    std::array<qint64, 2> numbers{};
    for (qint64 &number : numbers) {
        while (const qsizetype space = text.startsWith(',') ? 1 : leadingSpace(text))
            text = text.sliced(space);
        const qsizetype sign = text.startsWith('-') || text.startsWith('+');
        qsizetype end = sign;
        while (end < text.size() && text[end] >= '0' && text[end] <= '9')
            ++end;
        if (end == sign || end - sign > 18)
            return std::nullopt;
        number = text.first(end).toLongLong();
        text = text.sliced(end);
    }
    return text.isEmpty() ? std::optional(Point{numbers[0], numbers[1]}) : std::nullopt;
}

bool isVersionLine(QByteArrayView line)
{
    return line.size() >= 5 && line.first(5).compare("#Life", Qt::CaseInsensitive) == 0 && line.contains("1.0");
}

bool isPositionLine(QByteArrayView line)
{
    return line.startsWith("#P") && hasTag(QString::fromUtf8(line), u'P');
}

Result<void> readCell(QByteArrayView line, Location location, Cells &cells)
{
    const std::optional<Point> cell = parsePair(line);
    if (!cell) {
        return failure(Tr::tr("expected a cell such as \"0 -1\", but found %1").arg(quoted(QString::fromUtf8(line))),
                       location);
    }
    cells.set(*cell, true);
    return checkSize(cells, location);
}

Result<Pattern> readLife(Version version, QByteArrayView text, const GivenRule &rule, Warnings &warnings)
{
    const bool hasBlocks = version == Version::Blocks;
    const PictureRows picture(text, warnings);
    Draft draft{rule, warnings, commentFacts};
    Cells cells;
    Point rowStart;
    bool hasPattern = false;
    bool awaitsRow = false;
    LineReader lines(text);
    while (lines.next()) {
        const QByteArrayView line = lines.line();
        const Location location{lines.number(), 1};
        if (hasBlocks && isPositionLine(line)) {
            const std::optional<Point> position = line.size() == 2 ? Point() : parsePair(line.sliced(2));
            if (!position)
                return failure(Tr::tr("expected a position such as \"#P -1 -1\", but found %1")
                                   .arg(quoted(QString::fromUtf8(line))),
                               location);
            rowStart = *position;
            hasPattern = awaitsRow = true;
        } else if (line.startsWith('#')) {
            const QString directive = QString::fromUtf8(line);
            if (isRuleLine(directive) || directive == u"#N")
                draft.noteRule(directive.mid(2).simplified(), location);
            else if (isVersionLine(line) || directive.compare(u"#Life", Qt::CaseInsensitive) == 0)
                hasPattern = hasPattern || !hasBlocks; // Among coordinates, no lines are no cells.
            else
                draft.readComment(afterTag(directive), location);
        } else if (!line.isEmpty()) {
            const Result<void> read =
                hasBlocks ? picture.read(lines, rowStart, cells) : readCell(line, location, cells);
            if (!read)
                return failure(read);
            ++rowStart.y;
            awaitsRow = false;
            hasPattern = true;
        }
    }
    if (draft.ruleText.isEmpty())
        draft.ruleText = ruleName(Rule());
    if (!draft.gridText.isEmpty() && !draft.ruleText.contains(u':'))
        draft.ruleText += u':' + draft.gridText;
    if (const Result<void> adopted = draft.adoptRule(); !adopted)
        return failure(adopted);
    if (!hasPattern)
        return failure(Tr::tr("the file holds no pattern"), {std::max(1, lines.number()), 1});
    if (const Result<void> ended = hasBlocks ? picture.checkEnding() : Result<void>(); !ended)
        return failure(ended);
    const bool endsInComment = lines.line().startsWith('#') && lines.line().end() == text.end();
    if (awaitsRow || (cells.isEmpty() && endsInComment))
        return failure(Tr::tr("the file ends where cells should follow, so it has been cut short"),
                       {lines.number(), 1});
    draft.pattern.cells = std::exchange(cells, {});
    return draft.placedOnGrid();
}

/// The facts stay whole, since the tail of one would come back as a comment.
QStringList wrappedComments(Pattern pattern)
{
    constexpr qsizetype width = 77;
    for (QString &comment : std::exchange(pattern.comments, {})) {
        QStringView rest = comment.replace(u'\r', u' ').replace(u'\n', u' ');
        while (rest.size() > width) {
            const qsizetype space = rest.lastIndexOf(u' ', width);
            const qsizetype length = space > 0 ? space : width - rest[width].isLowSurrogate();
            pattern.comments.append(rest.first(length).toString());
            rest = rest.sliced(length).trimmed();
        }
        pattern.comments.append(rest.toString());
    }
    return labelled::commentsOf(pattern, commentFacts);
}

/// Survival first and without letters where that can say it, since old readers know nothing else.
QByteArray ruleLine(const Rule &rule)
{
    static const QRegularExpression plain(uR"(^B(\d*)/S(\d*)$)"_s);
    return "#R " + ruleName(rule).replace(plain, uR"(\2/\1)"_s).toLatin1() + '\n';
}

/// The cells from their own corner, and that corner.
Result<std::pair<Cells, Point>> placedCells(const Pattern &pattern, const QString &format)
{
    const std::optional<Rect> bounds = toNear(pattern.cells.bounds());
    constexpr qint64 far = 999'999'999'999'999'999;
    if (!bounds || !Rect{-far, -far, far, far}.contains(*bounds))
        return failure(Tr::tr("the pattern lies too far out for %1; RLE and macrocell hold any position").arg(format));
    return flatCells(pattern, format).map([&](const Cells &cells) { return std::pair(cells, bounds->topLeft()); });
}

void writeBlock(QByteArray &text, Point origin, const Cells::Block &block)
{
    const auto isOccupied = [](quint64 row) { return row != 0; };
    const auto first = std::ranges::find_if(block, isOccupied);
    const auto end = std::find_if(block.rbegin(), block.rend(), isOccupied).base();
    text += u"#P %1 %2\n"_s.arg(origin.x).arg(origin.y + (first - block.begin())).toLatin1();
    for (const quint64 row : std::span(first, end)) {
        // An empty line would not count as a row.
        for (int x = 0; x < std::max(1, 64 - std::countl_zero(row)); ++x)
            text += row >> x & 1 ? '*' : '.';
        text += '\n';
    }
}

bool looksLike(Version version, QByteArrayView utf8)
{
    bool hasPosition = false;
    for (LineReader lines(utf8); lines.next();) {
        const QByteArrayView line = lines.line();
        if (isVersionLine(line))
            return line.contains(version == Version::Blocks ? "1.05" : "1.06");
        hasPosition = hasPosition || isPositionLine(line);
        if (!line.isEmpty() && !line.startsWith('#'))
            return version == Version::Blocks ? hasPosition && isPictureRow(line)
                                              : parsePair(line) && !line.contains(',');
    }
    return false;
}

} // namespace

bool isLife105Mark(QByteArrayView line)
{
    return isVersionLine(line) || isPositionLine(line);
}

bool looksLikeLife105(QByteArrayView utf8)
{
    return looksLike(Version::Blocks, utf8);
}

bool looksLikeLife106(QByteArrayView utf8)
{
    return looksLike(Version::Coordinates, utf8);
}

Result<Pattern> readLife105(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings)
{
    return readLife(Version::Blocks, utf8, rule, warnings);
}

Result<Pattern> readLife106(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings)
{
    return readLife(Version::Coordinates, utf8, rule, warnings);
}

Result<QByteArray> writeLife105(const Pattern &pattern, Warnings &warnings)
{
    // Counted from the pattern's own corner, a small pattern is a single block.
    const auto placed = placedCells(pattern, u"Life 1.05"_s);
    if (!placed)
        return failure(placed);
    const auto &[cells, corner] = *placed;
    labelled::warnOf(pattern, commentFacts, u"Life 1.05"_s, warnings);
    constexpr qsizetype mostComments = 22;
    const QStringList comments = wrappedComments(pattern);
    if (comments.size() > mostComments) {
        warnings.add(Tr::tr("Life 1.05 holds %1 lines of comments, so the last %2 are left out; RLE keeps them all")
                         .arg(mostComments)
                         .arg(comments.size() - mostComments));
    }

    QByteArray text = "#Life 1.05\n";
    for (const QString &comment : comments.mid(0, mostComments))
        text += taggedLines(u"#D "_s, comment).toUtf8();
    text += pattern.rule == Rule() ? "#N\n" : ruleLine(pattern.rule);
    for (const auto &[origin, block] : cells.blocks().asKeyValueRange())
        writeBlock(text, corner + origin, block);
    return withinFileLimit(cells.isEmpty() ? text + "#P 0 0\n.\n" : text, u"Life 1.05"_s);
}

Result<QByteArray> writeLife106(const Pattern &pattern, Warnings &warnings)
{
    constexpr qint64 mostCells = limits::fileBytes / 16;
    if (pattern.cells.population() > big(mostCells))
        return failure(Tr::tr("Life 1.06 is for up to %L1 cells; RLE and macrocell hold more").arg(mostCells));
    labelled::warnOf(pattern, commentFacts, u"Life 1.06"_s, warnings);
    if (pattern.rule != Rule()) {
        warnings.add(
            Tr::tr(
                "Life 1.06 has no place for the rule %1; Golly reads it from the #R line, but other programs may not")
                .arg(ruleName(pattern.rule)));
    }
    return placedCells(pattern, u"Life 1.06"_s).and_then([&](const std::pair<Cells, Point> &placed) {
        QByteArray text = "#Life 1.06\n";
        for (const QString &comment : labelled::commentsOf(pattern, commentFacts))
            text += taggedLines(u"#D "_s, comment).toUtf8();
        if (pattern.rule != Rule())
            text += ruleLine(pattern.rule);
        placed.first.forEachRun([&](Point start, qint64 length) {
            const Point first = start + placed.second;
            for (qint64 x = first.x; x < first.x + length; ++x)
                text += QByteArray::number(x) + ' ' + QByteArray::number(first.y) + '\n';
        });
        return withinFileLimit(std::move(text), u"Life 1.06"_s);
    });
}

} // namespace stonecell::life
