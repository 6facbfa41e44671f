#include "core/catalog/LifeContent.h"

#include "core/life/formats/Life105.h"
#include "core/life/formats/Rle.h"
#include "core/text/Decoding.h"
#include "core/text/Lines.h"

namespace stonecell {
namespace {

using PatternReader = Result<life::Pattern>(QByteArrayView, const std::optional<life::RuleAndGrid> &, Warnings &);

template<PatternReader read>
Result<Reading> readPatternFile(const QByteArray &bytes, const Options &options, Warnings &warnings)
{
    if (options.index > 1)
        return failure(Tr::tr("there is no pattern %1: the input has one").arg(options.index));
    std::optional<life::RuleAndGrid> rule;
    if (options.board.contains(u"rule"_s)) {
        const Result<life::RuleAndGrid> given = life::parseRule(options.board[u"rule"_s]);
        if (!given)
            return failure(given);
        rule = *given;
    }
    const Result<Utf8Text> text = decodeToUtf8(bytes, {options.encoding}, warnings);
    if (!text)
        return failure(text);
    return read(withoutCodeTags(text->bytes), rule, warnings).map([&](const life::Pattern &pattern) {
        return Reading{std::make_shared<LifeContent>(pattern), text->encoding};
    });
}

const life::Pattern &patternOf(const Content &content)
{
    return static_cast<const LifeContent &>(content).pattern();
}

QList<Format> formats()
{
    return {
        {u"rle"_s,
         Tr::tr("RLE pattern"),
         {u"rle"_s},
         life::looksLikeRle,
         readPatternFile<life::readRle>,
         [](const Content &content, const Options &, Warnings &) { return life::writeRle(patternOf(content)); }},
        {u"life105"_s,
         Tr::tr("Life 1.05 pattern"),
         {u"lif"_s, u"life"_s},
         life::looksLikeLife105,
         readPatternFile<life::readLife105>,
         [](const Content &content, const Options &, Warnings &warnings) {
             return life::writeLife105(patternOf(content), warnings);
         }},
    };
}

Sample sample(const QString &name, const QString &title)
{
    return {name, title, u":/samples/%1.rle"_s.arg(name)};
}

} // namespace

const BoardKind &lifeKind()
{
    static const BoardKind kind{
        .name = u"life"_s,
        .title = Tr::tr("Life"),
        .formats = formats(),
        .options = {{u"rule"_s, u"RULE"_s, Tr::tr("replace the rule, and the grid too if the rule names one"), u".+"_s},
                    {u"crop"_s, u"auto|none"_s, Tr::tr("show the live cells, or the whole torus"), u"auto|none"_s}},
        .choices = {{Tr::tr("Area"),
                     {{Tr::tr("Around the cells"), {}}, {Tr::tr("Whole torus"), {{u"crop"_s, u"none"_s}}}}}},
        .samples = {sample(u"glider-gun"_s, Tr::tr("Glider gun")), sample(u"replicator"_s, Tr::tr("Replicator")),
                    sample(u"crab"_s, Tr::tr("Crab")), sample(u"schick-engine"_s, Tr::tr("Schick engine")),
                    sample(u"traffic-circle"_s, Tr::tr("Traffic circle")),
                    sample(u"highlife-glider-gun"_s, Tr::tr("HighLife glider gun"))},
    };
    return kind;
}

} // namespace stonecell
