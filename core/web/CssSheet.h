#pragma once

#include <QHash>
#include <QStringList>

namespace stonecell {

/// Collects the generated CSS of any number of boards, each distinct look once.
///
/// Rules are given as templates: `@` stands for the name of the class being defined, `$` for the figure that scopes
/// the sheet, `&` for a span of that class within that figure, and `^` for the test that a browser has round().
class CssSheet
{
public:
    /// The class with these rules: a new one named after the hint, unless there is one already.
    QString classFor(const QString &hint, const QString &rules);

    /// The same for a span with text, whose rules set `--b` to the height of its baseline. That uses up its ::after.
    QString textClassFor(const QString &hint, const QString &rules);

    /// A reference to a custom property of the board with this value, for values that many rules repeat.
    QString variableFor(const QString &value);

    /// A stroke's width in whole pixels, and at least one, at whatever size the cells have.
    QString strokeWidth(double cells);

    /// Adds rules that define no class, unless the sheet has them already.
    void addRules(const QString &rules);

    /// The same for a font face, which belongs to no scope.
    void addFont(const QString &rule);

    /// The whole sheet, with every rule confined to descendants of the scope class.
    QString text(const QString &scope) const;

private:
    struct Variable
    {
        QString value;
        QString roundedValue; ///< for browsers that have round()
    };

    QString reference(const Variable &variable);

    QHash<QString, QString> m_classByRules;
    QHash<QString, int> m_usesOfHint;
    QString m_rules; ///< with `$` for the scope
    QStringList m_textClasses;
    QList<Variable> m_variables;
};

} // namespace stonecell
