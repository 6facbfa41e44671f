#include "core/life/rules/LargerThanLife.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

using Limits = LargerThanLife::Limits;

constexpr int longestRange = 500;
constexpr QStringView shapeNames = u"MNC2+X*#BDHA3";

bool heeds(const LargerThanLife &rule, int x, int y)
{
    const int r = rule.range;
    const bool isStraight = x == 0 || y == 0;
    switch (rule.shape.front().unicode()) {
    case u'N':
        return std::abs(x) + std::abs(y) <= r;
    case u'C':
        return x * x + y * y <= r * r + r;
    case u'2':
        return x * x + y * y <= r * r;
    case u'+':
        return isStraight;
    case u'X':
        return std::abs(x) == std::abs(y);
    case u'*':
        return isStraight || std::abs(x) == std::abs(y);
    case u'#':
        return std::abs(x) == 1 || std::abs(y) == 1;
    case u'B':
        return (x + y) % 2 != 0;
    case u'D':
        return (x + y) % 2 == 0;
    case u'H':
        return std::abs(x - y) <= r;
    case u'A':
        return isStraight || x == y;
    case u'3':
        return (isStraight && x + y < 0) || (x == y && x > 0);
    case u'@': {
        // A bitmap in reading order, which skips the middle.
        const int index = (y + r) * (2 * r + 1) + x + r - int(y > 0 || (y == 0 && x > 0));
        return (QStringView(rule.shape).sliced(1 + index / 4, 1).toInt(nullptr, 16) >> (3 - index % 4) & 1) != 0;
    }
    default:
        return true;
    }
}

bool isWithin(const QList<Limits> &list, int count)
{
    return std::ranges::any_of(list, [count](Limits one) { return count >= one.first && count <= one.second; });
}

/// "2,4-6"
QList<Limits> limitsIn(const QString &text)
{
    QList<Limits> list;
    for (const QString &item : text.split(u',', Qt::SkipEmptyParts))
        list.append({item.section(u'-', 0, 0).toInt(), item.section(u'-', -1).toInt()});
    return list;
}

QList<Limits> merged(QList<Limits> list)
{
    std::ranges::sort(list);
    QList<Limits> fewest;
    for (const Limits &one : std::as_const(list)) {
        if (fewest.isEmpty() || one.first > fewest.last().second + 1)
            fewest.append(one);
        fewest.last().second = std::max(fewest.last().second, one.second);
    }
    return fewest;
}

QString listOf(const QList<Limits> &list)
{
    QStringList items;
    for (const auto &[low, high] : list)
        items.append(low == high ? QString::number(low) : u"%1-%2"_s.arg(low).arg(high));
    return items.join(u',');
}

Result<void> checkShape(const LargerThanLife &rule)
{
    static const QMap<QChar, QString> others{
        {u'W', Tr::tr("weighted")}, {u'G', Tr::tr("Gaussian")}, {u'L', Tr::tr("triangular")}};
    static const QRegularExpression bitmap(u"^@[0-9A-F]*$"_s);
    if (others.contains(rule.shape.front()))
        return failure(Tr::tr("Stonecell has no %1 neighbourhoods").arg(others[rule.shape.front()]));
    const int digits = rule.range * (rule.range + 1);
    if (rule.shape.startsWith(u'@') && (rule.shape.size() != digits + 1 || !rule.shape.contains(bitmap)))
        return failure(Tr::tr("at this range, %1 hexadecimal digits follow N@").arg(digits));
    if (!rule.shape.startsWith(u'@') && (rule.shape.size() > 1 || !shapeNames.contains(rule.shape)))
        return failure(Tr::tr("the neighbourhood after N is one of %1, or @ and a bitmap").arg(shapeNames));
    return {};
}

