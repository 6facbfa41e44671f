#include "core/life/rules/RuleTable.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <bit>

namespace stonecell::life {
namespace {

/// Takes the first three lines, "name: value" in any order, out of the section.
Result<QMap<QString, RuleLine>> takeHeader(RuleSection &section, const QStringList &names)
{
    static const QRegularExpression setting(uR"(^(\w+)\s*[:=]\s*(\S*))"_s);
    QMap<QString, RuleLine> header;
    while (header.size() < names.size()) {
        const RuleLine line = section.lines.isEmpty() ? RuleLine{{}, section.start} : section.lines.takeFirst();
        const QRegularExpressionMatch match = setting.match(line.text);
        const auto missing = std::ranges::find_if(names, [&](const QString &name) { return !header.contains(name); });
        if (!names.contains(match.captured(1)))
            return failure(Tr::tr("expected a line that sets %1").arg(*missing), {line.number, 1});
        header.insert(match.captured(1), {match.captured(2), line.number});
    }
    return header;
}

Result<int> stateCountIn(const RuleLine &line)
{
    const int count = line.text.toInt();
    return count >= 2 && count <= 256 ? Result<int>(count)
                                      : failure(Tr::tr("there are from 2 to 256 states"), {line.number, 1});
}

QStringList wordsIn(const QString &line)
{
    static const QRegularExpression separators(uR"([\s,]+)"_s);
    return line.split(separators, Qt::SkipEmptyParts);
}

/// So many evenly spaced turns of a ring of neighbours, and perhaps their mirror images.
QList<QList<int>> ordersOf(int count, int turns, bool reflects)
{
    QList<QList<int>> orders(reflects ? 2 * turns : turns);
    for (int which = 0; which < orders.size(); ++which) {
        for (int place = 0; place < count; ++place)
            orders[which].append((which % turns * (count / turns) + (which < turns ? place : count - place)) % count);
    }
    return orders;
}

} // namespace

Result<RuleTable> RuleTable::parse(const RuleSection &section)
{
    RuleTable table;
    RuleSection rest = section;
    const Result<void> started =
        takeHeader(rest, {u"n_states"_s, u"neighborhood"_s, u"symmetries"_s}).and_then([&table](const auto &header) {
            return table.readHeader(header);
        });
    if (!started)
        return failure(started);
    static const QRegularExpression variable(uR"(^var\s)"_s);
    Variables variables;
    for (const auto &[text, number] : std::as_const(rest.lines)) {
        const Result<void> read =
            text.contains(variable) ? table.readVariable(text, variables) : table.readTransition(text, variables);
        if (!read)
            return failure(read.error().message, {number, 1});
    }
    return table;
}

Result<void> RuleTable::readHeader(const QMap<QString, RuleLine> &header)
{
    static const QMap<QString, std::pair<QList<int>, QString>> kinds{
        {u"vonNeumann"_s, {{0, 2, 4, 6}, u"rotate4 rotate4reflect reflect_horizontal"_s}},
        {u"Moore"_s, {{0, 1, 2, 3, 4, 5, 6, 7}, u"rotate4 rotate4reflect reflect_horizontal rotate8 rotate8reflect"_s}},
        {u"hexagonal"_s, {{0, 2, 3, 4, 6, 7}, u"rotate2 rotate3 rotate6 rotate6reflect"_s}},
        {u"oneDimensional"_s, {{6, 2}, u"reflect"_s}}};
    const RuleLine kind = header[u"neighborhood"_s];
    if (!kinds.contains(kind.text))
        return failure(Tr::tr("the neighborhood is one of %1").arg(kinds.keys().join(u", ")), {kind.number, 1});
    m_neighbours = kinds[kind.text].first;

    const auto [symmetry, line] = header[u"symmetries"_s];
    const QStringList allowed = QStringList{u"none"_s, u"permute"_s} + kinds[kind.text].second.split(u' ');
    if (!allowed.contains(symmetry))
        return failure(Tr::tr("the symmetries of this neighborhood are %1").arg(allowed.join(u", ")), {line, 1});
    const int turns = symmetry.startsWith(u"rotate") ? symmetry[6].digitValue() : symmetry == u"reflect" ? 2 : 1;
    if (symmetry != u"permute")
        m_orders = ordersOf(int(m_neighbours.size()), turns, symmetry.contains(u"reflect"));
    return stateCountIn(header[u"n_states"_s]).map([this](int count) { m_states = count; });
}

Result<QList<State>> RuleTable::valuesOf(const QString &word, const Variables &variables) const
{
    if (variables.contains(word))
        return variables[word];
    bool isNumber = false;
    const int state = word.toInt(&isNumber);
    if (!isNumber)
        return failure(Tr::tr("%1 is neither a state nor a variable").arg(quoted(word)));
    if (state < 0 || state >= m_states)
        return failure(Tr::tr("there is no state %1: the last is %2").arg(state).arg(m_states - 1));
    return QList{State(state)};
}

Result<void> RuleTable::readVariable(const QString &line, Variables &variables) const
{
    static const QRegularExpression marks(u"[={}]"_s);
    const QStringList words = wordsIn(QString(line).replace(marks, u" "_s));
    if (words.size() < 3)
        return failure(Tr::tr("expected a variable such as \"var a={0,1}\""));
    QList<State> all;
    for (const QString &word : words.sliced(2)) {
        const Result<QList<State>> values = valuesOf(word, variables);
        if (!values)
            return failure(values);
        std::ranges::copy_if(*values, std::back_inserter(all), [&all](State value) { return !all.contains(value); });
    }
    variables.insert(words[1], all);
    return {};
}

Result<void> RuleTable::readTransition(const QString &line, const Variables &variables)
{
    QStringList words = wordsIn(line);
    if (m_states <= 10 && variables.isEmpty() && !line.contains(u','))
        words = words.join(QString()).split(QString(), Qt::SkipEmptyParts);
    const qsizetype count = m_neighbours.size() + 2;
    if (words.size() < count)
        return failure(Tr::tr("a transition has %1 entries: the cell, its neighbours and the result").arg(count));
    words.resize(count);

    Transition transition;
    QMap<QString, Binding> bindings;
    for (int place = 0; place < count; ++place) {
        const Result<QList<State>> values = valuesOf(words[place], variables);
        if (!values)
            return failure(values);
        const bool isBound = values->size() > 1 && words.count(words[place]) > 1;
        if (isBound) {
            bindings[words[place]].values = *values;
            bindings[words[place]].places.append(place);
        }
        if (place < count - 1) {
            Set &set = transition.inputs.emplace_back();
            for (const State value : *values)
                set.set(value);
        } else if (values->size() > 1 && !isBound) {
            return failure(Tr::tr("the result %1 is a variable that no input has").arg(quoted(words[place])));
        }
        transition.result = values->first();
    }
    transition.bindings = bindings.values();
    std::ranges::reverse(transition.bindings);
    m_transitions.append(transition);
    return {};
}

Neighbours RuleTable::heeded() const
{
    Neighbours mask = 0;
    for (const int index : m_neighbours)
        mask |= 1 << index;
    return mask;
}

State RuleTable::next(const Surroundings &now) const
{
    std::vector<State> inputs{now.cell};
    for (const int index : m_neighbours)
        inputs.push_back(now.around[index]);
    for (const Transition &line : m_transitions) {
        if (!line.inputs.front()[now.cell] || !fits(line.inputs, inputs))
            continue;
        Transition narrowed = line;
        if (const std::optional<State> result = match(narrowed, 0, inputs))
            return *result;
    }
    return now.cell;
}

/// The inputs fit the transition as far as it is bound. This tries each value of the next variable.
std::optional<State> RuleTable::match(Transition &transition, qsizetype bound, std::span<const State> inputs) const
{
    if (bound == transition.bindings.size())
        return transition.result;
    const Binding &binding = transition.bindings.at(bound);
    const std::vector<Set> open = transition.inputs;
    for (const State value : binding.values) {
        if (std::ranges::find(inputs, value) == inputs.end())
            continue;
        transition.inputs = open;
        for (const int place : binding.places) {
            if (place < std::ssize(inputs))
                transition.inputs[place].reset().set(value);
            else
                transition.result = value;
        }
        if (!transition.inputs.front()[inputs.front()] || !fits(transition.inputs, inputs))
            continue;
        if (const std::optional<State> result = match(transition, bound + 1, inputs))
            return result;
    }
    return std::nullopt;
}

/// Whether the neighbours, which follow the cell in both lists, are in their sets under some symmetry.
bool RuleTable::fits(std::span<const Set> sets, std::span<const State> inputs) const
{
    const int count = int(m_neighbours.size());
    const auto fitsInOrder = [&](const QList<int> &order) {
        int place = 0;
        return std::ranges::all_of(order, [&](int source) { return sets[++place][inputs[1 + source]]; });
    };
    if (!m_orders.isEmpty())
        return std::ranges::any_of(m_orders, fitsInOrder);

    // For any order, this finds the groups of neighbours that can fill the first so many sets.
    std::bitset<256> canFill(1);
    for (unsigned used = 0; used + 1 < 1U << count; ++used) {
        for (int source = 0; source < count && canFill[used]; ++source) {
            if ((used >> source & 1) == 0 && sets[1 + std::popcount(used)][inputs[1 + source]])
                canFill.set(used | 1U << source);
        }
    }
    return canFill[(1U << count) - 1];
}

Result<RuleTree> RuleTree::parse(const RuleSection &section)
{
    RuleSection rest = section;
    const auto header = takeHeader(rest, {u"num_states"_s, u"num_neighbors"_s, u"num_nodes"_s});
    const Result<int> states = header.and_then([](const auto &lines) { return stateCountIn(lines[u"num_states"_s]); });
    if (!states)
        return failure(states);
    const RuleLine neighbours = header->value(u"num_neighbors"_s);
    if (neighbours.text != u"4" && neighbours.text != u"8")
        return failure(Tr::tr("a tree has 4 or 8 neighbours"), {neighbours.number, 1});

    RuleTree tree;
    tree.m_states = *states;
    tree.m_hasCorners = neighbours.text == u"8";
    QList<int> levels;
    for (const auto &[text, number] : std::as_const(rest.lines)) {
        if (const Result<void> read = tree.readNode(text, levels); !read)
            return failure(read.error().message, {number, 1});
    }
    if (const RuleLine nodes = header->value(u"num_nodes"_s); levels.isEmpty() || nodes.text.toInt() != levels.size())
        return failure(Tr::tr("num_nodes is %1, but %2 nodes follow").arg(nodes.text).arg(levels.size()),
                       {nodes.number, 1});
    if (const int rootLevel = neighbours.text.toInt() + 1; levels.last() != rootLevel)
        return failure(Tr::tr("the last node is the root, and must be of level %1").arg(rootLevel),
                       {rest.lines.last().number, 1});
    return tree;
}

Result<void> RuleTree::readNode(const QString &line, QList<int> &levels)
{
    const QStringList words = wordsIn(line);
    const int level = words.value(0).toInt();
    if (words.size() != m_states + 1 || level < 1)
        return failure(Tr::tr("a node is its level, and then %1 entries").arg(m_states));
    for (const QString &word : words.sliced(1)) {
        bool isNumber = false;
        const int entry = word.toInt(&isNumber);
        if (level == 1 && (!isNumber || entry < 0 || entry >= m_states))
            return failure(Tr::tr("%1 is not a state").arg(quoted(word)));
        if (level > 1 && (!isNumber || levels.value(entry) != level - 1))
            return failure(Tr::tr("%1 is not an earlier node of level %2").arg(quoted(word)).arg(level - 1));
        m_entries.append(entry);
    }
    levels.append(level);
    return {};
}

State RuleTree::next(const Surroundings &now) const
{
    constexpr std::array order{7, 1, 5, 3, 0, 6, 2, 4}; // NW, NE, SW, SE, N, W, E, S
    qsizetype node = m_entries.size() / m_states - 1;
    for (const int index : std::span(order).subspan(m_hasCorners ? 0 : 4))
        node = m_entries[node * m_states + now.around[index]];
    return State(m_entries[node * m_states + now.cell]);
}

} // namespace stonecell::life
