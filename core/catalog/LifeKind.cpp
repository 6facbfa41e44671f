#include "core/catalog/LifeContent.h"

#include "core/life/formats/Apgcode.h"
#include "core/life/formats/Life105.h"
#include "core/life/formats/MCell.h"
#include "core/life/formats/Macrocell.h"
#include "core/life/formats/Plaintext.h"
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

template<Result<QByteArray> write(const life::Pattern &, Warnings &)>
Result<QByteArray> writePatternFile(const Content &content, const Options &, Warnings &warnings)
{
    return write(patternOf(content), warnings);
}

QList<Format> formats()
{
    using namespace life;
    return {
        {.name = u"rle"_s,
         .title = Tr::tr("RLE pattern"),
         .extensions = {u"rle"_s},
         .recognises = looksLikeRle,
         .read = readPatternFile<readRle>,
         .write = [](const Content &content, const Options &, Warnings &) { return writeRle(patternOf(content)); },
         .holdsEverything = true},
        {.name = u"mc"_s,
         .title = Tr::tr("Macrocell pattern"),
         .extensions = {u"mc"_s},
         .recognises = looksLikeMacrocell,
         .read = readPatternFile<readMacrocell>,
         .write = [](const Content &content, const Options &,
                     Warnings &) { return writeMacrocell(patternOf(content)); },
         .holdsEverything = true},
        {u"cells"_s,
         Tr::tr("Plaintext pattern"),
         {u"cells"_s},
         looksLikePlaintext,
         readPatternFile<readPlaintext>,
         writePatternFile<writePlaintext>},
        {u"life105"_s,
         Tr::tr("Life 1.05 pattern"),
         {u"lif"_s, u"life"_s},
         looksLikeLife105,
         readPatternFile<readLife105>,
         writePatternFile<writeLife105>},
        {u"life106"_s,
         Tr::tr("Life 1.06 pattern"),
         {u"lif"_s, u"life"_s},
         looksLikeLife106,
         readPatternFile<readLife106>,
         writePatternFile<writeLife106>},
        {u"mcl"_s, Tr::tr("MCell pattern"), {u"mcl"_s}, looksLikeMCell, readPatternFile<readMCell>},
        {u"apgcode"_s, Tr::tr("apgcode"), {u"txt"_s}, looksLikeApgcode, readPatternFile<readApgcode>},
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
                    {u"crop"_s, u"auto|none"_s, Tr::tr("show the live cells, or the whole grid"), u"auto|none"_s}},
        .choices = {{Tr::tr("Area"),
                     {{Tr::tr("Around the cells"), {}}, {Tr::tr("Whole grid"), {{u"crop"_s, u"none"_s}}}}}},
        .samples = {sample(u"glider-gun"_s, Tr::tr("Glider gun")), sample(u"replicator"_s, Tr::tr("Replicator")),
                    sample(u"crab"_s, Tr::tr("Crab")), sample(u"schick-engine"_s, Tr::tr("Schick engine")),
                    sample(u"traffic-circle"_s, Tr::tr("Traffic circle")),
                    sample(u"highlife-glider-gun"_s, Tr::tr("HighLife glider gun"))},
    };
    return kind;
}

} // namespace stonecell
