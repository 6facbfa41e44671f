// Loading a large soup takes longer than running it for hundreds of generations, and its bytes are as unpredictable as
// its cells. So runs of one digit are read a vector at a time, other short ones by a loop without branches that writes
// whole words, and all else, errors included, by a plain one.

#include "core/life/formats/RleRuns.h"

#include "core/base/Lines.h"
#include "core/life/formats/RleKernel.h"
#include "core/life/formats/RleLayout.h"

#include <bit>
#include <future>
#include <thread>
#include <vector>

namespace stonecell::life {
namespace {

/// What a byte does in the fast loop, as masks and factors. A line break does nothing at all.
struct alignas(8) ByteEffect
{
    bool isFast;
    quint8 countFactor; ///< 10 for a digit, 0 for a cell
    quint8 digit;
    qint8 cellMask;
    qint8 aliveMask;
};

constexpr std::array<ByteEffect, 256> byteEffects = [] {
    std::array<ByteEffect, 256> table{};
    for (int digit = 1; digit < 10; ++digit)
        table['0' + digit] = {true, 10, quint8(digit), 0, 0};
    table['b'] = table['.'] = {true, 0, 0, -1, 0};
    table['o'] = table['A'] = {true, 0, 0, -1, -1};
    table['\n'] = table['\r'] = {true, 1, 0, 0, 0};
    return table;
}();

class RunReader
{
public:
    RunReader(QByteArrayView text, qsizetype start, Point topLeft, int stateCount, qint64 firstRow = 0)
        : m_stateCount(stateCount), m_text(text), m_at(start), m_topLeft(topLeft), m_rowStart{0, firstRow}
    {}

    Result<RleRuns> read(const Job &job);

private:
    static constexpr qint64 bufferedCells = 1 << 16;
    static constexpr quint64 longestShortRun = 56;

    void readQuickly();
    bool readShortRuns(qsizetype mostBytes);
    Result<void> readOneByte();
    Result<void> applyRun(char token);
    void addLiveRun(qint64 length, int state);
    int takeState();
    void moveTo(Point point);
    tl::unexpected<Diagnostic> fail(const QString &message) const { return failure(message, locate(m_text, m_at)); }

    int m_stateCount;
    QByteArrayView m_text;
    qsizetype m_at;
    Point m_topLeft;
    qint64 m_count = 0; ///< 0 while there is none