Result<LargerThanLife> checked(LargerThanLife rule)
{
    if (rule.range < 1 || rule.range > longestRange)
        return failure(Tr::tr("the range is from 1 to %1").arg(longestRange));
    if (rule.states > 256)
        return failure(Tr::tr("there are at most 256 states"));
    if (const Result<void> known = checkShape(rule); !known)
        return failure(known);
    int counted = int(rule.countsMiddle) - 1;
    for (const RowSpan &span : rule.spans())
        counted += span.right - span.left + 1;
    for (const auto &[low, high] : QList<Limits>(rule.survival + rule.birth)) {
        if (low > high)
            return failure(Tr::tr("the lower limit %1 is above the upper one, %2").arg(low).arg(high));
        if (high > counted)
            return failure(Tr::tr("the limit %1 is more than the %2 cells that are counted").arg(high).arg(counted));
    }
    rule.states = std::max(rule.states, 2);
    rule.survival = merged(rule.survival);
    rule.birth = merged(rule.birth);
    return rule;
}

} // namespace

bool LargerThanLife::isMeant(const QString &text)
{
    static const QRegularExpression start(uR"(^[Rr]\d+,|^\d+(?:,\d+){4}$)"_s);
    return text.contains(start);
}

Result<LargerThanLife> LargerThanLife::parse(const QString &text)
{
    const auto form = [](QString pattern) { return QRegularExpression(pattern.replace(u'n', uR"(\d{1,8})"_s)); };
    static const QRegularExpression usual = form(uR"(^R(n),C(n),M([01]),S(n)\.\.(n),B(n)\.\.(n),N(.+)$)"_s);
    static const QRegularExpression evans = form(u"^(n),(n),(n),(n),(n)$"_s);
    static const QRegularExpression hrot =
        form(u"^R(n),C(n),S((?:n(?:-n)?,)*+),?B((?:n(?:-n)?(?:,|$))*+),?(?:N(.+))?$"_s);

    QRegularExpressionMatch match;
    const auto number = [&match](int group) { return match.capturedView(group).toInt(); };
    if (const QString upper = text.toUpper(); upper.contains(usual, &match))
        return checked({number(1),
                        number(2),
                        number(3) == 1,
                        {{number(4), number(5)}},
                        {{number(6), number(7)}},
                        match.captured(8)});
    if (text.contains(evans, &match))
        return checked({number(1), 2, true, {{number(4), number(5)}}, {{number(2), number(3)}}});
    if (text.toUpper().contains(hrot, &match)) {
        return checked({number(1), number(2), false, limitsIn(match.captured(3)), limitsIn(match.captured(4)),
                        match.hasCaptured(5) ? match.captured(5) : u"M"_s, true});
    }
    return failure(
        Tr::tr("a rule of longer range is written as R5,C0,M1,S34..58,B34..45,NM or as R5,C0,S33-57,B34-45"));
}

QString LargerThanLife::name() const
{
    const QString start = u"R%1,C%2,"_s.arg(range).arg(states > 2 ? states : 0);
    if (isHrot)
        return start + u"S%1,B%2"_s.arg(listOf(survival), listOf(birth))
               + (shape == u"M" ? QString() : u",N"_s + shape);
    return start
           + u"M%1,S%2..%3,B%4..%5,N%6"_s.arg(int(countsMiddle))
                 .arg(survival.first().first)
                 .arg(survival.first().second)
                 .arg(birth.first().first)
                 .arg(birth.first().second)
                 .arg(shape);
}

QList<RowSpan> LargerThanLife::spans() const
{
    QList<RowSpan> found;
    for (int y = -range; y <= range; ++y) {
        for (int x = -range; x <= range; ++x) {
            if ((x != 0 || y != 0) && !heeds(*this, x, y))
                continue;
            if (found.isEmpty() || found.last().y != y || found.last().right != x - 1)
                found.append({y, x, x});
            found.last().right = x;
        }
    }
    return found;
}

QList<Limits> LargerThanLife::survivalWithMiddle() const
{
    QList<Limits> shifted;
    for (const auto &[low, high] : survival)
        shifted.append({low + int(!countsMiddle), high + int(!countsMiddle)});
    return shifted;
}

State LargerThanLife::next(State cell, int countWithMiddle) const
{
    if (cell == 0)
        return State(isWithin(birth, countWithMiddle));
    return cell == 1 && isWithin(survival, countWithMiddle - int(!countsMiddle)) ? 1 : State((cell + 1) % states);
}

} // namespace stonecell::life
