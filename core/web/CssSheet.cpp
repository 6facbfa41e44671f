#include "core/web/CssSheet.h"

#include "core/base/Strings.h"
#include "core/web/Markup.h"

#include <QStringBuilder>

namespace stonecell {
namespace {

QString layered(const QString &rules)
{
    return u"@layer stonecell{\n%1}\n"_s.arg(rules);
}

/// What every figure needs.
QString figureCss(const QString &scope, bool isShielded)
{
    static const CssRules figure = fixedCss(u"figure"_s);
    static const CssRules grid = fixedCss(u"grid"_s);
    if (!isShielded)
        return cssText(figure, scope) + cssText(grid, scope);
    return cssText(figure + fixedCss(u"frame"_s), scope)
           + layered(cssText(fixedCss(u"reset"_s) + grid, scope, CssWeight::Important));
}

/// The stones of a replay have a class for each size of number, and all those have the same ::before.
QList<CssRules> withGuestsJoined(QList<CssRules> classes)
{
    QHash<QString, CssRule *> known;
    for (CssRules &rules : classes) {
        if (rules.isEmpty() || !rules.first().atRule.isEmpty() || !rules.first().selector.last().startsWith(u" b."))
            continue;
        CssRule *&same = known[rules.first().selector.last().section(u':', 1) + cssText(rules.first().declarations)];
        if (!same) {
            same = &rules.first();
            continue;
        }
        same->selector.last() += u',';
        same->selector.append(rules.takeFirst().selector.last());
    }
    return classes;
}

template<typename Item>
void addOnce(QList<Item> &list, const Item &item)
{
    if (!list.contains(item))
        list.append(item);
}

} // namespace

QString Css::text() const
{
    const QString drawing = drawingRules.join(QString());
    return fixedRules + (isShielded ? layered(drawing) : drawing) + ownRules;
}

QString CssSheet::classFor(const QString &hint, const std::function<CssRules(const QString &)> &rulesFor)
{
    const QString nameless = cssText(rulesFor({}));
    QString &name = m_classByRules[nameless];
    if (name.isEmpty()) {
        const int use = ++m_usesOfHint[hint];
        name = use == 1 ? hint : hint + QString::number(use);
        if (m_use == CssUse::Shared)
            name = hint.left(1) + fingerprint(nameless);
        m_classRules.append(rulesFor(name));
    }
    return name;
}

QString CssSheet::spanClassFor(const QString &hint, const CssDeclarations &declarations, const QString &pseudoElement)
{
    return classFor(hint, [&](const QString &name) {
        return CssRules{{inScope(u" span."_s + name + pseudoElement), declarations}};
    });
}

void CssSheet::addTextSpans(const QString &selector)
{
    addOnce(m_textSpans, selector);
}

void CssSheet::addRules(const CssRules &rules)
{
    addOnce(m_ownRules, {rules, false});
}

void CssSheet::addDrawingRules(const CssRules &rules)
{
    addOnce(m_ownRules, {rules, m_use != CssUse::OwnPage});
}

void CssSheet::addGlobalRule(const CssRule &rule)
{
    addOnce(m_globalRules, rule);
}

QString &CssSheet::madeOf(const Shape &shape, int use, QSize glyphSize)
{
    for (Made &made : m_made) {
        if (made.use == use && made.glyphSize == glyphSize && made.shape == shape)
            return made.text;
    }
    return m_made.emplace_back(Made{use, glyphSize, shape}).text;
}

QString CssSheet::variableFor(const QString &value, const QString &roundedValue)
{
    const qsizetype index = std::ranges::find(m_variables, value, &CssDeclaration::value) - m_variables.begin();
    if (index == m_variables.size()) {
        const QString name = u"--v"_s + (m_use == CssUse::Shared ? fingerprint(value) : QString::number(index));
        m_variables.append({name, value});
        if (!roundedValue.isEmpty())
            m_roundedVariables.append({name, roundedValue});
    }
    return u"var("_s % m_variables[index].property % u')';
}

/// A shared sheet has a rule for each text class and each variable, so that equal ones can be told.
QList<CssRules> CssSheet::derivedRules() const
{
    const auto forEachGroup = [this](const auto &items, const auto &add) {
        const qsizetype size = m_use == CssUse::Shared ? 1 : items.size();
        for (qsizetype first = 0; first < items.size(); first += size)
            add(items.mid(first, size));
    };
    QList<CssRules> rules;
    // A span aligns its items by their baselines, and that of an empty ::after is its bottom edge. So this strut sets
    // the baseline exactly, whichever font the reader has.
    forEachGroup(m_textSpans, [&rules](const QStringList &selectors) {
        rules.append(CssRules{{inScope(u" :is(%1)::after"_s.arg(selectors.join(u','))),
                               {{u"content"_s, u"''"_s}, {u"position"_s, u"static"_s}, {u"height"_s, u"var(--b)"_s}}}});
    });
    forEachGroup(m_variables,
                 [&rules](const CssDeclarations &some) { rules.append(CssRules{{inScope(u">*>*"_s), some}}); });
    forEachGroup(m_roundedVariables, [&rules](const CssDeclarations &some) {
        rules.append(CssRules{{inScope(u">.stonecell-board>*"_s), some, ifRounds()}});
    });
    return rules;
}

QString CssSheet::ownText(const QString &scope) const
{
    QString text;
    for (const auto &[rules, isShielded] : m_ownRules)
        text += isShielded ? layered(cssText(rules, scope, CssWeight::Important)) : cssText(rules, scope);
    return text;
}

Css CssSheet::finish() const
{
    static const QString ofFixed[]{fingerprint(figureCss({}, false)), fingerprint(figureCss({}, true))};
    Css css{.isShielded = m_use != CssUse::OwnPage};
    const QList<CssRules> drawing =
        (m_use == CssUse::Shared ? m_classRules : withGuestsJoined(m_classRules)) + derivedRules();
    const QString own = ownText({});
    const bool isShared = m_use == CssUse::Shared;
    QString everything = ofFixed[css.isShielded] + own;
    for (const CssRules &rules : m_use == CssUse::Fragment ? drawing : QList<CssRules>())
        everything += cssText(rules);

    const QString scope = u"sc"_s + (isShared ? ofFixed[true] : isAlone() ? QString() : fingerprint(everything));
    const QString ownScope = isShared && !own.isEmpty() ? u"sc"_s + fingerprint(own) : scope;
    css.scopeClasses = ownScope == scope ? scope : scope + u' ' + ownScope;
    static const QString ofOwnPage = figureCss(u"sc"_s, false);
    css.fixedRules = isAlone() ? ofOwnPage : figureCss(scope, css.isShielded);
    css.ownRules = ownText(ownScope);
    for (const CssRules &rules : drawing)
        css.drawingRules.append(cssText(rules, scope, css.isShielded ? CssWeight::Important : CssWeight::Normal));
    for (const CssRule &rule : m_globalRules)
        css.drawingRules.append(cssText(CssRules{rule}));
    return css;
}

} // namespace stonecell
