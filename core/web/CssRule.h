#pragma once

#include <QStringList>

// CSS as values, whether it is generated or comes from resources/web.

namespace stonecell {

struct CssDeclaration
{
    QString property;
    QString value;

    bool operator==(const CssDeclaration &) const = default;
};
using CssDeclarations = QList<CssDeclaration>;

struct CssRule
{
    /// In the parts between which the figure's scope class stands. A file spells that class `:scope`.
    QStringList selector;
    CssDeclarations declarations;
    QString atRule; ///< around it, such as "@media print"

    bool operator==(const CssRule &) const = default;
};
using CssRules = QList<CssRule>;

/// A selector that starts at the figure.
inline QStringList inScope(const QString &rest)
{
    return {QString(), rest};
}

/// The at-rule for browsers that have round().
QString ifRounds();

/// One rule, and those that turn it into the other for readers who prefer dark colours. Paper is always light.
CssRules bySchemes(const QStringList &selector, const CssDeclarations &light, const CssDeclarations &dark);

/// A text as the value of `content`.
QString cssString(QString text);

/// The rules of resources/web/NAME.css.
CssRules fixedCss(const QString &name);

/// Within a layer, an important declaration outranks even a page's important rules with an id.
enum class CssWeight { Normal, Important };

/// A line for each rule, or for each run of them within one at-rule.
QString cssText(const CssRules &rules, const QString &scopeClass = {}, CssWeight weight = CssWeight::Normal);
QString cssText(const CssDeclarations &declarations, CssWeight weight = CssWeight::Normal);

} // namespace stonecell
