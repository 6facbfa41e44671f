#include "core/life/formats/Formats.h"

#include "core/base/Lines.h"
#include "core/base/Lists.h"

#include <charconv>

#include <QVarLengthArray>

namespace stonecell::life {
namespace {

/// A square of the file. One that is smaller than a Quad's leaf lies in the top left of such a leaf.
struct ListedSquare
{
    int level = 0;
    QVarLengthArray<QuadPtr, 1> planes;
    bool isUsed = false;
};

QuadPtr joinSmall(const Quad::Children &quarters, int half)
{
    Quad::Rows rows{};
    for (int corner = 0; corner < 4; ++corner) {
        for (int y = 0; y < half; ++y)
            rows[corner / 2 * half + y] |= rowsOf(quarters[corner])[y] << (corner % 2 * half);
    }
    return Quad::leaf(rows);
}

std::optional<std::array<quint64, 5>> fiveNumbers(QByteArrayView line)
{
    std::array<quint64, 5> numbers{};
    for (quint64 &number : numbers) {
        while (const qsizetype space = leadingSpace(line))
            line = line.sliced(space);
        const auto [end, error] = std::from_chars(line.begin(), line.end(), number);
        if (error != std::errc())
            return std::nullopt;
        line = QByteArrayView(end, line.end());
    }
    return line.isEmpty() ? std::optional(numbers) : std::nullopt;
}

CellTree cellsOf(const QuadPtr &root, int level)
{
    if (level > Quad::leafLevel || !root)
        return CellTree(root).translated({0, 1});
    const int half = 1 << (level - 1);
    return CellTree(Quad::join({nullptr, nullptr, nullptr, root})).translated({-half, 1 - half});
}

class MacrocellParser
{
public:
    MacrocellParser(const GivenRule &rule, Warnings &warnings) : m_draft{rule, warnings, macrocellFacts} {}

    Result<Pattern> read(QByteArrayView text, const Job &job);

private:
    Result<void> readDirective(const QString &line);
    Result<void> settleRule() { return std::exchange(m_hasRule, true) ? Result<void>() : m_draft.adoptRule(); }
    Result<void> readLeaf(QByteArrayView line);
    Result<void> readBranch(QByteArrayView line);
    tl::unexpected<Diagnostic> fail(const QString &message) const { return failure(message, m_location); }

