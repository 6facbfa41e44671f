#include "core/life/formats/Formats.h"

#include "core/base/Lines.h"
#include "core/life/formats/RleLayout.h"
#include "core/life/formats/RleRuns.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

class RleParser
{
public:
    RleParser(QByteArrayView text, const GivenRule &rule, Warnings &warnings) : m_text(text), m_draft{rule, warnings} {}

    Result<Pattern> read(const Job &job);

private:
    Result<qsizetype> readUpToRuns(qsizetype from);
    Result<void> readComment(const QString &line);
    Result<void> readExtension(const QString &line);
    Result<void> readHeader(const QString &line);
    BigPoint topLeft() const;
    Result<void> checkEnding(const RleRuns &runs, qsizetype bodyStart, Point start);
    bool fitsWhenJoined(qsizetype bodyStart, qsizetype mark) const;
    void keepTextAfter(qsizetype end);

    QByteArrayView m_text;
    Draft m_draft;
    Location m_location;
    std::optional<Point> m_oldPosition; ///< from #P, #R, or the h and v of the header
    std::optional<Point> m_declaredSize;
};

/// The cells are read to a place that is near enough for flat cells, and from which whole squares move to the corner.
Point nearStandIn(const BigPoint &corner)
{
    const BigInt far = big(limits::lifeCoordinate);
    return *toNear(BigPoint{corner.x % far, corner.y % far});
}

/// Whether the letter at the offset stands in a word of its own, apart from the runs.
bool isInWord(QByteArrayView body, qsizetype offset)
{
    const auto isLetter = [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); };
    const QByteArrayView before = body.first(offset);
    const char *first = std::find_if_not(before.rbegin(), before.rend(), isLetter).base();
    const char *end = std::find_if_not(body.begin() + offset, body.end(), isLetter);
    const auto isOfRuns = [](char byte) { return byte == '$' || (byte >= '0' && byte <= '9'); };
    return first != body.begin() && !isOfRuns(first[-1]) && (end == body.end() || !isOfRuns(*end));
}

Result<Pattern> RleParser::read(const Job &job)
{
    const RlePreamble preamble = rlePreambleOf(m_text);
    for (const auto &[line, location] : preamble.comments) {
        m_location = location;
        if (const Result<void> read = readComment(QString::fromUtf8(line)); !read)
            return failure(read);
    }
    static const QRegularExpression ruleFirst = caseless(uR"((?m)^\s*rules?\h*=\h*(\S+?),?\s*\z)"_s);
    if (const auto match = ruleFirst.match(QString::fromLatin1(m_text.first(preamble.end))); match.hasMatch())
        m_draft.noteRule(match.captured(1), locate(m_text, match.capturedStart(1)));
    const Result<qsizetype> bodyStart = readUpToRuns(preamble.end);
    if (!bodyStart)
        return failure(bodyStart);
    if (const Result<void> adopted = m_draft.adoptRule(); !adopted)
        return failure(adopted);
    if (*bodyStart == m_text.size() && m_declaredSize != Point())
        return failure(Tr::tr("the file holds no pattern"), {std::max(1, m_location.line), 1});

    const BigPoint corner = topLeft();
    const Point start = nearStandIn(corner);
    const Result<RleRuns> runs = readRleRuns(m_text, *bodyStart, start, m_draft.stateCount, job);
    if (!runs)
        return failure(runs);
    if (const Result<void> ended = checkEnding(*runs, *bodyStart, start); !ended)
        return failure(ended);
    for (const QByteArrayView line : std::as_const(runs->commentLines))
        m_draft.pattern.comments.append(afterTag(QString::fromUtf8(line)));
    if (!preamble.hasProse)
        keepTextAfter(runs->end);
    m_draft.pattern.cells = runs->cells.trees().translated(corner - big(start));
    m_draft.pattern.scriptOrigin = corner;
    return m_draft.placedOnGrid();
}

