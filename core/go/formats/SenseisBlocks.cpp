#include "core/go/formats/SenseisBlocks.h"

#include "core/go/formats/SenseisSymbols.h"
#include "core/text/Strings.h"

#include <QRegularExpression>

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

/// The "$$" line within a line of a page, which may have indentation, quoting and tags around it.
std::optional<SenseisLine> diagramLine(QStringView line, int number)
{
    static const QRegularExpression before(u"\\A(?:[\\s>]|\\[(?:go|code)\\]|<[^<>]*>)*+\\z"_s,
                                           QRegularExpression::CaseInsensitiveOption
                                               | QRegularExpression::UseUnicodePropertiesOption);
    const qsizetype start = line.indexOf(u"$$");
    if (start < 0 || (start > 0 && !before.match(line.first(start).toString()).hasMatch()))
        return std::nullopt;

    QStringView text = line.sliced(start + 2);
    for (bool isTrimmed = false; !std::exchange(isTrimmed, true);) {
        while (!text.isEmpty() && text.back().isSpace())
            text.chop(1);
        for (const QStringView tag :
             {u"[/go]", u"[/code]", u"<br>", u"<br/>", u"<br />", u"</pre>", u"</code>", u"</p>", u"</div>"}) {
            if (text.endsWith(tag, Qt::CaseInsensitive)) {
                text.chop(tag.size());
                isTrimmed = false;
            }
        }
    }
    return SenseisLine{kindOf(text), text, number, int(start) + 3};
}

/// Whether the line, which could be a row by its characters, is rather a header, given the width of the rows near it.
bool isHeader(const SenseisLine &line, qsizetype width)
{
    static const QRegularExpression flags(u"\\A(?=\\S)[BW]?c?\\d*+(?:m\\d++)?(?:\\s|\\z)"_s);
    const QString text = line.text.toString();
    const bool fitsAsRow =
        line.kind == Kind::Row && readsAsRow(line.text) && (width == 0 || pointCount(line.text) == width);
    if (flags.match(text).hasMatch())
        return !fitsAsRow || !text.contains(u'.');
    return !fitsAsRow && line.kind != Kind::Border;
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
        const bool hasFlags = line->text.startsWith(u'B') || line->text.startsWith(u'W') || line->text.startsWith(u'c');
        if (width > 0 && hasFlags && isHeader(*line, width)) {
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

} // namespace

QList<SenseisBlock> findSenseisBlocks(QStringView page)
{
    QList<SenseisBlock> blocks;
    SenseisBlock run;
    int number = 0;
    for (qsizetype start = 0; start <= page.size();) {
        const QStringView rest = page.sliced(start);
        const qsizetype length =
            std::ranges::find_if(rest, [](QChar c) { return c == u'\n' || c == u'\r'; }) - rest.begin();
        const QStringView text = rest.first(length);
        start += length + (rest.sliced(length).startsWith(u"\r\n") ? 2 : 1);

        const std::optional<SenseisLine> line = diagramLine(text, ++number);
        // An empty line ends a diagram, unless pasting has put one after every line.
        const bool isDoubleSpaced = run.size() == 1 || (run.size() > 1 && run[1].number - run[0].number == 2);
        const bool isSpacing = text.trimmed().isEmpty() && isDoubleSpaced && run.last().number == number - 1;
        if (line)
            run.append(*line);
        if ((!line && !isSpacing) || text.contains(u"[/go]", Qt::CaseInsensitive))
            addBlocks(blocks, std::exchange(run, {}));
    }
    addBlocks(blocks, run);
    return blocks;
}

bool isSenseisBorder(QChar symbol)
{
    return symbol == u'-' || symbol == u'|' || symbol == u'+';
}

} // namespace stonecell::go