    Draft m_draft;
    Location m_location{1, 1};
    bool m_hasRule = false;
    bool m_isTimeline = false;
    std::vector<ListedSquare> m_squares{1};
};

Result<Pattern> MacrocellParser::read(QByteArrayView text, const Job &job)
{
    for (LineReader lines(text); lines.next();) {
        if (const Result<void> goesOn = job.advance(lines.offset(), text.size()); !goesOn)
            return failure(goesOn);
        const QByteArrayView line = lines.line();
        if (line.isEmpty() || (line.startsWith("[M2]") && m_squares.size() == 1))
            continue;
        m_location = {lines.number(), 1};
        if (std::ssize(m_squares) > limits::macrocellNodes)
            return fail(Tr::tr("the file has more than the limit of %L1 squares").arg(limits::macrocellNodes));
        const bool isLeaf = line.front() == '.' || line.front() == '*' || line.front() == '$';
        const Result<void> result =
            line.startsWith('#') ? readDirective(QString::fromUtf8(line))
                                 : settleRule().and_then([&] { return isLeaf ? readLeaf(line) : readBranch(line); });
        if (!result)
            return failure(result);
    }
    if (const Result<void> settled = settleRule(); !settled)
        return failure(settled);
    const QByteArrayView ending(text.trimmed().end(), text.end());
    const bool endsLine = ending.contains('\n') || ending.contains('\r');
    if (m_squares.size() == 1 ? !endsLine : text.endsWith('.') || text.endsWith('*'))
        return fail(Tr::tr("the file ends within a line, so it has been cut short"));
    // The format has no end mark, but in a whole file every square is part of the last.
    const auto unused =
        std::count_if(m_squares.begin() + 1, m_squares.end(), [](const ListedSquare &one) { return !one.isUsed; });
    if (unused > 1 && !m_isTimeline)
        return fail(
            Tr::tr("the last square leaves out %L1 earlier ones, so the file has been cut short").arg(unused - 1));
    const ListedSquare root = std::exchange(m_squares, {}).back(); // The list's memory goes before the tree is moved.
    const auto treeOf = [&root](const QuadPtr &plane) { return cellsOf(plane, root.level); };
    m_draft.pattern.cells = CellPlanes(mapped(root.planes, treeOf));
    return m_draft.placedOnGrid();
}

Result<void> MacrocellParser::readDirective(const QString &line)
{
    if (isRuleLine(line))
        m_hasRule = false;
    if (hasTag(line, u'G')) {
        const std::optional<BigInt> generation = parseCount(line.mid(2).trimmed());
        if (!generation)
            return fail(Tr::tr("the generation in %1 is malformed or too large").arg(quoted(line)));
        m_draft.pattern.generation = *generation;
    } else if (line.startsWith(macrocellRuleTag)) {
        m_draft.ruleFile += line.mid(macrocellRuleTag.size() + 1) + u'\n';
    } else if (line.startsWith(u"#FRAME")) {
        if (!std::exchange(m_isTimeline, true))
            m_draft.warnings.add(Tr::tr("of this timeline, only the last frame is read"), m_location);
    } else {
        m_draft.readTagged(line, m_location);
    }
    return {};
}

Result<void> MacrocellParser::readLeaf(QByteArrayView line)
{
    constexpr int side = 8;
    Quad::Rows rows{};
    int x = 0;
    int y = 0;
    for (const char &cell : line) {
        m_location.column = int(&cell - line.data()) + 1;
        if (cell != '.' && cell != '*' && cell != '$')
            return fail(Tr::tr("expected \".\", \"*\" or \"$\" in a leaf"));
        if (y == side || (x == side && cell != '$'))
            return fail(Tr::tr("a leaf has at most 8 by 8 cells"));
        rows[y] |= quint32(cell == '*') << x;
        y += cell == '$';
        x = cell == '$' ? 0 : x + 1;
    }
    m_squares.push_back({3, {Quad::leaf(rows)}});
    return {};
}

Result<void> MacrocellParser::readBranch(QByteArrayView line)
{
    const std::optional<std::array<quint64, 5>> numbers = fiveNumbers(line);
    if (!numbers)
        return fail(Tr::tr("expected a level and four squares, but found %1").arg(quoted(QString::fromUtf8(line))));
    if (numbers->front() < 1 || numbers->front() > limits::lifeBits + 16)
        return fail(Tr::tr("a square's level is from 1 to %L1").arg(limits::lifeBits + 16));
    const int level = int(numbers->front());

    for (int corner = 0; corner < 4; ++corner) {
        const quint64 number = (*numbers)[corner + 1];
        if (level == 1 && number >= quint64(m_draft.stateCount))
            return fail(Tr::tr("%1 is a state that the rule lacks").arg(number));
        if (level > 1 && number >= m_squares.size())
            return fail(Tr::tr("square %1 is not defined before this one").arg(number));
        if (level > 1 && number > 0 && m_squares[number].level != level - 1)
            return fail(Tr::tr("square %1 is of level %2, where %3 is needed")
                            .arg(number)
                            .arg(m_squares[number].level)
                            .arg(level - 1));
        if (level > 1)
            m_squares[number].isUsed = true;
    }
    ListedSquare square{level};
    for (int bit = 0; 1 << bit < m_draft.stateCount; ++bit) {
        Quad::Children quarters;
        for (int corner = 0; corner < 4; ++corner) {
            const quint64 number = (*numbers)[corner + 1];
            quarters[corner] =
                level == 1 ? Quad::leaf({quint32(number >> bit & 1)}) : m_squares[number].planes.value(bit);
        }
        square.planes.append(level > Quad::leafLevel ? Quad::join(quarters) : joinSmall(quarters, 1 << (level - 1)));
    }
    m_squares.push_back(std::move(square));
    return {};
}

} // namespace

bool looksLikeMacrocell(QByteArrayView utf8)
{
    LineReader lines(utf8);
    while (lines.skipBlanks().line().startsWith('#')) {
    }
    return lines.line().startsWith("[M2]");
}

Result<Pattern> readMacrocell(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings, const Job &job)
{
    return MacrocellParser(rule, warnings).read(utf8, job);
}

} // namespace stonecell::life
