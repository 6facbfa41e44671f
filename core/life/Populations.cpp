#include "core/life/Populations.h"

#include "core/base/Diagnostic.h"

#include <bit>

namespace stonecell::life {
namespace {

double shareOf(const BigInt &part, const BigInt &whole)
{
    const int dropped = std::max(0, bitLength(whole) - 52);
    if (whole == 0)
        return 0;
    return dropped == 0 ? toDouble(part) / toDouble(whole) : toDouble(part >> dropped) / toDouble(whole >> dropped);
}

using Squares = std::array<const Quad *, mostPlanes>; ///< of one place, by plane
using StateCounts = std::array<qint64, 1 << mostPlanes>;

/// All the cells of a row that are of one state are counted at once.
void countLeaves(const Squares &leaves, int planes, StateCounts &counts)
{
    for (int y = 0; y < Quad::leafSide; ++y) {
        std::array<quint32, mostPlanes> rows{};
        quint32 left = 0;
        for (int bit = 0; bit < planes; ++bit)
            left |= rows[bit] = leaves[bit] ? leaves[bit]->rows()[y] : 0;
        while (left != 0) {
            const int x = std::countr_zero(left);
            quint32 alike = left;
            quint32 state = 0;
            for (int bit = 0; bit < planes; ++bit) {
                const quint32 isSet = rows[bit] >> x & 1;
                state |= isSet << bit;
                alike &= rows[bit] ^ (isSet - 1);
            }
            counts[state] += std::popcount(alike);
            left &= ~alike;
        }
    }
}

void countSquares(const Squares &squares, int level, int planes, StateCounts &counts)
{
    if (level == Quad::leafLevel) {
        countLeaves(squares, planes, counts);
        return;
    }
    for (int corner = 0; corner < 4; ++corner) {
        Squares children{};
        for (int bit = 0; bit < planes; ++bit)
            children[bit] = squares[bit] ? squares[bit]->children()[corner].get() : nullptr;
        if (children != Squares())
            countSquares(children, level - 1, planes, counts);
    }
}

/// A tree for each state costs too much if there are many. But only trees gain by the shared parts of a huge pattern.
QList<BigInt> countsByState(const CellPlanes &cells)
{
    constexpr double mostLeavesVisited = 200'000;
    QList<BigInt> exact(qsizetype(1) << cells.planeCount());
    if (cells.planeCount() <= 2 || cells.leafCount() > mostLeavesVisited) {
        for (const QMap<State, CellTree> groups = cells.byState(); const auto &[state, own] : groups.asKeyValueRange())
            exact[state] = own.population();
        return exact;
    }
    int level = 0;
    for (int bit = 0; bit < cells.planeCount(); ++bit)
        level = std::max(level, cells.plane(bit).level());
    std::array<QuadPtr, mostPlanes> roots;
    Squares squares{};
    for (int bit = 0; bit < cells.planeCount(); ++bit)
        squares[bit] = (roots[bit] = cells.plane(bit).rootAt(level)).get();
    StateCounts counts{};
    countSquares(squares, level, cells.planeCount(), counts);
    for (qsizetype state = 1; state < exact.size(); ++state)
        exact[state] = big(counts[state]);
    return exact;
}

QString csvField(QString text)
{
    return text.contains(u',') || text.contains(u'"') ? u"\"%1\""_s.arg(text.replace(u'"', u"\"\""_s)) : text;
}

} // namespace

Populations::Sample Populations::Sample::of(const CellPlanes &cells, const BigInt &generation)
{
    if (cells.planeCount() <= 1)
        return {generation, cells.population()};
    Sample sample{generation, 0, countsByState(cells)};
    for (const BigInt &count : std::as_const(sample.byState))
        sample.population += count;
    return sample;
}

BigInt Populations::Sample::countOf(int state) const
{
    return byState.isEmpty() && state == 1 ? population : byState.value(state);
}

BigInt Populations::Sample::aliveUnder(const Rule &rule) const
{
    BigInt alive = countOf(1);
    for (int state = 2; state < byState.size(); ++state) {
        if (rule.isAlive(State(state)))
            alive += byState[state];
    }
    return alive;
}

Populations Populations::carriedOver(const Rule &before, const Rule &after) const
{
    if (before.stateCount() == 2 || before.colors() == after.colors())
        return *this;
    if (!before.as<History>() || after.stateCount() > 2)
        return {};
    Populations alive = *this;
    alive.m_peak = 0;
    for (Sample &sample : alive.m_samples) {
        sample.population = sample.aliveUnder(before);
        sample.byState.clear();
        alive.m_peak = std::max(alive.m_peak, sample.population);
    }
    return alive;
}

void Populations::record(const Sample &sample)
{
    // With many states, a sample takes more memory.
    const qsizetype most = 20'000 / std::max<qsizetype>(1, sample.byState.size() / 32) / 4 * 4;
    bool losesPeak = false;
    while (!m_samples.isEmpty() && m_samples.constLast().generation >= sample.generation)
        losesPeak |= m_samples.takeLast().population == m_peak;
    const bool followsGap = !m_samples.isEmpty() && m_samples.constLast().generation + 1 < sample.generation;
    m_samples.append({sample.generation, sample.population, sample.byState, followsGap});
    if (m_samples.size() > most) {
        QList<Sample> kept{m_samples.constFirst()};
        for (qsizetype i = 1; i < most / 2; i += 2) {
            const Sample &one = m_samples.at(i);
            const Sample &next = m_samples.at(i + 1);
            kept.append(one.population == m_peak ? one : next);
            kept.last().followsGap = one.followsGap || next.followsGap;
        }
        m_samples = kept + m_samples.sliced(most / 2 + 1);
        m_isThinned = true;
    }
    if (losesPeak)
        m_peak = std::ranges::max_element(std::as_const(m_samples), std::less(), &Sample::population)->population;
    m_peak = std::max(m_peak, sample.population);
}

QMap<int, BigInt> Populations::peaksByState(const Rule &rule) const
{
    std::vector<BigInt> highest(rule.stateCount());
    for (const Sample &sample : m_samples) {
        if (sample.byState.isEmpty() && sample.population > highest[1])
            highest[1] = sample.population;
        for (qsizetype state = 1; state < std::min<qsizetype>(sample.byState.size(), std::ssize(highest)); ++state) {
            if (sample.byState[state] > highest[state])
                highest[state] = sample.byState[state];
        }
    }
    QMap<int, BigInt> peaks;
    for (int state = 1; state < std::ssize(highest); ++state) {
        if (highest[state] > 0)
            peaks.insert(state, highest[state]);
    }
    return peaks;
}

QList<QList<QPointF>> Populations::curves(int columns, const Count &count, const BigInt &peak) const
{
    QList<QList<QPointF>> curves;
    if (m_samples.isEmpty())
        return curves;
    const BigInt span = m_samples.last().generation - m_samples.first().generation;
    BigInt elapsed;
    int column = -1;
    qsizetype columnStart = 0;
    for (const Sample &sample : m_samples) {
        elapsed = sample.generation - m_samples.first().generation;
        const QPointF point(shareOf(elapsed, span), 1 - shareOf(count(sample), peak));
        if (curves.isEmpty() || (sample.followsGap && int(point.x() * columns) > column + 1))
            curves.emplaceBack();
        QList<QPointF> &points = curves.last();
        if (std::exchange(column, int(point.x() * columns)) != int(point.x() * columns))
            columnStart = points.size();
        if (points.size() - columnStart < 2) {
            points.append(point);
            continue;
        }
        QPointF &first = points[columnStart];
        QPointF &second = points.last();
        qreal &top = first.y() < second.y() ? first.ry() : second.ry();
        qreal &bottom = first.y() < second.y() ? second.ry() : first.ry();
        top = std::min(top, point.y());
        bottom = std::max(bottom, point.y());
    }
    return curves;
}

QByteArray Populations::csv(const Rule &rule) const
{
    const QList<int> states = rule.stateCount() > 2 ? peaksByState(rule).keys() : QList<int>();
    const bool hasHistory = rule.as<History>() != nullptr;
    QString text = hasHistory ? u"generation,population,alive"_s : u"generation,population"_s;
    for (const int state : states) {
        const QString name = rule.nameOf(State(state));
        text += u',' + csvField(u"state %1"_s.arg(state) + (name.isEmpty() ? name : u" (%1)"_s.arg(name)));
    }
    for (const Sample &sample : m_samples) {
        text += u'\n' + toString(sample.generation) + u',' + toString(sample.population);
        if (hasHistory)
            text += u',' + toString(sample.aliveUnder(rule));
        for (const int state : states)
            text += u',' + toString(sample.countOf(state));
    }
    return text.append(u'\n').toUtf8();
}

} // namespace stonecell::life
