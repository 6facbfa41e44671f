#include "core/web/CssSheet.h"

#include "core/base/Strings.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

// The board is the container whose width decides --c, the size of a cell; its child is the grid.
constexpr QStringView figureRules =
    u"${position:relative;margin:1.5em auto;max-width:100%;text-align:center;break-inside:avoid}\n"
    u"$>figcaption{margin:.6em auto 0;max-width:36em;overflow-wrap:anywhere}\n"
    u"$ .stonecell-caption{display:block;font-weight:600}\n"
    u"$ .stonecell-notes{display:block;font-size:.9em}\n"
    u"$>.stonecell-board{display:block;container-type:inline-size;max-width:100%;margin:auto}\n";

// `contain` puts the grid on whole pixels wherever the page leaves it, or its lines would show gaps. Without the two
// color-adjust properties, high contrast and print lose the board.
constexpr QStringView gridRules =
    u"$>.stonecell-description{position:absolute;width:1px;height:1px;margin:0;overflow:hidden;"
    u"clip-path:inset(50%);white-space:nowrap}\n"
    u"$ :where(.stonecell-board>*){display:grid;contain:content;width:max-content;margin:auto;direction:ltr;"
    u"forced-color-adjust:none;-webkit-print-color-adjust:exact;print-color-adjust:exact;"
    u"font:var(--c)/0 sans-serif;text-rendering:geometricPrecision;white-space:pre;"
    u"--c:var(--fit);--snapped:max(min(1px,var(--fit)),round(down,var(--fit),1px))}\n"
    u"^{$ :where(.stonecell-board>*){--c:var(--snapped)}}\n"
    u"$ :where(.stonecell-board span){display:flex;justify-content:center;align-items:baseline;"
    u"position:relative;z-index:0;width:var(--c);height:var(--c)}\n"
    u"$ :where(.stonecell-board span span){position:absolute;inset:0}\n"
    u"$ :where(.stonecell-board) ::before,$ :where(.stonecell-board) ::after{position:absolute;z-index:-1;"
    u"box-sizing:border-box;font-size:var(--c)}\n";

// These have no specificity, so they undo only the page's rules.
constexpr QStringView resetRules =
    u":where($>.stonecell-board>*){all:initial;visibility:inherit}\n"
    u":where($>.stonecell-board span),:where($>.stonecell-board,$>.stonecell-board *)::before,"
    u":where($>.stonecell-board,$>.stonecell-board *)::after{all:unset}\n"
    u":where($>.stonecell-board){box-sizing:content-box}\n";

// The :not() outranks a page's rules for every div, but not those that it wrote for this class.
constexpr QStringView frameRule =
    u":where($>.stonecell-board):not(u u u){padding:0;border:0;background:none;float:none}\n";

/// Makes every declaration important. Within a layer, that outranks even a page's important rules with an id.
QString important(QStringView rules)
{
    QString result;
    int brackets = 0;
    for (const QChar character : rules) {
        brackets += (character == u'(') - (character == u')');
        if (brackets == 0 && (character == u';' || character == u'}') && !QStringView(u";{}").contains(result.back()))
            result += u"!important";
        result += character;
    }
    return result;
}

QString layered(const QString &rules)
{
    return u"@layer stonecell{\n%1}\n"_s.arg(rules);
}

QString scoped(QString rules, const QString &scope)
{
    return rules.replace(u"^"_s, u"@supports(width:round(1px,1px))"_s).replace(u"$"_s, u'.' + scope);
}

QString lines(const QStringList &rules)
{
    return rules.isEmpty() ? QString() : rules.join(u'\n') + u'\n';
}

void addOnce(QStringList &list, const QString &item)
{
    if (!list.contains(item))
        list.append(item);
}

} // namespace

QString Css::text() const
{
    return fixedRules + (isShielded ? layered(lines(drawingRules)) : lines(drawingRules)) + ownRules;
}

