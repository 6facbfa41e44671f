#pragma once

#include "core/base/Diagnostic.h"
#include "core/life/rules/Surroundings.h"
#include "core/life/rules/TwoStateRule.h"

#include <bitset>

// The two forms in which a rule file says what becomes of a cell.

namespace stonecell::life {

/// A line that is not blank, without its comment.
struct RuleLine
{
    QString text;
    int number = 0;
};

struct RuleSection
{
    int start = 0; ///< the line of its heading
    QList<RuleLine> lines;
};

/// @TABLE: a list of transitions, of which the first that matches wins. They are never expanded, since a symmetry or
/// a few variables can make millions of one line. The engines remember each answer instead.
class RuleTable
{
public:
    static Result<RuleTable> parse(const RuleSection &section);

    int stateCount() const { return m_states; }
    Neighbours heeded() const;
    State next(const Surroundings &now) const;

private:
    using Set = std::bitset<256>;
    using Variables = QMap<QString, QList<State>>;

    /// A variable that has one value throughout its line.
    struct Binding
    {
        QList<State> values;
        QList<int> places; ///< among the inputs, and one past them for the result
    };
    struct Transition
    {
        std::vector<Set> inputs; ///< the cell, then its neighbours
        State result = 0;
        QList<Binding> bindings; ///< from the one that changes slowest
    };

    Result<void> readHeader(const QMap<QString, RuleLine> &header);
    Result<QList<State>> valuesOf(const QString &word, const Variables &variables) const;
    Result<void> readVariable(const QString &line, Variables &variables) const;
    Result<void> readTransition(const QString &line, const Variables &variables);
    std::optional<State> match(Transition &transition, qsizetype bound, std::span<const State> inputs) const;
    bool fits(std::span<const Set> sets, std::span<const State> inputs) const;

    int m_states = 0;
    QList<int> m_neighbours;    ///< in the table's order, as indexes into Surroundings::around
    QList<QList<int>> m_orders; ///< of those, one for each symmetry; none if any order will do
    QList<Transition> m_transitions;
};

/// @TREE: the next state is found by descending through the state of one cell after another.
class RuleTree
{
public:
    static Result<RuleTree> parse(const RuleSection &section);

    int stateCount() const { return m_states; }
    Neighbours heeded() const { return Neighbours(m_hasCorners ? Neighbourhood::Moore : Neighbourhood::VonNeumann); }
    State next(const Surroundings &now) const;

private:
    Result<void> readNode(const QString &line, QList<int> &levels);

    int m_states = 0;
    bool m_hasCorners = false;
    QList<int> m_entries; ///< one for each state of each node
};

} // namespace stonecell::life
