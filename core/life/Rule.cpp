#include "core/life/Rule.h"

#include <QHash>
#include <QRegularExpression>

namespace stonecell::life {
namespace {

QString countsOf(quint16 mask)
{
    QString digits;
    for (int count = 0; count <= 8; ++count) {
        if (mask >> count & 1)
            digits += QChar(u'0' + count);
    }
    return digits;
}

quint16 maskOf(QStringView digits)
{
    quint16 mask = 0;
    for (const QChar digit : digits)
        mask |= 1 << digit.digitValue();
    return mask;
}

/// The text has no spaces, and is in lower case.
std::optional<Rule> parseCounts(const QString &text)
{
    static const QHash<QString, QString> named{
        {u"life"_s, u"b3s23"_s}, {u"conway"_s, u"b3s23"_s},          {u"highlife"_s, u"b36s23"_s},
        {u"seeds"_s, u"b2s"_s},  {u"day&night"_s, u"b3678s34678"_s}, {u"dayandnight"_s, u"b3678s34678"_s}};
    static const std::array spellings{QRegularExpression(u"^b(?<birth>[0-8]*)(?:/?s(?<survival>[0-8]*)|/)?$"_s),
                                      QRegularExpression(u"^s(?<survival>[0-8]*)(?:/?b(?<birth>[0-8]*)|/)?$"_s),
                                      QRegularExpression(u"^(?<survival>[0-8]*)/(?<birth>[0-8]*)$"_s)};
    for (const QRegularExpression &spelling : spellings) {
        if (const QRegularExpressionMatch match = spelling.match(named.value(text, text)); match.hasMatch())
            return Rule{maskOf(match.capturedView(u"birth")), maskOf(match.capturedView(u"survival"))};
    }
    return std::nullopt;
}

std::optional<Grid> parseTorus(const QString &text)
{
    static const QRegularExpression torus(u"^t(\\d{1,10})(?:,(\\d{1,10}))?$"_s);
    const QRegularExpressionMatch match = torus.match(text);
    const Grid grid{match.capturedView(1).toLongLong(), match.capturedView(match.lastCapturedIndex()).toLongLong()};
    return match.hasMatch() && std::max(grid.width, grid.height) <= limits::lifeGridSide ? std::optional(grid)
                                                                                         : std::nullopt;
}

} // namespace

QString Rule::name() const
{
    return u"B%1/S%2"_s.arg(countsOf(birth), countsOf(survival));
}

QString Rule::digits() const
{
    return countsOf(survival) + u'/' + countsOf(birth);
}

Rect Grid::area() const
{
    const Rect plane = Rect::plane();
    return {width ? -(width / 2) : plane.left, height ? -(height / 2) : plane.top,
            width ? width - width / 2 : plane.right, height ? height - height / 2 : plane.bottom};
}

QString Grid::suffix() const
{
    return isPlane() ? QString() : u":T%1,%2"_s.arg(width).arg(height);
}

Result<RuleAndGrid> parseRule(const QString &text)
{
    const QString compact = text.simplified().remove(u' ').toLower();
    const std::optional<Rule> rule = parseCounts(compact.section(u':', 0, 0));
    if (!rule) {
        return failure(Tr::tr("the rule %1 is not supported: Stonecell runs two-state rules of birth and survival "
                              "counts, such as B3/S23")
                           .arg(quoted(text.trimmed())));
    }
    if (rule->birth & 1)
        return failure(
            Tr::tr("the rule %1 is not supported: it has birth with no neighbours").arg(quoted(text.trimmed())));
    if (!compact.contains(u':'))
        return RuleAndGrid{*rule};

    const std::optional<Grid> grid = parseTorus(compact.section(u':', 1));
    if (!grid) {
        return failure(Tr::tr("the grid of the rule %1 is not supported: Stonecell has the plane, and tori such as "
                              ":T100,100 with sides up to %L2")
                           .arg(quoted(text.trimmed()))
                           .arg(limits::lifeGridSide));
    }
    return RuleAndGrid{*rule, grid};
}

Result<RuleAndGrid> ruleOfFile(const QString &own, const std::optional<RuleAndGrid> &replacement)
{
    if (!replacement)
        return own.isEmpty() ? RuleAndGrid() : parseRule(own);
    if (replacement->grid || !own.contains(u':'))
        return *replacement;
    return parseRule(replacement->rule.name() + own.sliced(own.indexOf(u':')));
}

} // namespace stonecell::life
