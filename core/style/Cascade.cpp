#include "core/style/Cascade.h"

namespace stonecell {
namespace {

bool holds(const Condition &condition, const Element &element)
{
    if (condition.test == Condition::Test::TextEquals)
        return element.text == condition.value;
    const QString *value = element.attribute(condition.attribute);
    if (!value || condition.test == Condition::Test::HasAttribute)
        return value != nullptr;
    if (condition.test == Condition::Test::AttributeEquals)
        return *value == condition.value;
    for (const QStringView word : value->tokenize(u' ')) {
        if (word == condition.value)
            return true;
    }
    return false;
}

bool matches(const Compound &compound, const Element &element)
{
    return (compound.type.isEmpty() || compound.type == element.type)
           && std::ranges::all_of(compound.conditions, [&](const Condition &one) { return holds(one, element); });
}

} // namespace

Cascade::Cascade(const StyleSheet &sheet) : m_states(1)
{
    for (const StyleRule &rule : sheet.rules) {
        for (const Selector &selector : rule.selectors) {
            m_states[aboveRoot].awaited.push_back(int(m_steps.size()));
            for (const Compound &compound : selector)
                m_steps.push_back({&compound});
            m_steps.back().completes = &rule;
        }
    }
}

Cascade::StateId Cascade::enter(StateId parent, const Element &element)
{
    State &from = m_states[parent];
    m_matched.clear();
    for (const int step : from.awaited) {
        if (matches(*m_steps[step].compound, element))
            m_matched.push_back(step);
    }
    const auto [entry, isNew] = from.successors.try_emplace(m_matched, StateId(m_states.size()));
    if (isNew)
        m_states.push_back(successor(from, m_matched));
    return entry->second;
}

Cascade::State Cascade::successor(const State &parent, const Steps &matched) const
{
    State state;
    static_cast<InheritedStyle &>(state.style) = parent.style;
    std::ranges::copy_if(parent.awaited, std::back_inserter(state.awaited),
                         [this](int step) { return !m_steps[step].compound->mustBeChild; });
    for (const int step : matched) {
        if (const StyleRule *rule = m_steps[step].completes) {
            for (const Declaration &apply : rule->declarations)
                apply(state.style);
        } else {
            state.awaited.push_back(step + 1);
        }
    }
    std::ranges::sort(state.awaited);
    state.awaited.erase(std::unique(state.awaited.begin(), state.awaited.end()), state.awaited.end());
    return state;
}

} // namespace stonecell
