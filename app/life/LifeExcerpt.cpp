// The member of LifeDocument that takes what the editor shows out of its pattern, for a post.

#include "app/life/LifeDocument.h"

#include "core/life/publish/LifeContent.h"

namespace stonecell::life {

Result<Excerpt> LifeDocument::excerpt(const GivenOptions &given) const
{
    if (given[u"crop"_s] != u"selection")
        return Excerpt{content(), given};
    LifeOptions own;
    own.crop = LifeOptions::Crop::Selection;
    GivenOptions rest = given;
    rest.remove(u"crop"_s);
    return LifeContent(m_pattern, m_selection).chosenPart({.board = own}).map([&rest](const Pattern &part) {
        return Excerpt{std::make_shared<LifeContent>(part), rest};
    });
}

} // namespace stonecell::life
