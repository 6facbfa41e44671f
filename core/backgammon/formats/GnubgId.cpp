#include "core/backgammon/formats/AnalysisLines.h"
#include "core/backgammon/formats/AnalysisText.h"
#include "core/backgammon/formats/Formats.h"
#include "core/base/Limits.h"

#include <QRegularExpression>

#include <bitset>

namespace stonecell::backgammon {
namespace {

constexpr int positionBytes = 10;
constexpr int matchBytes = 9;
constexpr int centredCube = 3;

/// The bits of an identifier, each byte from its least significant. Writing and reading both move on.
class Bits
{
public:
    static constexpr int size = 8 * positionBytes;

    Bits() = default;
    explicit Bits(QStringView base64)
    {
        for (const char byte : QByteArray::fromBase64(base64.toLatin1()))
            put(quint8(byte), 8);
        m_at = 0;
    }

    bool atEnd() const { return m_at >= size; }
    bool hasMoreOnes() const { return (m_bits >> m_at).any(); }

    void put(int value, int width)
    {
        for (int bit = 0; bit < width; ++bit)
            m_bits[m_at++] = (value >> bit & 1) != 0;
    }

    int take(int width)
    {
        int value = 0;
        for (int bit = 0; bit < width && !atEnd(); ++bit)
            value |= int(m_bits[m_at++]) << bit;
        return value;
    }

