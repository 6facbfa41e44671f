#include "core/life/formats/Formats.h"

#include "core/base/Lines.h"
#include "core/life/Behaviour.h"
#include "core/life/Description.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

constexpr QByteArrayView digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int stripHeight = 5;

QRegularExpressionMatch prefixOf(QByteArrayView line)
{
    static const QRegularExpression prefix(
        uR"(^(?:x([spq])(\d+)_|(?:ov_[spq]|yl|zz_|methuselah_|messless_|megasized_)\w*$))"_s);
    return prefix.match(QString::fromLatin1(line.first(std::min<qsizetype>(line.size(), 80))));
}

QString blankColumns(qint64 count)
{
    QString text;
    for (; count >= 4; count -= std::min<qint64>(count, 39))
        text += u'y' + QString(QLatin1Char(digits[std::min<qint64>(count, 39) - 4]));
    return count == 0 ? text : text + u"0wx"_s[count - 1];
}

/// Whether the rule gives the same when the neighbour at each place i takes the place `image[i]`.
bool isSymmetric(const TwoStateRule &rule, const std::array<int, 8> &image)
{
    for (unsigned neighbours = 0; neighbours < 256; ++neighbours) {
        unsigned moved = 0;
        for (int place = 0; place < 8; ++place)
            moved |= (neighbours >> place & 1) << image[place];
        if (rule.livesOn(false, neighbours) != rule.livesOn(false, moved)
            || rule.livesOn(true, neighbours) != rule.livesOn(true, moved))
            return false;
    }
    return true;
}

/// What follows the prefix, for these cells as they lie.
QString apgStrips(const Cells &cells)
{
    const Rect bounds = cells.bounds();
    QStringList strips;
    for (qint64 top = bounds.top; top < bounds.bottom; top += stripHeight) {
        QString &strip = strips.emplaceBack();
        qint64 blanks = 0;
        for (qint64 x = bounds.left; x < bounds.right; ++x) {
            int column = 0;
            for (int y = 0; y < stripHeight; ++y)
                column |= cells.at({x, top + y}) << y;
            if (column == 0)
                ++blanks;
            else
                strip += blankColumns(std::exchange(blanks, 0)) + QLatin1Char(digits[column]);
        }
    }
    return strips.join(u'z');
}

/// What the prefix of a code says that its cells are.
Behaviour promiseOf(const QRegularExpressionMatch &prefix)
{
    if (prefix.capturedView(1) == u"s")
        return {Behaviour::Type::StillLife, 1};
    const double period = std::min<double>(prefix.capturedView(2).toDouble(), std::numeric_limits<int>::max());
    return {prefix.capturedView(1) == u"p" ? Behaviour::Type::Oscillator : Behaviour::Type::Spaceship, int(period)};
}

