#include "core/backgammon/Decimal.h"

#include "core/base/Strings.h"

#include <cmath>

namespace stonecell::backgammon {

QString Decimal::pattern()
{
    return uR"([+-]?[0-9]{1,3}[.,][0-9]{1,6}%?)"_s;
}

Decimal Decimal::read(const QString &text)
{
    QString number = QString(text).remove(u'%').replace(u',', u'.');
    const int places = int(number.section(u'.', 1).size());
    return {number.remove(u'.').toInt(), places, text.endsWith(u'%')};
}

double Decimal::value() const
{
    return units / std::pow(10.0, places);
}

double Decimal::tolerance() const
{
    return 1.6 / std::pow(10.0, places);
}

Decimal Decimal::asPercent() const
{
    const int fewer = std::max(1, places - 2);
    return {int(std::lround(value() * std::pow(10.0, fewer + 2))), fewer, true};
}

Decimal Decimal::minus(const Decimal &other) const
{
    return {int(std::lround((value() - other.value()) * std::pow(10.0, places))), places, isPercent};
}

QString Decimal::digits() const
{
    return QString::number(value(), 'f', places);
}

QString Decimal::text() const
{
    return isPercent ? digits() + u'%' : signedText();
}

QString Decimal::signedText() const
{
    return (units < 0 ? u""_s : u"+"_s) + digits() + (isPercent ? u"%"_s : u""_s);
}

} // namespace stonecell::backgammon