/// Reads the header and the comments beneath it, and gives the offset of the runs.
Result<qsizetype> RleParser::readUpToRuns(qsizetype from)
{
    const int linesBefore = locate(m_text, from).line - 1;
    for (LineReader lines(m_text.sliced(from)); lines.next();) {
        const QByteArrayView line = lines.line().sliced(quoteMargin(lines.line()));
        const qsizetype offset = line.data() - m_text.data();
        m_location = {linesBefore + lines.number(), 1};
        Result<void> result;
        if (line.startsWith('#')) {
            result = readComment(QString::fromUtf8(line));
        } else if (startsLikeRleHeader(line) && !m_declaredSize) {
            // A paste may have lost the line break after the header.
            static const QRegularExpression runs(uR"((?<=\s)\d*[bo$][\dbo$\s]*+!)"_s);
            const qsizetype runsStart = QString::fromLatin1(line).indexOf(runs);
            result = readHeader(QString::fromUtf8(runsStart < 0 ? line : line.first(runsStart)).simplified());
            if (result && runsStart >= 0)
                return offset + runsStart;
        } else if (!line.isEmpty()) {
            return offset;
        }
        if (!result)
            return failure(result);
    }
    return m_text.size();
}

Result<void> RleParser::readComment(const QString &line)
{
    static const QRegularExpression oldPosition(u"^#[PR]\\s+(-?\\d{1,18})\\s+(-?\\d{1,18})$"_s);
    const QString text = line.mid(2).trimmed();
    if (line.startsWith(u"#CXRLE"))
        return readExtension(line);
    if (line.startsWith(u"#CXSTONECELL Theme="))
        m_draft.pattern.theme = line.section(u'=', 1);
    else if (line.startsWith(u"#CXSTONECELL Language="))
        m_draft.pattern.language = line.section(u'=', 1);
    else if (hasTag(line, u'N') && m_draft.pattern.name.isEmpty())
        m_draft.pattern.name = text;
    else if (hasTag(line, u'O') && m_draft.pattern.author.isEmpty())
        m_draft.pattern.author = text;
    else if (line.startsWith(u"#r ") || (line.startsWith(u"#R ") && text.contains(u'/') && parseRule(text)))
        m_draft.noteRule(text, m_location);
    else if (const QRegularExpressionMatch match = oldPosition.match(line); match.hasMatch())
        m_oldPosition = {match.capturedView(1).toLongLong(), match.capturedView(2).toLongLong()};
    else
        m_draft.pattern.comments.append(afterTag(line));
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
        m_draft.position = {number(match.capturedView(1)), number(match.capturedView(2))};
    if (const QRegularExpressionMatch match = generation.match(line); match.hasMatch())
        m_draft.pattern.generation = number(match.captured(1).remove(u','));
    if (!isValid || m_draft.pattern.generation < 0)
        return failure(Tr::tr("the position or generation in %1 is malformed or too large").arg(quoted(line)),
                       m_location);
    return {};
}

Result<void> RleParser::readHeader(const QString &line)
{
    static const QRegularExpression header =
        caseless(u"^x ?= ?(-?\\d+) ?,? ?y ?= ?(-?\\d+) ?,? ?(?:rules? ?= ?(.*?),?)?$"_s);
    static const QRegularExpression offset = caseless(u",? ?(?<![a-z])([hv]) ?= ?(-?\\d{1,18})"_s);
    const QRegularExpressionMatch match = header.match(QString(line).remove(offset));
    if (!match.hasMatch()) {
        return failure(
            Tr::tr("expected a header such as \"x = 3, y = 3, rule = B3/S23\", but found %1").arg(quoted(line)),
            m_location);
    }
    const auto side = [&match](int group) {
        return std::min(match.capturedView(group).toLongLong(), limits::lifeCoordinate);
    };
    m_declaredSize = {side(1), side(2)};
    for (const QRegularExpressionMatch &one : offset.globalMatch(line)) {
        Point position = m_oldPosition.value_or(Point());
        (one.captured(1).toLower() == u"h" ? position.x : position.y) = one.capturedView(2).toLongLong();
        m_oldPosition = position;
    }
    if (const QString rule = match.captured(3); !rule.isEmpty())
        m_draft.noteRule(rule, {m_location.line, int(line.lastIndexOf(rule)) + 1});
    return {};
}

