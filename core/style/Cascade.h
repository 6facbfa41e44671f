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

private:
    /// One compound of one selector. Its successor, if any, is the next step in the list.
    struct Step
    {
        const Compound *compound = nullptr;
        const StyleRule *completes = nullptr; ///< set on a selector's last compound
    };
    using Steps = std::vector<int>; ///< ascending, and so in source order

    struct State
    {
        Style style;
        Steps awaited; ///< what a child may match
        std::map<Steps, StateId> successors;
    };

    State successor(const State &parent, const Steps &matched) const;

    std::vector<Step> m_steps;
    std::deque<State> m_states;
    Steps m_matched; ///< kept only to reuse its memory
};

} // namespace stonecell
