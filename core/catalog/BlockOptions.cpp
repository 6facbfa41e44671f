#include "core/catalog/BlockOptions.h"

#include "core/catalog/Catalog.h"
#include "core/publish/OptionParser.h"

namespace stonecell {

QList<Option> lookOptions()
{
    QList<Option> options = outputOptions();
    options.removeIf([](const Option &option) {
        return !(option.needs & (Ability::Theme | Ability::DarkTheme | Ability::CellSize | Ability::Coordinates));
    });
    return options;
}

const QList<Option> &placingOptions()
{
    static const QList<Option> options{
        {.name = u"file"_s, .valueName = u"PATH"_s, .syntax = u".+"_s},
        {.name = u"name"_s,
         .valueName = Tr::tr("a word of a-z, digits and hyphens"),
         .syntax = u"[A-Za-z0-9][A-Za-z0-9_-]*"_s,
         .exclusiveGroup = u"number"_s},
        {.name = u"place"_s, .valueName = u"row|left|right"_s, .syntax = u"row|left|right"_s},
        {.name = u"unnumbered"_s, .exclusiveGroup = u"number"_s},
    };
    return options;
}

const QList<Option> &blockOptions()
{
    static const QList<Option> options = [] {
        const QStringList ofWholePost{u"encoding"_s, u"rules"_s, u"allow-folder"_s};
        QList<Option> all = placingOptions() + lookOptions() + inputOptions(boardKinds());
        all.removeIf([&ofWholePost](const Option &option) { return ofWholePost.contains(option.name); });
        return all;
    }();
    return options;
}

GivenOptions withoutPlacing(GivenOptions given)
{
    for (const Option &option : placingOptions())
        given.remove(option.name);
    return given;
}

} // namespace stonecell