BigPoint RleParser::topLeft() const
{
    const Grid grid = m_draft.pattern.grid;
    if (m_draft.position || grid.isPlane())
        return m_draft.position.value_or(big(m_oldPosition.value_or(Point())));
    const Point size = m_declaredSize.value_or(Point());
    const Point centred{-(size.x / 2), -(size.y / 2)};
    const bool fits = size.x > 0 && size.y > 0 && grid.area().contains(Rect::at(centred, size.x, size.y));
    return big(fits ? centred : Point{-(grid.width / 2), -(grid.height / 2)});
}

Result<void> RleParser::checkEnding(const RleRuns &runs, qsizetype bodyStart, Point start)
{
    static const QRegularExpression moreRuns(uR"(^(?=\s*[\dbo$]*[bo$])[\dbo$\r\n]++!)"_s);
    const QByteArrayView rest = m_text.sliced(runs.end);
    const bool goesOn = moreRuns.match(QString::fromLatin1(rest)).hasMatch();
    if (runs.isClosed && runs.oddLetter < 0 && !goesOn)
        return {};

    const Point declared = m_declaredSize.value_or(Point());
    const Rect bounds = runs.cells.bounds();
    const Point reached = bounds.isEmpty() ? Point() : Point{bounds.right, bounds.bottom} - start;
    const bool fallsShort = reached.x < declared.x || reached.y < declared.y;
    const bool fillsHeader = reached == declared;
    if (runs.oddLetter >= 0 && !fillsHeader
        && (!runs.isClosed || isInWord(m_text.sliced(bodyStart), runs.oddLetter - bodyStart)))
        return failure(Tr::tr("the pattern has no closing \"!\", and this seems to be other text"),
                       locate(m_text, runs.oddLetter));
    // Runs after a whole pattern are left over from a longer one that the file once held.
    const bool isMidLine = !rest.startsWith('\n') && !rest.startsWith('\r');
    if (goesOn && !fillsHeader && (isMidLine || (fallsShort && fitsWhenJoined(bodyStart, runs.end - 1))))
        return failure(Tr::tr("the cells go on after this \"!\""), locate(m_text, runs.end - 1));
    if (runs.isClosed)
        return {};

    const Location end = locate(m_text, m_text.trimmed().end() - m_text.begin());
    if (fallsShort) {
        return failure(Tr::tr("the pattern has no closing \"!\" and is smaller than its header says, %1 by %2, so it "
                              "has been cut short")
                           .arg(declared.x)
                           .arg(declared.y),
                       end);
    }
    m_draft.warnings.add(Tr::tr("the pattern has no closing \"!\", so it may have been cut short"), end);
    return {};
}

/// Whether the header has room for the runs on both sides of a "!".
bool RleParser::fitsWhenJoined(qsizetype bodyStart, qsizetype mark) const
{
    const QByteArray joined = m_text.sliced(bodyStart).toByteArray().remove(mark - bodyStart, 1);
    const Result<RleRuns> runs = readRleRuns(joined, 0, {}, m_draft.stateCount, {});
    const Point declared = m_declaredSize.value_or(Point());
    return runs && Rect::at({}, declared.x, declared.y).contains(runs->cells.bounds());
}

/// Whatever follows the "!" is commentary, and a save must not lose it.
void RleParser::keepTextAfter(qsizetype end)
{
    for (LineReader lines(m_text.sliced(end)); lines.next();) {
        const QString line = QString::fromUtf8(lines.line());
        if (!line.isEmpty())
            m_draft.pattern.comments.append(line.startsWith(u"#C", Qt::CaseInsensitive) ? afterTag(line) : line);
    }
}

} // namespace

Result<Pattern> readRle(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings, const Job &job)
{
    return RleParser(utf8, rule, warnings).read(job);
}

} // namespace stonecell::life