    Point m_rowStart;    ///< where the buffer's first cell belongs, from the top left
    qint64 m_filled = 0; ///< cells
    std::vector<std::vector<quint64>> m_buffers{
        size_t(std::bit_width(unsigned(m_stateCount - 1))),
        std::vector<quint64>((bufferedCells + RowInHand::overrun) / 64 + 2)}; ///< by plane
    RleRuns m_runs;
};

Result<RleRuns> RunReader::read(const Job &job)
{
    while (m_at < m_text.size() && !m_runs.isClosed) {
        if (const Result<void> goesOn = job.advance(m_at, m_text.size()); !goesOn)
            return failure(goesOn);
        readQuickly();
        if (m_filled >= bufferedCells)
            moveTo(m_rowStart + Point{m_filled, 0});
        else if (const Result<void> result = m_at < m_text.size() ? readOneByte() : Result<void>(); !result)
            return failure(result);
        if (m_runs.cells.blockCount() > limits::lifeBlocks)
            return fail(Tr::tr("the pattern needs more than the limit of %1 MB").arg(limits::lifeBlocks >> 11));
    }
    if (m_count > 0) {
        m_at = m_text.trimmed().end() - m_text.begin();
        return fail(Tr::tr("the file ends within a run, so it has been cut short"));
    }
    moveTo({});
    m_runs.end = m_at;
    return std::move(m_runs);
}

void RunReader::readQuickly()
{
    // Where counts are long, vectors would stop at once.
    constexpr qsizetype bytesBetweenVectors = 16;
    for (qsizetype bytes = 4; readShortRuns(bytes);) {
        RowInHand row{m_buffers.front().data(), m_filled, bufferedCells};
        const qsizetype read = m_count == 0 ? readPlainRuns(m_text.sliced(m_at), row) : 0;
        m_at += read;
        m_filled = row.filled;
        bytes = m_count > 0 ? 1 : read > bytesBetweenVectors ? 3 : bytesBetweenVectors;
    }
}

/// False if it stops before so many bytes.
bool RunReader::readShortRuns(qsizetype mostBytes)
{
    const qsizetype wanted = m_at + mostBytes;
    const auto *at = reinterpret_cast<const uchar *>(m_text.data()) + m_at;
    const auto *end = at + std::min(mostBytes, m_text.size() - m_at);
    quint64 *buffer = m_buffers.front().data();
    auto count = quint64(m_count);
    auto filled = quint64(m_filled);
    quint64 word = buffer[filled / 64];
    for (; at < end && filled < bufferedCells; ++at) {
        const ByteEffect effect = byteEffects[*at];
        if (!effect.isFast || count > longestShortRun)
            break;
        const quint64 length = (count + (count == 0)) & quint64(qint64(effect.cellMask));
        const quint64 run = ((quint64(1) << length) - 1) & quint64(qint64(effect.aliveMask));
        count = count * effect.countFactor + effect.digit;

        const quint64 offset = filled % 64;
        word |= run << offset;
        filled += length;
        if (offset + length >= 64) {
            buffer[filled / 64 - 1] = word;
            word = run >> (64 - offset);
        }
    }
    buffer[filled / 64] = word;
    m_at = at - reinterpret_cast<const uchar *>(m_text.data());
    m_count = qint64(count);
    m_filled = qint64(filled);
    return m_at == wanted;
}

Result<void> RunReader::readOneByte()
{
    const char byte = m_text[m_at];
    if (const qsizetype space = byte == '\n' || byte == '\r' ? 1 : leadingSpace(m_text.sliced(m_at))) {
        m_at += space;
        return {};
    }
    if (byte == '>' && m_at > 0 && QByteArrayView("\n\r ").contains(m_text[m_at - 1])) {
        m_at += quoteMargin(m_text.sliced(m_at));
        return {};
    }
    if (byte == '#') {
        LineReader lines(m_text.sliced(m_at));
        lines.next();
        m_runs.commentLines.append(lines.line());
        m_at += lines.line().size();
        return {};
    }
    if (byte >= '0' && byte <= '9') {
        if (m_count > limits::lifeCoordinate / 10)
            return fail(Tr::tr("this count is too large"));
        m_count = m_count * 10 + (byte - '0');
        const bool digitFollows = m_at + 1 < m_text.size() && m_text[m_at + 1] >= '0' && m_text[m_at + 1] <= '9';
        if (m_count == 0 && !digitFollows)
            return fail(Tr::tr("a run cannot have a count of 0"));
    } else if (Result<void> applied = applyRun(byte); !applied) {
        return applied;
    }
    ++m_at;
    return {};
}

Result<void> RunReader::applyRun(char token)
{
    const qint64 length = std::max<qint64>(m_count, 1);
    const Point here = m_rowStart + Point{m_filled, 0};
    if ((token == '$' ? here.y : here.x) + length > limits::lifeCoordinate)
        return fail(Tr::tr("the pattern reaches beyond the limit of %L1 cells").arg(limits::lifeCoordinate));

    const qsizetype start = m_at;
    const int lettered = token == 'O' && m_stateCount == 2 ? 0 : takeState();
    const bool isOddLetter = lettered == 0
                             && ((token >= 'a' && token <= 'z' && token != 'b' && token != 'o') || token == 'O'
                                 || token == 'Y' || token == 'Z');
    const int state = token == 'o' || isOddLetter ? 1 : lettered;
    if (state >= m_stateCount) {
        const QString letters = quoted(QString::fromLatin1(m_text.sliced(start, m_at + 1 - start)));
        m_at = start;
        return fail(
            m_stateCount == 2
                ? Tr::tr("%1 is a state that a two-state rule lacks").arg(letters)
                : Tr::tr("%1 is state %2, and the rule's last is %3").arg(letters).arg(state).arg(m_stateCount - 1));
    }
    if (isOddLetter && m_stateCount > 2)
        return fail(Tr::tr("%1 is no state; a line cannot break within one such as pA")
                        .arg(quoted(QString(QLatin1Char(token)))));

    if (token == '$') {
        moveTo({0, here.y + length});
    } else if (token == 'b' || token == '.') {
        if (m_filled + length <= bufferedCells)
            m_filled += length;
        else
            moveTo(here + Point{length, 0});
    } else if (state > 0) {
        if (length / Cells::blockSide > limits::lifeBlocks - m_runs.cells.blockCount())
            return fail(Tr::tr("a run of %L1 live cells is more than Stonecell can hold").arg(length));
        addLiveRun(length, state);
        if (isOddLetter && m_runs.oddLetter < 0)
            m_runs.oddLetter = m_at;
    } else if (token == '!') {
        if (m_count > 0)
            return fail(Tr::tr("the count before \"!\" has no cell"));
        m_runs.isClosed = true;
    } else {
        const QString character = QString::fromUtf8(m_text.sliced(m_at, std::min<qsizetype>(4, m_text.size() - m_at)));
        return fail(Tr::tr("expected b, o, $, ! or a count, but found %1").arg(quoted(character.left(1))));
    }
    m_count = 0;
    return {};
}

/// That of the letter in hand, and if that is a prefix, of the next one too. 0 if it is none of "A" to "yX".
int RunReader::takeState()
{
    constexpr int letters = 24;
    const auto isState = [this](qsizetype at) { return at < m_text.size() && m_text[at] >= 'A' && m_text[at] <= 'X'; };
    const int prefix = m_text[m_at] >= 'p' && m_text[m_at] <= 'y' && isState(m_at + 1) ? m_text[m_at++] - 'o' : 0;
    return isState(m_at) ? prefix * letters + m_text[m_at] - 'A' + 1 : 0;
}

void RunReader::addLiveRun(qint64 length, int state)
{
    while (length > 0) {
        if (m_filled >= bufferedCells)
            moveTo(m_rowStart + Point{m_filled, 0});
        const qint64 part = std::min(length, 64 - m_filled % 64);
        for (size_t bit = 0; bit < m_buffers.size(); ++bit)
            m_buffers[bit][m_filled / 64] |= (state >> bit & 1) * firstCells(part) << m_filled % 64;
        m_filled += part;
        length -= part;
    }
}

/// Empties the buffer into the cells, and starts it anew at the point.
void RunReader::moveTo(Point point)
{
    for (size_t bit = 0; bit < m_buffers.size(); ++bit) {
        const std::span words = std::span(m_buffers[bit]).first(m_filled / 64 + 1);
        m_runs.cells.planes[bit].addRow(m_topLeft + m_rowStart, words);
        std::ranges::fill(words, 0);
    }
    m_rowStart = point;
    m_filled = 0;
}

/// The rows that a stretch of runs goes down by; nothing unless its rows end plainly. A comment may mislead it.
std::optional<qint64> rowsIn(QByteArrayView runs)
{
    qint64 rows = 0;
    for (qsizetype end = runs.indexOf('$'); end >= 0; end = runs.indexOf('$', end + 1)) {
        QByteArray digits;
        for (qsizetype at = end - 1; at >= 0 && runs[at] != 'b' && runs[at] != 'o' && runs[at] != '$'; --at) {
            if (runs[at] != '\n' && runs[at] != '\r')
                digits.prepend(runs[at]);
            if (digits.size() > 6 || (!digits.isEmpty() && (digits.front() < '0' || digits.front() > '9')))
                return std::nullopt;
        }
        rows += std::max(1, digits.toInt());
    }
    return rows;
}

} // namespace

Result<RleRuns> readRleRuns(QByteArrayView utf8, qsizetype start, Point topLeft, int stateCount, const Job &job)
{
    // A large body is cut at the end of a row, and its halves are read at once.
    constexpr qsizetype worthSharing = 1 << 19;
    const qsizetype middle = utf8.size() - start > worthSharing ? utf8.indexOf('$', (start + utf8.size()) / 2) + 1 : 0;
    const std::optional<qint64> rows = middle > 0 ? rowsIn(utf8.first(middle).sliced(start)) : std::nullopt;
    if (!rows || std::thread::hardware_concurrency() < 2)
        return RunReader(utf8, start, topLeft, stateCount).read(job);

    std::future<Result<RleRuns>> later =
        std::async([=] { return RunReader(utf8, middle, topLeft, stateCount, *rows).read({}); });
    const Result<RleRuns> first = RunReader(utf8.first(middle), start, topLeft, stateCount).read(job);
    Result<RleRuns> second = later.get();
    if (first && (first->isClosed || !first->commentLines.isEmpty()))
        return RunReader(utf8, start, topLeft, stateCount).read(job);
    if (!first || !second)
        return first ? failure(second) : failure(first);
    for (int bit = 0; bit < mostPlanes; ++bit)
        second->cells.planes[bit].add(first->cells.planes[bit]);
    return second;
}

} // namespace stonecell::life
