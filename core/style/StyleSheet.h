#pragma once

#include "core/style/Style.h"
#include "core/text/Diagnostic.h"

#include <functional>

namespace stonecell {

struct Condition
{
    enum class Test { HasAttribute, AttributeEquals, AttributeHasWord, TextEquals };

    Test test = Test::HasAttribute;
    QString attribute;
    QString value;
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
using Declaration = std::function<void(Style &)>;

struct StyleRule
{
    QList<Selector> selectors;
    QList<Declaration> declarations;
};

/// Rules in source order, imports included. The last match wins: there is no specificity.
struct StyleSheet
{
    QList<StyleRule> rules;
};

} // namespace stonecell
