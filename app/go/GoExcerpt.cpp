// The member of GoDocument that takes what the editor shows out of its record, for a post.

#include "app/go/GoDocument.h"

#include "core/base/Lists.h"
#include "core/go/ProblemEditing.h"
#include "core/go/Record.h"
#include "core/go/publish/GoContent.h"
#include "core/publish/OptionParser.h"

namespace stonecell::go {

Result<Excerpt> GoDocument::excerpt(const GivenOptions &given) const
{
    Result<Options> options = parseOptions(given, goKind(), *findFormat(goKind(), u"html"_s));
    if (!options)
        return failure(options);
    GoOptions own = options->of<GoOptions>();
    const GoContent shown({cursor().tree}, GoContent::Focus{0, cursor().node, cursor().showsNumbers});

    // An article, a problem and a replay need the whole game.
    if (own.page > GoOptions::Page::Diagram) {
        Cursor game = cursor();
        const auto question = [&](const GoContent &content) {
            return content.descriptions(*options, {}).value_or(QStringList());
        };
        if (own.page == GoOptions::Page::Problem && question(shown) != question(GoContent({game.tree})))
            setStartsProblem(game, true);
        return Excerpt{std::make_shared<GoContent>(QList{game.tree}), given};
    }

    GivenOptions rest = given;
    rest.removeIf([](const GivenOptions::iterator &option) {
        return option.key() != u"tile" && std::ranges::count(goKind().options, option.key(), &Option::name) > 0;
    });
    if (!rest.contains(u"theme"_s) && !themeName().isEmpty())
        rest.insert(u"theme"_s, themeName());
    own.tile.clear();
    return shown.diagrams({.board = own}).map([&rest](const QList<Diagram> &diagrams) {
        return Excerpt{std::make_shared<GoContent>(mapped(diagrams, recordOf)), rest};
    });
}

} // namespace stonecell::go
