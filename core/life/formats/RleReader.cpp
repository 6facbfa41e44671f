#include "core/life/formats/Rle.h"

#include "core/life/formats/RleRuns.h"
#include "core/text/Lines.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

bool isHeader(QByteArrayView line)
{
    if (!line.startsWith('x') && !line.startsWith('X'))
        return false;
    line = line.sliced(1);
    while (const qsizetype space = leadingSpace(line))
        line = line.sliced(space);
    return line.startsWith('=');
}

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

class RleParser
{
public:
    RleParser(QByteArrayView text, const GivenRule &rule, Warnings &warnings)
        : m_text(text), m_givenRule(rule), m_warnings(warnings)
    {}

    Result<Pattern> read();

private:
    Result<void> readComment(const QString &line);
    Result<void> readExtension(const QString &line);
    Result<void> readHeader(const QString &line);
    BigPoint topLeft() const;
    Result<void> readEnding(const RleRuns &runs);
    void keepTextAfter(qsizetype end);

    QByteArrayView m_text;
    const GivenRule &m_givenRule;
    Warnings &m_warnings;
    Location m_location;

    Pattern m_pattern;
    QString m_ruleText;
    Location m_ruleLocation;
    std::optional<BigPoint> m_position;
    std::optional<Point> m_oldPosition; ///< from #P or #R
    std::optional<Point> m_declaredSize;
};

Result<Pattern> RleParser::read()
{
    LineReader lines(m_text);
    qsizetype bodyStart = m_text.size();
    while (lines.next()) {
        const QByteArrayView line = lines.line();
        m_location = {lines.number(), 1};
        Result<void> result;
        if (line.startsWith('#')) {
            result = readComment(QString::fromUtf8(line));
        } else if (isHeader(line) && !m_declaredSize) {
            // A paste may have lost the line break after the header.
            static const QRegularExpression runs(uR"((?<=\s)\d*[bo$][\dbo$\s]*+!)"_s);
            const qsizetype runsStart = QString::fromLatin1(line).indexOf(runs);
            result = readHeader(QString::fromUtf8(runsStart < 0 ? line : line.first(runsStart)).simplified());
            if (result && runsStart >= 0) {
                bodyStart = lines.offset() + runsStart;
                break;
            }
        } else if (!line.isEmpty()) {
            bodyStart = lines.offset();
            break;
        }
        if (!result)
            return failure(result);
    }
    const Result<RuleAndGrid> rule = adoptRule(m_pattern, m_ruleText, m_ruleLocation, m_givenRule, m_warnings);
    if (!rule)
        return failure(rule);
    if (bodyStart == m_text.size() && m_declaredSize != Point())
        return failure(Tr::tr("the file holds no pattern"), {std::max(1, lines.number()), 1});

    // Only a pattern that lies very far out has to be moved after it is read.
    const BigPoint corner = topLeft();
    const Point start = corner.near().value_or(Point());
    const Result<RleRuns> runs = readRleRuns(m_text, bodyStart, start, rule->hasHistory);
    if (!runs)
        return failure(runs);
    for (const QByteArrayView line : std::as_const(runs->commentLines))
        m_pattern.comments.append(QString::fromUtf8(line.sliced(std::min<qsizetype>(2, line.size()))).trimmed());
    m_pattern.cells = CellTree(runs->cells).translated(corner - BigPoint::of(start));
    if (const Result<void> ended = readEnding(*runs); !ended)
        return failure(ended);
    m_pattern.clipToGrid(m_warnings, m_location);
    return m_pattern;
}

Result<void> RleParser::readComment(const QString &line)
{
    static const QRegularExpression oldPosition(u"^#[PR]\\s+(-?\\d{1,18})\\s+(-?\\d{1,18})$"_s);
    const QString text = line.mid(2).trimmed();
    if (line.startsWith(u"#CXRLE"))
        return readExtension(line);
    if (line.startsWith(u"#CXSTONECELL Theme=")) {
        m_pattern.theme = line.section(u'=', 1);
    } else if (hasTag(line, u'N') && m_pattern.name.isEmpty()) {
        m_pattern.name = text;
    } else if (hasTag(line, u'O') && m_pattern.author.isEmpty()) {
        m_pattern.author = text;
    } else if (line.startsWith(u"#r ") || (line.startsWith(u"#R ") && text.contains(u'/') && parseRule(text))) {
        m_ruleText = text;
        m_ruleLocation = m_location;
    } else if (const QRegularExpressionMatch match = oldPosition.match(line); match.hasMatch()) {
        m_oldPosition = {match.capturedView(1).toLongLong(), match.capturedView(2).toLongLong()};
    } else {
        m_pattern.comments.append(afterTag(line));
    }
    return {};
}