QString CssSheet::classFor(const QString &hint, const QString &rules)
{
    QString &name = m_classByRules[rules];
    if (name.isEmpty()) {
        const int use = ++m_usesOfHint[hint];
        name = use == 1 ? hint : hint + QString::number(use);
        if (m_use == CssUse::Shared)
            name = hint.left(1) + fingerprint(rules);
        m_classRules.append(QString(rules).replace(u"&"_s, u"$ span."_s + name).replace(u"@"_s, name));
    }
    return name;
}

QString CssSheet::textClassFor(const QString &hint, const QString &rules)
{
    const QString name = classFor(hint, rules);
    addOnce(m_textClasses, name);
    return name;
}

void CssSheet::addRules(const QString &rules)
{
    addOnce(m_ownRules, rules);
}

void CssSheet::addDrawingRules(const QString &rules)
{
    addRules(m_use == CssUse::OwnPage ? rules : layered(important(rules)).chopped(1));
}

void CssSheet::addFont(const QString &rule)
{
    addOnce(m_fonts, rule);
}

QString &CssSheet::madeOf(const Shape &shape, int use, QSize glyphSize)
{
    for (Made &made : m_made) {
        if (made.use == use && made.glyphSize == glyphSize && made.shape == shape)
            return made.text;
    }
    return m_made.emplace_back(Made{use, glyphSize, shape}).text;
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

QString CssSheet::reference(Variable variable)
{
    const qsizetype index = std::ranges::find(m_variables, variable.value, &Variable::value) - m_variables.begin();
    if (index == m_variables.size()) {
        variable.name = u"--v"_s + (m_use == CssUse::Shared ? fingerprint(variable.value) : QString::number(index));
        m_variables.append(variable);
    }
    return u"var(%1)"_s.arg(m_variables[index].name);
}

/// A shared sheet has a rule for each text class and each variable, so that equal ones can be told.
QStringList CssSheet::derivedRules() const
{
    const auto grouped = [this](const QStringList &items, QStringView separator) {
        return m_use == CssUse::Shared || items.isEmpty() ? items : QStringList{items.join(separator)};
    };
    QStringList rules;
    // A span aligns its items by their baselines, and that of an empty ::after is its bottom edge. So this strut sets
    // the baseline exactly, whichever font the reader has.
    for (const QString &classes : grouped(m_textClasses, u",."))
        rules.append(u"$ :is(.%1)::after{content:'';position:static;height:var(--b)}"_s.arg(classes));
    QStringList plain;
    QStringList rounded;
    for (const Variable &variable : m_variables) {
        plain.append(variable.name + u':' + variable.value);
        if (!variable.roundedValue.isEmpty())
            rounded.append(variable.name + u':' + variable.roundedValue);
    }
    for (const QString &declarations : grouped(plain, u";"))
        rules.append(u"$>*>*{%1}"_s.arg(declarations));
    for (const QString &declarations : grouped(rounded, u";"))
        rules.append(u"^{$>.stonecell-board>*{%1}}"_s.arg(declarations));
    return rules;
}

Css CssSheet::finish() const
{
    Css css{.drawingRules = m_classRules + derivedRules(), .isShielded = m_use != CssUse::OwnPage};
    static const QString shieldedRules =
        u"%1%2%3"_s.arg(figureRules, frameRule, layered(important(u"%1%2"_s.arg(resetRules, gridRules))));
    const QString fixed = css.isShielded ? shieldedRules : u"%1%2"_s.arg(figureRules, gridRules);
    const QString own = lines(m_ownRules);

    const bool isShared = m_use == CssUse::Shared;
    const QString scope = u"sc"_s + fingerprint(isShared ? fixed : fixed + lines(css.drawingRules) + own);
    const QString ownScope = isShared && !own.isEmpty() ? u"sc"_s + fingerprint(own) : scope;
    css.scopeClasses = ownScope == scope ? scope : scope + u' ' + ownScope;
    css.fixedRules = scoped(fixed, scope);
    css.ownRules = scoped(own, ownScope);
    for (QString &rule : css.drawingRules)
        rule = scoped(css.isShielded ? important(rule) : rule, scope);
    css.drawingRules += m_fonts;
    return css;
}

} // namespace stonecell
