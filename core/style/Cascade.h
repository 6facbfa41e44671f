#pragma once

#include "core/style/Element.h"
#include "core/style/StyleSheet.h"

#include <deque>
#include <map>

namespace stonecell {

/// Computes styles down an element tree.
///
/// Selectors are matched from the left, as an automaton: a state records how far each selector has got among the
/// ancestors. Elements that match the same steps from the same state share the next state, and so one computed style.
/// A full board has over a thousand elements but only a few dozen states.
class Cascade
{
public:
    using StateId = int;
    static constexpr StateId aboveRoot = 0;

    /// The sheet must outlive the cascade.
    explicit Cascade(const StyleSheet &sheet);

    StateId enter(StateId parent, const Element &element);
    const Style &style(StateId state) const { return m_states[state].style; }
    /// Whether its background comes from a selector that tests the element's `state`.
    bool isFilledByState(StateId state) const { return m_states[state].isFilledByState; }
    /// Those that match, in source order.
    const QList<const StyleRule *> &rules(StateId state) const { return m_states[state].rules; }

private:
    /// One compound of one selector. Its successor, if any, is the next step in the list.
    struct Step
    {
        const Compound *compound = nullptr;
        const StyleRule *completes = nullptr; ///< set on a selector's last compound
    };
    using Steps = std::vector<int>; ///< Their numbers are in source order.

    /// The steps that a child of one type may match.
    struct Candidates
    {
        QString type;
        Steps steps;
        QStringList testedAttributes;
        quint32 testedLengths = 0; ///< of those names, a bit for each, which rules out most others at once
        bool testsText = false;
        std::optional<StateId> whenFeatureless; ///< the state of a child that has nothing which they test

        bool canTell(const Element &element) const;
    };

    struct State
    {
        Style style;
        QList<const StyleRule *> rules;
        bool isFilledByState = false;
        Steps awaited; ///< what a child may match
        std::vector<Candidates> awaitedByType;
        std::map<Steps, StateId> successors;
    };

    const QString *lastValue(const QString &property) const;
    bool holds(const Condition &condition, const Element &element) const;
    Candidates &candidates(State &state, const QString &type) const;
    State successor(const State &parent, const Steps &matched) const;

    std::vector<Step> m_steps;
    std::deque<State> m_states;
    Steps m_matched; ///< by the element that is being entered
};

} // namespace stonecell
