#include "core/life/formats/Life105.h"

#include "core/text/Lines.h"

#include <QRegularExpression>

#include <bit>

namespace stonecell::life {
namespace {

class Life105Parser
{
public:
    Result<Pattern> read(QByteArrayView text, const std::optional<RuleAndGrid> &givenRule, Warnings &warnings);

private:
    Result<void> readDirective(const QString &line, Location location);
    void readComment(const QString &text);
    Result<void> readRow(QByteArrayView text, const LineReader &lines);

    Pattern m_pattern;
    QString m_ruleText;
    QString m_gridText;
    Location m_ruleLocation;
    Point m_rowStart;
    bool m_hasBlock = false;
};

Result<Pattern> Life105Parser::read(QByteArrayView text, const std::optional<RuleAndGrid> &givenRule,
                                    Warnings &warnings)
{
    LineReader lines(text);
    while (lines.next()) {
        Result<void> result;
        if (lines.line().startsWith('#'))
            result = readDirective(QString::fromUtf8(lines.line()), {lines.number(), 1});
        else if (!lines.line().isEmpty())
            result = readRow(text, lines);
        if (!result)
            return failure(result);
    }
    QString ruleText = m_ruleText.isEmpty() ? Rule().name() : m_ruleText;
    if (!m_gridText.isEmpty() && !ruleText.contains(u':'))
        ruleText += u':' + m_gridText;
    const Result<RuleAndGrid> rule = ruleOfFile(ruleText, givenRule);
    if (!rule)
        return failure(rule.error().message, m_ruleLocation);
    if (!m_hasBlock)
        return failure(Tr::tr("the file holds no pattern"), {std::max(1, lines.number()), 1});
    m_pattern.setRule(*rule);
    m_pattern.clipToGrid(warnings, m_ruleLocation);
    return m_pattern;
}

Result<void> Life105Parser::readDirective(const QString &line, Location location)
{
    static const QRegularExpression position(u"^(?:([-+]?\\d{1,18})[ ,]+([-+]?\\d{1,18}))?$"_s);
    const QString text = line.mid(2).simplified();
    if (line.startsWith(u"#P")) {
        const QRegularExpressionMatch match = position.match(text);
        if (!match.hasMatch())
            return failure(Tr::tr("expected a position such as \"#P -1 -1\", but found %1").arg(quoted(line)),
                           location);
        m_rowStart = {match.capturedView(1).toLongLong(), match.capturedView(2).toLongLong()};
        m_hasBlock = true;
    } else if (line.startsWith(u"#R") || line == u"#N") {
        m_ruleText = text;
        m_ruleLocation = location;
    } else if (!line.startsWith(u"#Life", Qt::CaseInsensitive)) {
        readComment(line.mid(line.mid(2, 1) == u" " && line[1] != u' ' ? 3 : 2));
    }
    return {};
}

void Life105Parser::readComment(const QString &text)
{
    static const QRegularExpression generation(u"^Generation: \\d{1,18}$"_s);
    static const QRegularExpression grid(u"^Grid: T\\d+,\\d+$"_s);
    const QString value = text.section(u": "_s, 1).trimmed();
    if (text.startsWith(u"Name: ") && m_pattern.name.isEmpty())
        m_pattern.name = value;
    else if (text.startsWith(u"Author: ") && m_pattern.author.isEmpty())
        m_pattern.author = value;
    else if (generation.match(text).hasMatch())
        m_pattern.generation = value.toLongLong();
    else if (grid.match(text).hasMatch())
        m_gridText = value;
    else
        m_pattern.comments.append(text);
}

Result<void> Life105Parser::readRow(QByteArrayView text, const LineReader &lines)
{
    const QByteArrayView row = lines.line();
    std::vector<quint64> words(row.size() / 64 + 1);
    for (qsizetype x = 0; x < row.size(); ++x) {
        if (row[x] == '*' || row[x] == 'O' || row[x] == 'o') {
            words[x / 64] |= quint64(1) << x % 64;
        } else if (row[x] != '.') {
            return failure(
                Tr::tr("expected \".\" or \"*\", but found %1").arg(quoted(QString::fromUtf8(row.sliced(x)).left(1))),
                locate(text, lines.offset() + x));
        }
    }
    m_pattern.cells.addRow(m_rowStart, words);
    if (m_pattern.cells.blocks().size() > limits::lifeBlocks)
        return failure(Tr::tr("the pattern needs more than the limit of %1 MB").arg(limits::lifeBlocks >> 11),
                       {lines.number(), 1});
    ++m_rowStart.y;
    m_hasBlock = true;
    return {};
}

QStringList commentLines(const Pattern &pattern)
{
    constexpr qsizetype width = 77;
    QStringList comments;
    if (!pattern.name.isEmpty())
        comments.append(u"Name: "_s + pattern.name);
    if (!pattern.author.isEmpty())
        comments.append(u"Author: "_s + pattern.author);
    if (pattern.generation > 0)
        comments.append(u"Generation: %1"_s.arg(pattern.generation));
    if (!pattern.grid.isPlane())
        comments.append(u"Grid: "_s + pattern.grid.suffix().sliced(1));

    QStringList lines;
    for (QString rest : comments + pattern.comments) {
        rest.replace(u'\r', u' ').replace(u'\n', u' ');
        while (rest.size() > width) {
            const qsizetype space = rest.lastIndexOf(u' ', width);
            const qsizetype length = space > 0 ? space : width - rest[width].isLowSurrogate();
            lines.append(rest.first(length));
            rest = rest.sliced(length).trimmed();
        }
        lines.append(rest);
    }
    return lines;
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

} // namespace

bool looksLikeLife105(QByteArrayView utf8)
{
    bool hasPosition = false;
    for (LineReader lines(utf8); lines.next();) {
        const QByteArrayView line = lines.line();
        if (line.startsWith("#Life") || line.startsWith("#life"))
            return line.contains("1.05");
        hasPosition = hasPosition || line.startsWith("#P");
        if (!line.isEmpty() && !line.startsWith('#'))
            return hasPosition && std::ranges::all_of(line, [](char cell) { return cell == '.' || cell == '*'; });
    }
    return false;
}

Result<Pattern> readLife105(QByteArrayView utf8, const std::optional<RuleAndGrid> &rule, Warnings &warnings)
{
    return Life105Parser().read(utf8, rule, warnings);
}

QByteArray writeLife105(const Pattern &pattern, Warnings &warnings)
{
    constexpr qsizetype mostComments = 22;
    const QStringList comments = commentLines(pattern);
    if (comments.size() > mostComments) {
        warnings.add(Tr::tr("Life 1.05 holds %1 lines of comments, so the last %2 are left out; RLE keeps them all")
                         .arg(mostComments)
                         .arg(comments.size() - mostComments));
    }

    QByteArray text = "#Life 1.05\n";
    for (const QString &comment : comments.mid(0, mostComments))
        text += QString(u"#D "_s + comment).trimmed().toUtf8() + '\n';
    text += pattern.rule == Rule() ? "#N\n" : "#R " + pattern.rule.digits().toLatin1() + '\n';

    // Counted from the pattern's own corner, a small pattern is a single block.
    const Point corner = pattern.cells.bounds().topLeft();
    const Cells cells = pattern.cells.translated(-corner);
    for (const auto &[origin, block] : cells.blocks().asKeyValueRange())
        writeBlock(text, corner + origin, block);
    return cells.isEmpty() ? text + "#P 0 0\n.\n" : text;
}

} // namespace stonecell::life
