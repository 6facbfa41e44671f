#pragma once

#include "core/base/Diagnostic.h"
#include "core/style/Style.h"

#include <functional>

namespace stonecell {

struct Condition
{
    enum class Test { HasAttribute, AttributeEquals, AttributeHasWord, TextEquals };

    Test test = Test::HasAttribute;
    QString attribute;
    QString value;
    QString property; ///< It is tested instead on an element that lacks the attribute.
};

/// What one element must be, such as `stone[color=black]`.
struct Compound
{
    QString type; ///< empty for any
    QList<Condition> conditions;
    bool mustBeChild = false; ///< of the compound before it, where any descendant would otherwise do
};

using Selector = QList<Compound>;

/// Sets one property to a value that was checked when the sheet was read.
struct Declaration
{
    QString property;
    QString value; ///< with its variables replaced
    bool isInherited = false;
    std::function<void(Style &)> apply;
    QString writtenValue;
};

struct StyleRule
{
    QList<Selector> selectors;
    QList<Declaration> declarations;
    QString text; ///< of its selectors
    QString file;
    int line = 0;
};

/// Rules in source order, imports included. The last match wins: there is no specificity.
struct StyleSheet
{
    QList<StyleRule> rules;
    QString file; ///< the one that imports all others
    QList<Diagnostic> warnings;
};

} // namespace stonecell
