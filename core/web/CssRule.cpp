#include "core/web/CssRule.h"

#include "core/io/Files.h"

#include <QHash>
#include <QMutex>
#include <QStringBuilder>

namespace stonecell {
namespace {

constexpr qsizetype usualRuleLength = 240;

/// Takes only what resources/minify.cmake writes of our own files, whose strings hold no brace and no semicolon.
CssRules parseMinified(const QString &text)
{
    CssRules rules;
    QString atRule;
    for (const QString &block : text.split(u'}')) {
        QStringList parts = block.split(u'{');
        if (parts.size() == 3)
            atRule = parts.takeFirst();
        if (parts.size() == 1) {
            atRule.clear();
            continue;
        }
        CssRule &rule = rules.emplaceBack(CssRule{parts.first().split(u":scope"_s), {}, atRule});
        for (const QString &declaration : parts.last().split(u';'))
            rule.declarations.append({declaration.section(u':', 0, 0), declaration.section(u':', 1)});
    }
    return rules;
}

} // namespace

QString ifRounds()
{
    return u"@supports(width:round(1px,1px))"_s;
}

CssRules bySchemes(const QStringList &selector, const CssDeclarations &light, const CssDeclarations &dark)
{
    const auto those = [](CssDeclarations all, const QString &property) {
        all.removeIf([&property](const CssDeclaration &one) { return one.property != property; });
        return all;
    };
    CssRules rules{{selector},
                   {selector, {}, u"@media not screen and (prefers-color-scheme:dark)"_s},
                   {selector, {}, u"@media screen and (prefers-color-scheme:dark)"_s}};
    for (const CssDeclaration &one : light)
        rules[those(dark, one.property).isEmpty() ? 1 : 0].declarations.append(one);
    for (const CssDeclaration &one : dark) {
        if (those(dark, one.property) != those(light, one.property))
            rules[2].declarations.append(one);
    }
    rules.removeIf([](const CssRule &rule) { return rule.declarations.isEmpty(); });
    return rules;
}

QString cssString(QString text)
{
    return u'"' + text.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s).simplified() + u'"';
}

CssRules fixedCss(const QString &name)
{
    static QMutex mutex;
    static QHash<QString, CssRules> loaded;
    const QMutexLocker lock(&mutex);
    CssRules &rules = loaded[name];
    if (rules.isEmpty())
        rules = parseMinified(QString::fromUtf8(readFile(u":/web/%1.css"_s.arg(name)).value()));
    return rules;
}

QString cssText(const CssRules &rules, const QString &scopeClass, CssWeight weight)
{
    const QString scope = u'.' + scopeClass;
    QString text;
    text.reserve(usualRuleLength * rules.size());
    for (qsizetype i = 0; i < rules.size(); ++i) {
        const auto &[selector, declarations, atRule] = rules[i];
        if (!atRule.isEmpty() && (i == 0 || rules[i - 1].atRule != atRule))
            text.append(atRule).append(u'{');
        text += selector.join(scope) % u'{' % cssText(declarations, weight) % u'}';
        if (atRule.isEmpty())
            text += u'\n';
        else if (i + 1 == rules.size() || rules[i + 1].atRule != atRule)
            text += u"}\n"_s;
    }
    return text;
}

QString cssText(const CssDeclarations &declarations, CssWeight weight)
{
    QString text;
    text.reserve(usualRuleLength);
    for (const CssDeclaration &declaration : declarations) {
        if (!text.isEmpty())
            text += u';';
        text += declaration.property % u':' % declaration.value;
        if (weight == CssWeight::Important)
            text += u"!important"_s;
    }
    return text;
}

} // namespace stonecell
