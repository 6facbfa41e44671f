#include "core/style/Cascade.h"

namespace stonecell {
namespace {

/// For the names of a tree, which are short and mostly the very same literal, this is quicker than a call into Qt.
bool isSameName(const QString &one, const QString &other)
{
    return one.size() == other.size() && (one.constData() == other.constData() || std::ranges::equal(one, other));
}

quint32 lengthBit(const QString &name)
{
    return 1U << (name.size() % 32);
}

} // namespace

/// Null unless one of the rules that have matched so far sets the property.
const QString *Cascade::lastValue(const QString &property) const
{
    const QString *value = nullptr;
    for (const int step : m_matched) {
        if (!m_steps[step].completes)
            continue;
        for (const Declaration &declaration : m_steps[step].completes->declarations) {
            if (declaration.property == property)
                value = &declaration.value;
        }
    }
    return value;
}

bool Cascade::holds(const Condition &condition, const Element &element) const
{
    if (condition.test == Condition::Test::TextEquals)
        return element.text == condition.value;
    const QString *value = element.attribute(condition.attribute);
    const Qt::CaseSensitivity sensitivity = value ? Qt::CaseSensitive : Qt::CaseInsensitive;
    if (!value && !condition.property.isEmpty())
        value = lastValue(condition.property);
    if (!value || condition.test == Condition::Test::HasAttribute)
        return value != nullptr;
    if (condition.test == Condition::Test::AttributeEquals)
        return value->size() == condition.value.size() && value->compare(condition.value, sensitivity) == 0;
    for (const QStringView word : value->tokenize(u' ')) {
        if (word.compare(condition.value, sensitivity) == 0)
            return true;
    }
    return false;
}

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
    Candidates &possible = candidates(from, element.type);
    const bool isFeatureless = !possible.canTell(element);
    if (isFeatureless && possible.whenFeatureless)
        return *possible.whenFeatureless;

    m_matched.clear();
    const auto isMet = [&](const Condition &condition) { return holds(condition, element); };
    for (const int step : possible.steps) {
        if (std::ranges::all_of(m_steps[step].compound->conditions, isMet))
            m_matched.push_back(step);
    }
    const auto [entry, isNew] = from.successors.try_emplace(m_matched, StateId(m_states.size()));
    if (isNew)
        m_states.push_back(successor(from, m_matched));
    if (isFeatureless)
        possible.whenFeatureless = entry->second;
    return entry->second;
}

bool Cascade::Candidates::canTell(const Element &element) const
{
    const auto isTested = [this](const Attribute &attribute) {
        return (testedLengths & lengthBit(attribute.name)) != 0
               && std::ranges::any_of(testedAttributes,
                                      [&](const QString &name) { return isSameName(name, attribute.name); });
    };
    return (testsText && !element.text.isEmpty()) || std::ranges::any_of(element.attributes, isTested);
}

/// The steps that style the element come first, so that the tests for its descendants see all of its properties.
Cascade::Candidates &Cascade::candidates(State &state, const QString &type) const
{
    for (Candidates &known : state.awaitedByType) {
        if (isSameName(known.type, type))
            return known;
    }
    Candidates &found = state.awaitedByType.emplace_back(Candidates{type});
    Steps &steps = found.steps;
    std::ranges::copy_if(state.awaited, std::back_inserter(steps), [&](int step) {
        return m_steps[step].compound->type.isEmpty() || m_steps[step].compound->type == type;
    });
    std::ranges::stable_partition(steps, [this](int step) { return m_steps[step].completes != nullptr; });
    for (const int step : steps) {
        for (const Condition &condition : m_steps[step].compound->conditions) {
            if (condition.test == Condition::Test::TextEquals)
                found.testsText = true;
            else if (!found.testedAttributes.contains(condition.attribute))
                found.testedAttributes.append(condition.attribute);
            found.testedLengths |= lengthBit(condition.attribute);
        }
    }
    return found;
}

Cascade::State Cascade::successor(const State &parent, const Steps &matched) const
{
    State state;
    static_cast<InheritedStyle &>(state.style) = parent.style;
    std::ranges::copy_if(parent.awaited, std::back_inserter(state.awaited),
                         [this](int step) { return !m_steps[step].compound->mustBeChild; });
    for (const int step : matched) {
        const StyleRule *rule = m_steps[step].completes;
        if (!rule) {
            state.awaited.push_back(step + 1);
        } else if (!state.rules.endsWith(rule)) {
            state.rules.append(rule);
            for (const Declaration &declaration : rule->declarations)
                declaration.apply(state.style);
        }
    }
    // Such a background also wins over a later one that is meant for cells without states.
    for (const int step : matched) {
        const auto &[compound, rule] = m_steps[step];
        if (!rule || std::ranges::count(compound->conditions, u"state"_s, &Condition::attribute) == 0)
            continue;
        for (const Declaration &declaration : rule->declarations) {
            if (declaration.property == u"background") {
                declaration.apply(state.style);
                state.isFilledByState = true;
            }
        }
    }
    std::ranges::sort(state.awaited);
    state.awaited.erase(std::unique(state.awaited.begin(), state.awaited.end()), state.awaited.end());
    return state;
}

} // namespace stonecell
