#include "core/go/formats/SenseisBlocks.h"

#include "core/base/Diagnostic.h"
#include "core/markup/Html.h"

#include <QRegularExpression>

#include <array>

namespace stonecell::go {
namespace {

using Kind = SenseisLine::Kind;

qsizetype pointCount(QStringView row)
{
    return std::ranges::count_if(row, [](QChar symbol) { return !symbol.isSpace() && !isSenseisBorder(symbol); });
}

/// Small letters are symbols too, but in a row they stand apart, and in a title they make words.
bool readsAsRow(QStringView text)
{
    for (qsizetype i = 0; i < text.size(); ++i) {
        const bool isInWord = i > 0 && text[i].isLower() && text[i - 1].isLetter();
        if (isInWord || !(text[i].isSpace() || isSenseisBorder(text[i]) || readSenseisSymbol(text[i])))
            return false;
    }
    return true;
}

/// What a line is when it is not the first of its diagram.
Kind kindOf(QStringView text)
{
    const QStringView content = text.trimmed();
    if (content.isEmpty())
        return Kind::Blank;
    if (content.startsWith(u'[') || content.startsWith(u'{'))
        return content.startsWith(u'[') ? Kind::Link : Kind::Connector;
    return pointCount(content) == 0 ? Kind::Border : Kind::Row;
}

/// Whether the line is mostly the commonest symbols, and so a row even if a faulty one.
bool resemblesRow(QStringView text)
{
    const auto count = [text](QStringView set) {
        return std::ranges::count_if(text, [set](QChar c) { return set.contains(c); });
    };
    return count(u".,") > 0 && count(u".,|XO") >= 2 && 3 * count(u".,|XO") >= pointCount(text);
}

bool startsWithFlags(const QString &text)
{
    static const QRegularExpression flags(u"\\A(?=\\S)[BW]?c?\\d*+(?:m\\d++)?(?:\\s|\\z)"_s);
    return flags.match(text).hasMatch();
}

/// Whether the line is a header rather than a row, given the width of the rows near it.
bool isHeader(const SenseisLine &line, qsizetype width)
{
    static const QRegularExpression word(u"\\p{Ll}{3}"_s);
    const bool fitsAsRow =
        line.kind == Kind::Row && readsAsRow(line.text) && (width == 0 || pointCount(line.text) == width);
    if (startsWithFlags(line.text))
        return !fitsAsRow || !resemblesRow(line.text);

    return !fitsAsRow && line.kind != Kind::Border && (line.text.contains(word) || !resemblesRow(line.text));
}

/// Cuts an unbroken run of "$$" lines into diagrams.
void addBlocks(QList<SenseisBlock> &blocks, const SenseisBlock &run)
{
    SenseisBlock block;
    const auto finish = [&] {
        const auto isDrawn = [](const SenseisLine &line) {
            return line.kind == Kind::Border
                   || (line.kind == Kind::Row && readsAsRow(line.text) && !line.text.contains(u" + "));
        };
        if (std::ranges::any_of(block, isDrawn) && std::ranges::count(block, Kind::Row, &SenseisLine::kind) > 0)
            blocks.append(block);
        block.clear();
    };

    qsizetype width = 0;
    for (auto line = run.begin(); line != run.end(); ++line) {
        // Straight after a row, only flags start a new diagram: anything else is more likely a faulty row.
        const bool mayStartAnother = line->kind == Kind::Row && !block.isEmpty()
                                     && (startsWithFlags(line->text) || (width > 0 && (line - 1)->kind != Kind::Row));
        if (mayStartAnother && isHeader(*line, width)) {
            finish();
            width = 0;
        }
        if (line->kind == Kind::Blank)
            continue;
        SenseisLine &added = block.emplaceBack(*line);
        if (block.size() == 1) {
            const auto nextRow = std::ranges::find(line + 1, run.end(), Kind::Row, &SenseisLine::kind);
            if (isHeader(added, nextRow == run.end() ? 0 : pointCount(nextRow->text)))
                added.kind = Kind::Header;
        }
        if (added.kind == Kind::Row)
            width = pointCount(added.text);
    }
    finish();
}

/// An empty line ends a diagram, unless no row has come yet, or pasting has put one after every line.
bool goesOnPastEmptyLine(const SenseisBlock &run, int number)
{
    const auto isRow = [](const SenseisLine &line) {
        return line.kind == Kind::Row && !startsWithFlags(line.text) && readsAsRow(line.text);
    };
    if (run.isEmpty() || number - run.last().number > 1)
        return false;
    return run.size() == 1 || run[1].number - run[0].number == 2 || std::ranges::none_of(run, isRow);
}

/// By Stone, and then by Mark; a highlight has the symbol of a square.
constexpr std::array<QStringView, 3> symbols{u".TSCMS", u"XY#BZ#", u"OQ@WP@"};
constexpr QStringView digits = u"1234567890";

Stone colorOf(FirstMove first, qsizetype index)
{
    return index % 2 == 0 ? first.color : opponent(first.color);
}

} // namespace

QList<SenseisBlock> findSenseisBlocks(QStringView page)
{
    // Tags break lines too, and those around a diagram, which are captured, end it.
    static const QRegularExpression lineBreak(
        u"(?:<br ?/?>[ \\t]*+)?(?:\\r\\n?|\\n)|<br ?/?>|(\\[/?(?:go|code)\\]|</?(?:pre|code|p|div)(?: [^<>\\r\\n]{0,200})?>)|\\z"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression html(u"<(?:br|pre|p|div)\\b|&nbsp;"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression quoting(u"\\A(?:[\\s>*:]|&gt;|&nbsp;|<[^<>]*>)*+\\z"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    if (!page.contains(u"$$"))
        return {};
    const QString text = withoutHtmlComments(page);
    const bool isHtml = html.match(text).hasMatch();
    QList<SenseisBlock> blocks;
    SenseisBlock run;
    const auto endRun = [&] { addBlocks(blocks, std::exchange(run, {})); };
    Locator locator(text);
    qsizetype start = 0;
    for (const QRegularExpressionMatch &match : lineBreak.globalMatch(text)) {
        const QStringView line = QStringView(text).sliced(start, match.capturedStart() - start);
        const Location at = locator.at(start);
        if (const qsizetype dollars = line.indexOf(u"$$"); dollars >= 0) {
            QString content = line.sliced(dollars + 2).toString();
            if (isHtml && (content.contains(u'&') || content.contains(u'<'))) // The bar guards a leading space.
                content = parseHtml(QString(u"<pre>|"_s + content)).plainText().mid(1);
            // Only a header can follow prose on its line.
            const bool followsProse = !quoting.match(line.first(dollars).toString()).hasMatch();
            if (followsProse)
                endRun();
            if (!followsProse || (startsWithFlags(content) && !content.contains(u"$$")))
                run.append({kindOf(content), content, at.line, at.column + int(dollars) + 2});
        } else if (!line.trimmed().isEmpty() || !goesOnPastEmptyLine(run, at.line)) {
            endRun();
        }
        if (match.capturedLength(1) > 0)
            endRun();
        start = match.capturedEnd();
    }
    endRun();
    return blocks;
}

bool FirstMove::covers(int move, Stone moveColor) const
{
    return move >= number && move - number < digits.size() && moveColor == colorOf(*this, move - number);
}

std::optional<Intersection> readSenseisSymbol(QChar symbol, FirstMove first)
{
    for (const Stone stone : {Stone::None, Stone::Black, Stone::White}) {
        if (const qsizetype mark = symbols[int(stone)].indexOf(symbol); mark >= 0)
            return Intersection{.stone = stone, .mark = Mark(mark)};
    }
    if (const qsizetype index = digits.indexOf(symbol); index >= 0)
        return Intersection{colorOf(first, index), first.number + int(index)};
    if ((symbol >= u'a' && symbol <= u'z') || symbol == u'?') // The latter is a wildcard in searches.
        return Intersection{.label = symbol};
    if (symbol == u',' || symbol == u'_')
        return Intersection{.isStar = symbol == u',', .isGap = symbol == u'_'};
    return std::nullopt;
}

QChar writeSenseisSymbol(const Intersection &point, FirstMove first)
{
    if (point.number)
        return digits[*point.number - first.number];
    if (!point.label.isEmpty())
        return point.label.front().toLower();
    if (point.stone == Stone::None && point.mark == Mark::None && (point.isStar || point.isGap))
        return point.isGap ? u'_' : u',';
    return symbols[int(point.stone)][int(point.mark)];
}

} // namespace stonecell::go