    QString base64(int byteCount)
    {
        QByteArray bytes;
        for (m_at = 0; bytes.size() < byteCount;)
            bytes.append(char(take(8)));
        return QString::fromLatin1(bytes.toBase64(QByteArray::OmitTrailingEquals));
    }

private:
    std::bitset<size> m_bits;
    int m_at = 0;
};

// GNU Backgammon's player 0 is at the top.
int seatOf(Player player)
{
    return player == Bottom ? 1 : 0;
}

Player playerAt(int seat)
{
    return seat == 1 ? Bottom : Top;
}

Result<void> readMatchId(QStringView id, Position &position)
{
    if (id.size() != 12)
        return failure(Tr::tr("a Match ID has 12 characters, and this has %1").arg(id.size()));
    Bits bits(id);
    position.cubeLog = bits.take(4);
    const int owner = bits.take(2);
    position.onRoll = playerAt(bits.take(1));
    position.isCrawford = bits.take(1);
    const int state = bits.take(3);
    bits.take(1); // Who is to decide follows from the rest.
    position.offer = Offer(bits.take(1));
    position.resignation = bits.take(2);
    position.dice = {bits.take(3), bits.take(3)};
    const int length = bits.take(15);
    position.scores[Top] = bits.take(15);
    position.scores[Bottom] = bits.take(15);
    position.hasJacoby = !bits.take(1);
    position.setMatchLength(length);
    if (owner != centredCube)
        position.cubeOwner = playerAt(owner);

    const auto [low, high] = std::ranges::minmax(position.dice);
    if (high > 6 || (low == 0) != (high == 0))
        return failure(Tr::tr("the Match ID gives the dice as %1 and %2").arg(high).arg(low));
    if (high > 0 && position.offer != Offer::None)
        return failure(Tr::tr("the Match ID has a double after the dice are rolled"));
    if (owner == 2 || state > int(GameState::Dropped) || bits.hasMoreOnes())
        return failure(Tr::tr("the Match ID has bits that mean nothing; check that it was copied whole"));
    position.state = GameState(state);
    return {};
}

Result<void> readPositionId(QStringView id, Position &position)
{
    if (id.size() != 14)
        return failure(Tr::tr("a Position ID has 14 characters, and this has %1").arg(id.size()));
    Bits bits(id);
    for (const Player player : {opponentOf(position.onRoll), position.onRoll}) {
        for (int number = 1; number <= barNumber; ++number) {
            while (bits.take(1))
                ++position.chequers[player][number];
        }
    }
    if (Result<void> checked = checkChequers(position); !checked || !bits.hasMoreOnes())
        return checked;
    return failure(Tr::tr("the Position ID has chequers beyond its last point; check that it was copied whole"));
}

/// The first group is the Position ID, and the second the Match ID. After a label, either may have any length, so that
/// a damaged one is reported.
const QRegularExpression &idPattern()
{
    // Among words, an identifier shows by its length and its capitals.
    static const QString token = uR"((?<![\w+/])(?-i:(?=(?:[a-z\d+/]*+[A-Z]){3})[A-Za-z\d+/]{%1}%2)(?![\w+/]))"_s;
    static const QString positionId = token.arg(u"13"_s, u"[AQgw]"_s);
    static const QString matchId = token.arg(u"12"_s, u""_s);
    static const QString afterLabel = uR"(\h?ID\b(?:[^\r\n]{0,30}?(?=%1)|\h*(?:[:=]|is\b)?\h*))"_s;
    static const QString position = uR"((?:GNU\h?b(?:ack)?g(?:ammon)?|Position))"_s + afterLabel.arg(positionId);
    static const QString match = u"Match"_s + afterLabel.arg(matchId);
    static const QString label = uR"((?:GNU\h?b(?:ack)?g(?:ammon)?|Position|Match)\h?ID)"_s;
    static const QString gap = uR"((?=[\s\S]{0,200}?%1)(?:(?!%1)[\s\S])*+)"_s.arg(label);
    static const QString words = uR"((?=[^\r\n]{1,60}?%2)(?:(?!%1)[^\r\n])+?)"_s.arg(positionId, matchId);
    static const QStringList forms{
        uR"(%1([\w+/]+)(?:(?::\h*|\h+(?=[\w+/]{12}(?![\w+/]))|%3%2|%4(?=%5))([\w+/]+))?)"_s.arg(position, match, gap,
                                                                                                words, matchId),
        uR"((?=%2[\w+/]++%3%1([\w+/]+))%2([\w+/]++)%3%1[\w+/]+)"_s.arg(position, match, gap),
        uR"((?<![\w+/])([a-z\d+/]{14}):([a-z\d+/]{12})(?![\w+/]))"_s,
        uR"((%1)%3(%2))"_s.arg(positionId, matchId, words),
        uR"(\A[\s\h]*([a-z\d+/]{12,16})(?::|[\s\h]+)([a-z\d+/]{10,14})[\s\h]*\z)"_s,
        uR"(\A[\s\h]*([a-z\d+/]{13}(?-i:[AQgw]))[\s\h]*\z)"_s};
    static const QRegularExpression pattern(u"(?|%1)"_s.arg(forms.join(u'|')),
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

Result<Diagram> readIds(const QRegularExpressionMatch &match, Locator &locator, Warnings &warnings)
{
    const Location start = locator.at(match.capturedStart(1));
    if (match.capturedView(1).contains(u'_') || match.capturedView(2).contains(u'_'))
        return failure(Tr::tr("an identifier has only letters, digits, + and /"), start);
    Position position;
    if (!match.hasCaptured(2))
        warnings.add(Tr::tr("there is no Match ID, so this is a money game with the bottom player on roll"), start);
    else if (const Result<void> read = readMatchId(match.capturedView(2), position); !read)
        return failure(read.error().message, locator.at(match.capturedStart(2)));
    if (const Result<void> read = readPositionId(match.capturedView(1), position); !read)
        return failure(read.error().message, start);
    return Diagram{position};
}

/// GNU Backgammon prints them beside the top and bottom edges of its board, with O for its player 0.
std::array<QString, 2> namesIn(const QString &printout)
{
    static const QRegularExpression label(uR"((*ANYCRLF)(?m)-\+\h++([OX]):\h*+(\S.*?)(?:\h++\(Cube: \d++\))?\h*+$)"_s);
    std::array<QString, 2> names;
    for (const QRegularExpressionMatch &match : label.globalMatch(printout))
        names[playerAt(match.capturedView(1) == u"X")] = match.captured(2);
    return names;
}

/// Those that are not blank, from one offset up to another.
QList<SourceLine> linesIn(const QString &text, qsizetype from, qsizetype until, Locator &locator)
{
    static const QRegularExpression line(uR"([^\s\h][^\r\n]*)"_s);
    QList<SourceLine> lines;
    for (const QRegularExpressionMatch &match : line.globalMatch(text.sliced(from, until - from)))
        lines.append({match.captured(), locator.at(from + match.capturedStart())});
    return lines;
}

void warnOfFiguresIn(const QList<SourceLine> &lead, Warnings &warnings)
{
    const auto figures = std::ranges::find_if(lead, hasFigures, &SourceLine::text);
    if (figures != lead.end())
        warnings.add(Tr::tr("figures before the first position are left out; an analysis must follow its position"),
                     figures->location);
}

} // namespace

bool looksLikeGnubgId(QByteArrayView bytes)
{
    return QString::fromUtf8(bytes.first(std::min<qsizetype>(bytes.size(), 1 << 16))).contains(idPattern());
}

QList<Result<Diagram>> readGnubgIds(const QString &text, Warnings &warnings)
{
    QList<Result<Diagram>> diagrams;
    QList<qsizetype> starts;
    Locator locator(text);
    for (const QRegularExpressionMatch &match : idPattern().globalMatch(text)) {
        if (diagrams.size() > limits::diagramsInPage)
            break;
        diagrams.append(readIds(match, locator, warnings));
        starts.append(match.capturedStart());
    }
    if (diagrams.isEmpty())
        return {failure(Tr::tr("expected an identifier such as 4HPwATDgc/ABMA:cAkAAAAAAAAE"), {1, 1})};
    Locator lineLocator(text);
    warnOfFiguresIn(linesIn(text, 0, starts.first(), lineLocator), warnings);
    for (qsizetype i = 0; i < diagrams.size(); ++i) {
        if (!diagrams[i])
            continue;
        const qsizetype end = starts.value(i + 1, text.size());
        diagrams[i]->names = namesIn(text.sliced(starts[i], end - starts[i]));
        readAnalysis(linesIn(text, starts[i], end, lineLocator), *diagrams[i], warnings);
    }
    return diagrams;
}

QString gnubgIdOf(const Position &position)
{
    Bits board;
    for (const Player player : {opponentOf(position.onRoll), position.onRoll}) {
        for (int number = 1; number <= barNumber; ++number)
            board.put((1 << position.count(player, number)) - 1, position.count(player, number) + 1);
    }
    const bool isDoubled = position.offer != Offer::None;
    Bits match;
    match.put(position.cubeLog, 4);
    match.put(position.cubeOwner ? seatOf(*position.cubeOwner) : centredCube, 2);
    match.put(seatOf(position.onRoll), 1);
    match.put(position.isCrawford, 1);
    match.put(int(position.state), 3);
    match.put(seatOf(isDoubled ? opponentOf(position.onRoll) : position.toDecide()), 1);
    match.put(isDoubled, 1);
    match.put(position.resignation, 2);
    match.put(std::ranges::max(position.dice), 3);
    match.put(std::ranges::min(position.dice), 3);
    match.put(position.matchLength, 15);
    match.put(position.scores[Top], 15);
    match.put(position.scores[Bottom], 15);
    match.put(!position.hasJacoby, 1);
    return board.base64(positionBytes) + u':' + match.base64(matchBytes);
}

} // namespace stonecell::backgammon