/// What the cells do instead. Nothing if they keep the promise, or if finding out would take too long.
std::optional<Behaviour> breachOf(const Behaviour &promise, const CellPlanes &cells, const Rule &rule)
{
    // Where the background blinks, a period is seen only when it is even.
    const int period = std::min(promise.period, limits::identifiedPeriod + 1);
    const int seenPeriod = rule.blinks() && period % 2 == 1 ? 2 * period : period;
    const Behaviour found =
        identify({.cells = cells, .rule = rule}, {.generations = seenPeriod, .leaves = 200'000, .findsApgcode = false});
    const bool isKept = found.period == seenPeriod && (found.type == promise.type || seenPeriod != period);
    const bool isUndecided =
        found.type == Behaviour::Type::Unknown && found.generation < std::max(promise.period, seenPeriod);
    return isKept || isUndecided ? std::nullopt : std::optional(found);
}

/// A code has no end mark, so only running it shows that it is whole. The user may want a Conway object in another
/// rule.
Result<void> checkPromise(const Behaviour &promise, const Pattern &pattern, Location location)
{
    const std::optional<Behaviour> breach = breachOf(promise, pattern.cells, pattern.rule);
    if (!breach || (pattern.rule != Rule() && !breachOf(promise, pattern.cells, Rule())))
        return {};
    QString named = Tr::tr("a still life");
    if (promise.type != Behaviour::Type::StillLife) {
        named = promise.type == Behaviour::Type::Oscillator ? Tr::tr("an oscillator of period %1").arg(promise.period)
                                                            : Tr::tr("a spaceship of period %1").arg(promise.period);
    }
    return failure(Tr::tr("the code names %1, which under %2 its cells are not (%3): it has been cut short, or needs "
                          "its own rule with --rule")
                       .arg(named, ruleName(pattern.rule), inWords(*breach)),
                   location);
}

} // namespace

bool looksLikeApgcode(QByteArrayView utf8)
{
    return prefixOf(LineReader(utf8).skipBlanks().line()).hasMatch();
}

Result<Pattern> readApgcode(QByteArrayView utf8, const GivenRule &rule, Warnings &warnings)
{
    LineReader lines = LineReader(utf8).skipBlanks();
    const QByteArrayView code = lines.line();
    const Location start{std::max(1, lines.number()), 1};
    const QRegularExpressionMatch prefix = prefixOf(code);
    if (!prefix.hasCaptured(1))
        return failure(Tr::tr("only the apgcodes that start with xs, xp or xq hold cells"), start);

    Cells cells;
    Point at;
    bool endsInGap = false;
    for (qsizetype i = prefix.capturedEnd(); i < code.size(); ++i) {
        const bool isLongGap = code[i] == 'y';
        i += isLongGap;
        const qsizetype value = i < code.size() ? digits.indexOf(code[i]) : -1;
        if (value < 0)
            return failure(Tr::tr("expected a digit or a small letter"), locate(utf8, lines.offset() + i));
        endsInGap = isLongGap || value == 0 || value >= 32;
        if (!isLongGap && code[i] == 'z') {
            at = {0, at.y + stripHeight};
        } else if (isLongGap || value >= 32) {
            at.x += isLongGap ? 4 + value : value - 30;
        } else {
            for (int y = 0; y < stripHeight; ++y)
                cells.set(at + Point{0, y}, value >> y & 1);
            ++at.x;
        }
        if (const Result<void> fits = checkSize(cells, start); !fits)
            return failure(fits);
    }
    if (prefix.capturedView(1) == u"s" && prefix.capturedView(2).toLongLong() != cells.population())
        return failure(
            Tr::tr("the prefix promises %1 cells, and there are %2").arg(prefix.captured(2)).arg(cells.population()),
            start);
    if (cells.isEmpty() && prefix.capturedView(1) != u"s")
        return failure(Tr::tr("no cells follow the prefix"), start);
    if (!cells.isEmpty() && endsInGap)
        return failure(Tr::tr("the code ends in a gap, so it has been cut short"),
                       locate(utf8, lines.offset() + code.size()));
    while (lines.next()) {
        if (!lines.line().isEmpty())
            return failure(Tr::tr("an apgcode is one line, and there is more"), {lines.number(), 1});
    }

    Draft draft{.givenRule = rule, .warnings = warnings, .ruleLocation = start};
    if (const Result<void> adopted = draft.adoptRule(); !adopted)
        return failure(adopted);
    Pattern &pattern = draft.pattern;
    pattern.cells = cells;
    pattern.name = code.size() <= 80 ? QString::fromLatin1(code) : QString();
    pattern.setRule(draft.replacement.value_or(RuleAndGrid()));
    if (const Result<void> kept = cells.isEmpty() ? Result<void>() : checkPromise(promiseOf(prefix), pattern, start);
        !kept)
        return failure(kept);
    if (!pattern.grid.isPlane())
        pattern.cells = pattern.cells.translated(-pattern.cells.bounds().centre());
    return draft.placedOnGrid();
}

QString betterApgStrips(const QString &one, const QString &other)
{
    const auto rank = [](const QString &text) { return std::tuple(text.isEmpty(), text.size(), text); };
    return rank(one) < rank(other) ? one : other;
}

QString bestApgStrips(const CellTree &cells, const TwoStateRule &rule)
{
    // Mirroring and transposing by turns goes through all eight symmetries of the square.
    CellTree turned = cells;
    std::array<int, 8> image{0, 1, 2, 3, 4, 5, 6, 7};
    QString best;
    for (int step = 0; step < 8; ++step) {
        if (isSymmetric(rule, image))
            best = betterApgStrips(best, apgStrips(turned.window(turned.bounds())));
        const bool mirrors = step % 2 == 0;
        turned = mirrors ? turned.mirrored() : turned.transposed();
        for (int &place : image)
            place = ((mirrors ? 8 : 14) - place) % 8;
    }
    return best;
}

} // namespace stonecell::life