Result<void> RleParser::readExtension(const QString &line)
{
    static const QRegularExpression position = caseless(u"\\bPos\\s*=\\s*([^,\\s]*)\\s*,?\\s*(\\S*)"_s);
    static const QRegularExpression generation = caseless(u"\\bGen\\s*=\\s*(\\S*)"_s);
    bool isValid = true;
    const auto number = [&isValid](QStringView digits) {
        const std::optional<BigInt> value = parseBigInt(digits);
        isValid = isValid && value;
        return value.value_or(0);
    };
    if (const QRegularExpressionMatch match = position.match(line); match.hasMatch())
        m_position = {number(match.capturedView(1)), number(match.capturedView(2))};
    if (const QRegularExpressionMatch match = generation.match(line); match.hasMatch())
        m_pattern.generation = number(match.captured(1).remove(u','));
    if (!isValid || m_pattern.generation < 0)
        return failure(Tr::tr("the position or generation in %1 is malformed or too large").arg(quoted(line)),
                       m_location);
    return {};
}

Result<void> RleParser::readHeader(const QString &line)
{
    static const QRegularExpression header =
        caseless(u"^x ?= ?(-?\\d+) ?,? ?y ?= ?(-?\\d+) ?,? ?(?:rules? ?= ?(.*?),?)?$"_s);
    const QRegularExpressionMatch match = header.match(line);
    if (!match.hasMatch()) {
        return failure(
            Tr::tr("expected a header such as \"x = 3, y = 3, rule = B3/S23\", but found %1").arg(quoted(line)),
            m_location);
    }
    const auto side = [&match](int group) {
        return std::min(match.capturedView(group).toLongLong(), limits::lifeCoordinate);
    };
    m_declaredSize = {side(1), side(2)};
    if (!match.capturedView(3).isEmpty()) {
        m_ruleText = match.captured(3);
        m_ruleLocation = {m_location.line, int(match.capturedStart(3)) + 1};
    }
    return {};
}

BigPoint RleParser::topLeft() const
{
    const Grid grid = m_pattern.grid;
    if (m_position || grid.isPlane())
        return m_position.value_or(BigPoint::of(m_oldPosition.value_or(Point())));
    const Point size = m_declaredSize.value_or(Point());
    const Point centred{-(size.x / 2), -(size.y / 2)};
    const bool fits = size.x > 0 && size.y > 0 && grid.area().contains(Rect::at(centred, size.x, size.y));
    return BigPoint::of(fits ? centred : Point{-(grid.width / 2), -(grid.height / 2)});
}

Result<void> RleParser::readEnding(const RleRuns &runs)
{
    if (!runs.isClosed && runs.oddLetter >= 0)
        return failure(Tr::tr("the pattern has no closing \"!\", and this seems to be other text"),
                       locate(m_text, runs.oddLetter));
    if (!runs.isClosed) {
        m_warnings.add(Tr::tr("the pattern has no closing \"!\", so it may have been cut short"),
                       locate(m_text, m_text.size()));
        return {};
    }
    static const QRegularExpression moreRuns(uR"(^(?=\s*[\dbo$]*[bo$])[\dbo$\r\n]++!)"_s);
    if (moreRuns.match(QString::fromLatin1(m_text.sliced(runs.end))).hasMatch())
        return failure(Tr::tr("the cells go on after this \"!\""), locate(m_text, runs.end - 1));
    keepTextAfter(runs.end);
    return {};
}

/// Whatever follows the "!" is commentary, and a save must not lose it.
void RleParser::keepTextAfter(qsizetype end)
{
    for (LineReader lines(m_text.sliced(end)); lines.next();) {
        if (isHeader(lines.line())) {
            m_warnings.add(Tr::tr("a second pattern starts here, and is kept only as a comment"),
                           locate(m_text, end + lines.offset()));
        }
        const QString line = QString::fromUtf8(lines.line());
        if (!line.isEmpty())
            m_pattern.comments.append(line.startsWith(u"#C", Qt::CaseInsensitive) ? line.mid(2).trimmed() : line);
    }
}

} // namespace

bool looksLikeRle(QByteArrayView utf8)
{
    constexpr qsizetype enough = 4096;
    bool hasComments = false;
    for (LineReader lines(utf8); lines.next();) {
        const QByteArrayView line = lines.line();
        if ((line.startsWith("#Life") && line.contains("1.0")) || line.startsWith("#MCell"))
            return false;
        hasComments = hasComments || line.startsWith('#');
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        const QByteArrayView start = line.first(std::min(line.size(), enough));
        const QByteArrayView runs = start.first(start.contains('!') ? start.indexOf('!') : start.size());
        const auto isAmong = [](QByteArrayView set) { return [set](char byte) { return set.contains(byte); }; };
        return isHeader(line)
               || (std::ranges::all_of(runs, isAmong("bo$0123456789 ")) && std::ranges::any_of(runs, isAmong("bo"))
                   && std::ranges::any_of(start, isAmong("$!0123456789")));
    }
    return hasComments;
}

Result<Pattern> readRle(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings)
{
    return RleParser(utf8, rule, warnings).read();
}

} // namespace stonecell::life
