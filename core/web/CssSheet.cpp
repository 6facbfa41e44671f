#include "core/web/CssSheet.h"

#include "core/text/Strings.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

// `contain` puts the grid on whole pixels wherever the page leaves it, or its lines would show gaps.
// The board is the container whose width decides --c, the size of a cell; its child is the grid. `all:unset` shields
// the spans from the page's own rules. Without the two color-adjust properties, high contrast and print lose the board.
constexpr QStringView fixedRules =
    u"${position:relative;margin:1.5em auto;max-width:100%;text-align:center;break-inside:avoid}\n"
    u"$>.stonecell-description{position:absolute;width:1px;height:1px;margin:0;overflow:hidden;"
    u"clip-path:inset(50%);white-space:nowrap}\n"
    u"$>figcaption{margin:.6em auto 0;max-width:36em;overflow-wrap:anywhere}\n"
    u"$ .stonecell-caption{display:block;font-weight:600}\n"
    u"$ .stonecell-notes{display:block;font-size:.9em}\n"
    u"$>.stonecell-board{display:block;container-type:inline-size;max-width:100%;margin:auto;direction:ltr;"
    u"forced-color-adjust:none;-webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    u"$ :where(.stonecell-board)>*{display:grid;contain:content;width:max-content;margin:auto;"
    u"font:var(--c)/0 sans-serif;text-rendering:geometricPrecision;letter-spacing:0;text-transform:none;white-space:pre}\n"
    u"$ :where(.stonecell-board) span{all:unset;display:flex;justify-content:center;align-items:baseline;"
    u"position:relative;z-index:0;width:var(--c);height:var(--c)}\n"
    u"$ :where(.stonecell-board span) span{position:absolute;inset:0}\n"
    u"$ :where(.stonecell-board) ::before,$ :where(.stonecell-board) ::after{position:absolute;z-index:-1;"
    u"box-sizing:border-box;font-size:var(--c)}\n";

} // namespace

QString CssSheet::classFor(const QString &hint, const QString &rules)
{
    QString &name = m_classByRules[rules];
    if (name.isEmpty()) {
        const int use = ++m_usesOfHint[hint];
        name = use == 1 ? hint : hint + QString::number(use);
        // Naming the element as well outranks the reset above, and most rules of a host page.
        m_rules += QString(rules)
                       .replace(u"&"_s, u"$ span."_s + name)
                       .replace(u"@"_s, name)
                       .replace(u"^"_s, u"@supports(width:round(1px,1px))"_s)
                   + u'\n';
    }
    return name;
}

QString CssSheet::textClassFor(const QString &hint, const QString &rules)
{
    const QString name = classFor(hint, rules);
    if (!m_textClasses.contains(name))
        m_textClasses.append(name);
    return name;
}

void CssSheet::addRules(const QString &rules)
{
    if (!m_rules.contains(rules))
        m_rules += rules + u'\n';
}

void CssSheet::addFont(const QString &rule)
{
    addRules(rule);
}

QString CssSheet::variableFor(const QString &value)
{
    return reference({value});
}

QString CssSheet::strokeWidth(double cells)
{
    const QString exact = u"%1*var(--c)"_s.arg(decimal(cells));
    return reference({u"max(1px,%1)"_s.arg(exact), u"max(1px,round(%1,1px))"_s.arg(exact)});
}

QString CssSheet::reference(const Variable &variable)
{
    const qsizetype index = std::ranges::find(m_variables, variable.value, &Variable::value) - m_variables.begin();
    if (index == m_variables.size())
        m_variables.append(variable);
    return u"var(--v%1)"_s.arg(index);
}

QString CssSheet::text(const QString &scope) const
{
    QString plain;
    QString rounded = u"--c:var(--snapped);"_s;
    for (qsizetype i = 0; i < m_variables.size(); ++i) {
        plain += u"--v%1:%2;"_s.arg(i).arg(m_variables[i].value);
        if (!m_variables[i].roundedValue.isEmpty())
            rounded += u"--v%1:%2;"_s.arg(i).arg(m_variables[i].roundedValue);
    }
    QString sheet = fixedRules.toString() + m_rules;
    // A span aligns its items by their baselines, and that of an empty ::after is its bottom edge. So this strut sets
    // the baseline exactly, whichever font the reader has.
    if (!m_textClasses.isEmpty())
        sheet += u"$ :is(.%1)::after{content:'';position:static;height:var(--b)}\n"_s.arg(m_textClasses.join(u",."));
    sheet += u"$>.stonecell-board>*{--c:var(--fit);--snapped:max(min(1px,var(--fit)),round(down,var(--fit),1px));%1}\n"
             u"@supports(width:round(1px,1px)){$>.stonecell-board>*{%2}}\n"_s.arg(plain, rounded);
    return sheet.replace(u"$"_s, u'.' + scope);
}

} // namespace stonecell
