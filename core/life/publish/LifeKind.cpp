#include "core/life/publish/LifeContent.h"

#include "core/base/Limits.h"
#include "core/life/Behaviour.h"
#include "core/life/formats/Apgcode.h"
#include "core/life/formats/Life105.h"
#include "core/life/formats/MCell.h"
#include "core/life/formats/Macrocell.h"
#include "core/life/formats/Plaintext.h"
#include "core/life/formats/Rle.h"
#include "core/markup/CodeBlocks.h"

namespace stonecell {
namespace {

using PatternReader = Result<life::Pattern>(QByteArrayView, const std::optional<life::RuleAndGrid> &, Warnings &);

template<PatternReader read>
Result<QList<Entry>> readPatternFile(const QByteArray &utf8, const Options &options, Warnings &warnings)
{
    std::optional<life::RuleAndGrid> rule;
    if (options.board.contains(u"rule"_s)) {
        const Result<life::RuleAndGrid> given = life::parseRule(options.board[u"rule"_s]);
        if (!given)
            return failure(given);
        rule = *given;
    }
    return read(utf8, rule, warnings).map([](const life::Pattern &pattern) {
        return QList{Entry{std::make_shared<LifeContent>(pattern)}};
    });
}

Result<QList<Entry>> readRles(const QByteArray &utf8, const Options &options, Warnings &warnings)
{
    const QList<QByteArrayView> pieces = life::splitRles(utf8);
    if (pieces.size() > limits::diagramsInPage)
        return failure(Tr::tr("the text has more than the limit of %L1 diagrams").arg(limits::diagramsInPage));
    QList<Entry> entries;
    Passage passage{.start = {1, 1}};
    for (const QByteArrayView piece : pieces) {
        Warnings own;
        const auto read =
            readPatternFile<life::readRle>(QByteArray::fromRawData(piece.data(), piece.size()), options, own);
        const auto placeOf = [&passage](Location place) { return place.line == 0 ? place : passage.placeOf(place); };
        warnings.adopt(own, placeOf);
        entries.append(read ? read->first()
                            : Entry{.fault = Diagnostic{read.error().message, placeOf(read.error().location)}});
        entries.last().isWhole = !life::hasProseAround(piece);
        passage.start = passage.placeOf(locate(piece, piece.size()));
    }
    return entries;
}

using PatternWriter = Result<QByteArray>(const life::Pattern &, Warnings &);

template<PatternWriter write>
Result<QByteArray> writePatternFile(const Content &content, const Options &options, Warnings &warnings)
{
    return static_cast<const LifeContent &>(content).chosenPart(options).and_then([&](life::Pattern pattern) {
        return themeToStore(options, pattern.theme).and_then([&](const QString &theme) {
            pattern.theme = theme;
            return write(pattern, warnings);
        });
    });
}

template<auto write>
Result<QByteArray> withoutLoss(const life::Pattern &pattern, Warnings &)
{
    return write(pattern);
}

Result<QByteArray> writeApgcode(const life::Pattern &pattern, Warnings &warnings)
{
    const life::Behaviour behaviour = life::identify(pattern);
    if (behaviour.apgcode.isEmpty()) {
        return failure(
            Tr::tr("only a still life, an oscillator or a spaceship of modest size on the plane has an apgcode (%1)")
                .arg(life::inWords(behaviour)));
    }
    if (pattern.ruleText() != life::Pattern().ruleText())
        warnings.add(Tr::tr("an apgcode has no place for the rule, %1; read it with --rule").arg(pattern.ruleText()));
    return behaviour.apgcode.toLatin1() + '\n';
}

QList<Format> formats()
{
    using namespace life;
    const QStringList kept{u"rule"_s, u"crop"_s, u"theme"_s};
    return {
        {.name = u"rle"_s,
         .title = Tr::tr("RLE pattern"),
         .extensions = {u"rle"_s},
         .recognises = looksLikeRle,
         .mayBeQuoted = hasProseAround,
         .read = readRles,
         .write = writePatternFile<withoutLoss<writeRle>>,
         .options = kept,
         .holdsEverything = true},
        {.name = u"mc"_s,
         .title = Tr::tr("Macrocell pattern"),
         .extensions = {u"mc"_s},
         .recognises = looksLikeMacrocell,
         .read = readPatternFile<readMacrocell>,
         .write = writePatternFile<withoutLoss<writeMacrocell>>,
         .options = kept,
         .holdsEverything = true},
        {u"cells"_s,
         Tr::tr("Plaintext pattern"),
         {u"cells"_s},
         looksLikePlaintext,
         {},
         readPatternFile<readPlaintext>,
         writePatternFile<writePlaintext>,
         kept},
        {u"life105"_s,
         Tr::tr("Life 1.05 pattern"),
         {u"lif"_s, u"life"_s},
         looksLikeLife105,
         {},
         readPatternFile<readLife105>,
         writePatternFile<writeLife105>,
         kept},
        {u"life106"_s,
         Tr::tr("Life 1.06 pattern"),
         {u"lif"_s, u"life"_s},
         looksLikeLife106,
         {},
         readPatternFile<readLife106>,
         writePatternFile<writeLife106>,
         kept},
        {u"mcl"_s, Tr::tr("MCell pattern"), {u"mcl"_s}, looksLikeMCell, {}, readPatternFile<readMCell>},
        {u"apgcode"_s,
         Tr::tr("apgcode"),
         {u"txt"_s},
         looksLikeApgcode,
         {},
         readPatternFile<readApgcode>,
         writePatternFile<writeApgcode>,
         {u"rule"_s, u"crop"_s}},
        {.name = u"gif"_s,
         .title = Tr::tr("GIF loop"),
         .extensions = {u"gif"_s},
         .drawn = Format::Drawn::Gif,
         .impliedOption = u"animate"_s},
        {.name = u"player"_s,
         .title = Tr::tr("Player page"),
         .extensions = {u"html"_s},
         .drawn = Format::Drawn::WebPage,
         .impliedOption = u"player"_s},
    };
}

QList<BoardOption> options()
{
    const QString number = uR"(\d{1,9})"_s;
    return {
        {u"rule"_s, u"RULE"_s, Tr::tr("replace the rule, and the grid too if the rule names one"), u".+"_s},
        {u"crop"_s, u"auto|none|X,Y,W,H"_s, Tr::tr("show the live cells, the whole grid, or an area"),
         uR"(auto|none|selection|(-?\d{1,999},){2}\d{1,999},\d{1,999})"_s},
        {u"shrink"_s, {}, Tr::tr("scale a large pattern down, with several cells to a square")},
        {u"strip"_s, u"N"_s, Tr::tr("show N successive generations side by side"), number, u"motion"_s},
        {u"animate"_s, {}, Tr::tr("play one period in a loop, in HTML or SVG"), {}, u"motion"_s},
        {u"player"_s, {}, Tr::tr("the same as --to player, in a page that would be HTML"), {}, u"motion"_s},
        {u"frames"_s, u"N"_s, Tr::tr("play N generations in a loop"), number},
        {u"delay"_s, u"MS"_s, Tr::tr("how long a loop shows each generation"), number},
        {u"identify"_s, {}, Tr::tr("for info and evolve: find the period and the motion")},
    };
}

QList<PublishChoice> choices()
{
    return {
        {Tr::tr("Area"),
         {{Tr::tr("Around the cells"), {}},
          {Tr::tr("Whole grid"), {{u"crop"_s, u"none"_s}}},
          {Tr::tr("The selection"), {{u"crop"_s, u"selection"_s}}},
          {Tr::tr("Left, top, width, height"), {{u"crop"_s, u"-20,-20,40,40"_s}}, true},
          {Tr::tr("Scaled down"), {{u"shrink"_s, {}}}}}},
        {Tr::tr("Motion"),
         {{Tr::tr("None, or the format's own"), {}},
          {Tr::tr("Loop of one period"), {{u"animate"_s, {}}}},
          {Tr::tr("Loop of so many generations"), {{u"frames"_s, u"30"_s}}, true},
          {Tr::tr("Strip of generations"), {{u"strip"_s, u"5"_s}}, true}},
         true},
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
        .options = options(),
        .choices = choices(),
        .samples = {sample(u"glider-gun"_s, Tr::tr("Glider gun")), sample(u"replicator"_s, Tr::tr("Replicator")),
                    sample(u"crab"_s, Tr::tr("Crab")), sample(u"schick-engine"_s, Tr::tr("Schick engine")),
                    sample(u"traffic-circle"_s, Tr::tr("Traffic circle")),
                    sample(u"highlife-glider-gun"_s, Tr::tr("HighLife glider gun"))},
        .fenceTags = {u"life"_s, u"rle"_s, u"cells"_s, u"life105"_s, u"life106"_s, u"macrocell"_s, u"apgcode"_s},
        .drawingOptions = u"rule crop shrink strip animate player frames delay caption"_s.split(u' '),
        .describingOptions = {u"rule"_s, u"crop"_s},
        .factOptions = {u"rule"_s, u"crop"_s, u"identify"_s},
    };
    return kind;
}

} // namespace stonecell
