#pragma once

#include "core/life/rules/RuleTable.h"
#include "core/scene/Color.h"

#include <memory>
#include <variant>

// Golly's .rule files, and where they are looked for.

namespace stonecell::life {

struct RuleFile
{
    /// An error has the line in the text.
    static Result<RuleFile> parse(const QString &name, const QString &text);

    /// Not so if it only gives colours and names.
    bool canRun() const { return transitions.has_value(); }
    int stateCount() const;
    Neighbours heeded() const;
    State next(const Surroundings &now) const;
    /// One for each state; none if the file sets no colour.
    QList<Color> colors() const;

    bool operator==(const RuleFile &other) const { return name == other.name && text == other.text; }

    QString name;
    QString text;
    bool travelsWithPattern = false; ///< It is in no folder where another reader would look.
    std::optional<std::variant<RuleTable, RuleTree>> transitions;
    QList<QList<int>> colorLines; ///< a state and its colour, or the two colours of a gradient
    QMap<int, QString> names;
};

/// Where to look for rule files, before the user's own folder and Golly's.
struct RuleSources
{
    QString inside; ///< the text of one that came within the pattern's file
    QString beside; ///< the pattern's folder
    QString folder; ///< one that the user has named
};

QString userRuleFolder();

/// What follows @RULE.
QString ruleNameIn(const QString &text);

/// Null if there is none. An error names the file and its line.
Result<std::shared_ptr<const RuleFile>> findRuleFile(const QString &name, const RuleSources &sources,
                                                     bool looksFurther);

/// Dark grey for state 0, and an even gradient from state 1 to the last.
QList<Color> gradientOfStates(int count, Color first, Color last);

} // namespace stonecell::life
