#include "app/editor/BlockChoices.h"

namespace stonecell {

QList<PublishChoice> choicesOfBlock(const BoardKind &kind)
{
    const auto needsEditor = [&kind](const GivenOptions::iterator &given) {
        return given.value() == u"selection"
               || std::ranges::find(kind.options, given.key(), &Option::name)->help.isEmpty();
    };
    QList<PublishChoice> choices = kind.choices;
    for (PublishChoice &choice : choices) {
        for (PublishChoice::Alternative alternative : std::exchange(choice.alternatives, {})) {
            alternative.options.removeIf(needsEditor);
            if (std::ranges::count(choice.alternatives, alternative.options, &PublishChoice::Alternative::options) == 0)
                choice.alternatives.append(alternative);
        }
    }
    // Where the Publish panel has a format for a switch, as for the player, a block has only the switch.
    for (const Format &format : kind.formats) {
        const auto implied = std::ranges::find(kind.options, format.impliedOption, &Option::name);
        if (format.medium != Format::Medium::WebPage || implied == kind.options.end())
            continue;
        const auto home = std::ranges::find_if(choices, [&](const PublishChoice &choice) {
            return std::ranges::any_of(kind.options, [&](const Option &other) {
                return other.exclusiveGroup == implied->exclusiveGroup && !rivalsOf(other.name, {choice}).isEmpty();
            });
        });
        if (home != choices.end())
            home->alternatives.append({format.title, {{implied->name, {}}}});
    }
    choices.removeIf([](const PublishChoice &choice) { return choice.alternatives.size() < 2; });
    return choices;
}

int nearestAlternative(const PublishChoice &choice, const GivenOptions &given)
{
    const auto fit = [&given](const PublishChoice::Alternative &alternative) -> qsizetype {
        for (const auto &[name, value] : alternative.options.asKeyValueRange()) {
            if (!given.contains(name) || (!alternative.isTyped && given[name] != value))
                return -1;
        }
        return 2 * alternative.options.size() - alternative.isTyped;
    };
    return int(std::ranges::max_element(choice.alternatives, {}, fit) - choice.alternatives.begin());
}

QStringList rivalsOf(const QString &option, const QList<PublishChoice> &choices)
{
    for (const PublishChoice &choice : choices) {
        QStringList names;
        for (const PublishChoice::Alternative &alternative : choice.alternatives)
            names += alternative.options.keys();
        if (names.contains(option))
            return names;
    }
    return {};
}

} // namespace stonecell
