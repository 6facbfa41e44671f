#include "core/life/publish/LifeContent.h"

#include "core/life/Behaviour.h"
#include "core/life/Description.h"
#include "core/life/ViewerScript.h"
#include "core/life/formats/Formats.h"
#include "core/life/formats/RlePieces.h"
#include "core/markup/CodeBlocks.h"

namespace stonecell {
namespace {

/// Only the readers of the formats that can be huge take a job.
template<auto read>
Result<QList<Entry>> readPatternFile(const QByteArray &utf8, const Options &options, Warnings &warnings,
                                     [[maybe_unused]] const Job &job)
{
    const life::GivenRule &rule = options.of<LifeOptions>().rule;
    const auto entries = [](const life::Pattern &pattern) {
        return QList{Entry{std::make_shared<LifeContent>(pattern)}};
    };
    if constexpr (requires { read(utf8, rule, warnings, job); })
        return read(utf8, rule, warnings, job).map(entries);
    else
        return read(utf8, rule, warnings).map(entries);
}

Result<QList<Entry>> readRles(const QByteArray &text, Options options, Warnings &warnings, const Job &job)
{
    const QList<life::RlePiece> pieces = life::splitRlesAndRules(text);
    if (pieces.size() > limits::diagramsInPage)
        return failure(Tr::tr("the text has more than the limit of %L1 diagrams").arg(limits::diagramsInPage));
    QList<Entry> entries;
    Passage passage{.start = {1, 1}};
    const char *placed = text.data();
    for (const auto &[piece, ruleFile] : pieces) {
        const QByteArrayView passed(std::exchange(placed, piece.data()), piece.data());
        passage.start = passage.placeOf(locate(passed, passed.size()));
        LifeOptions withRule = options.of<LifeOptions>();
        withRule.rule.sources.inside = QString::fromUtf8(ruleFile);
        options.board = withRule;

        Warnings own;
        const auto read =
            readPatternFile<life::readRle>(QByteArray::fromRawData(piece.data(), piece.size()), options, own, job);
        const auto placeOf = [&passage](Location place) { return place.line == 0 ? place : passage.placeOf(place); };
        warnings.adopt(own, placeOf);
        entries.append(read ? read->first()
                            : Entry{.fault = Diagnostic{read.error().message, placeOf(read.error().location)}});
        const auto *content = static_cast<const LifeContent *>(entries.last().content.get());
        const bool losesRule = !ruleFile.isEmpty() && content && life::ruleFileToKeep(content->pattern()).isEmpty();
        entries.last().isWhole = !life::hasProseAround(piece) && !losesRule;
    }
    return entries;
}

template<auto write>
Result<QByteArray> writePatternFile(const Content &content, const Options &options, Warnings &warnings,
                                    [[maybe_unused]] const Job &job)
{
    const auto &whole = static_cast<const LifeContent &>(content);
    Result<life::Pattern> part = whole.chosenPart(options);
    const Result<QString> theme = themeToStore(options, whole.pattern().theme);
    if (!part || !theme)
        return part ? failure(theme) : failure(part);
    if (part->cells.population() < whole.pattern().cells.population())
        warnings.noteChosenLoss();
    part->theme = *theme;
    if (options.language)
        part->language = options.language->codeToStore();
    part = life::withScriptAtCorner(*part);
    if constexpr (requires { write(*part, warnings, job); })
        return write(*part, warnings, job);
    else if constexpr (requires { write(*part, warnings); })
        return write(*part, warnings);
    else
        return write(*part);
}

Result<QByteArray> writeApgcode(const life::Pattern &pattern, Warnings &warnings, const Job &job)
{
    if (!pattern.rule.twoState())
        return failure(
            Tr::tr("apgcodes are for rules of two states and range 1; for History, --rule B3/S23 leaves only life"));
    const life::Behaviour behaviour = life::identify(pattern, {}, job);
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
    const Abilities remembered = Ability::Theme | Ability::Words;
    const Abilities whole = remembered | Ability::Everything;
    const QStringList lif{u"lif"_s, u"life"_s};
    return {
        {.name = u"rle"_s,
         .title = Tr::tr("RLE pattern"),
         .extensions = {u"rle"_s},
         .abilities = whole | Ability::Several,
         .recognises = looksLikeRle,
         .read = readRles,
         .write = writePatternFile<writeRle>,
         .mayBeQuoted = hasProseAround},
        {u"mc"_s, Tr::tr("Macrocell pattern"), QStringList(u"mc"_s), whole, looksLikeMacrocell,
         readPatternFile<readMacrocell>, writePatternFile<writeMacrocell>},
        {u"cells"_s, Tr::tr("Plaintext pattern"), QStringList(u"cells"_s), remembered, looksLikePlaintext,
         readPatternFile<readPlaintext>, writePatternFile<writePlaintext>},
        {u"life105"_s, Tr::tr("Life 1.05 pattern"), lif, remembered, looksLikeLife105, readPatternFile<readLife105>,
         writePatternFile<writeLife105>},
        {u"life106"_s, Tr::tr("Life 1.06 pattern"), lif, remembered, looksLikeLife106, readPatternFile<readLife106>,
         writePatternFile<writeLife106>},
        {u"mcl"_s, Tr::tr("MCell pattern"), {u"mcl"_s}, {}, looksLikeMCell, readPatternFile<readMCell>},
        {u"apgcode"_s, Tr::tr("apgcode"), QStringList(u"txt"_s), Abilities(), looksLikeApgcode,
         readPatternFile<readApgcode>, writePatternFile<writeApgcode>},
        {.name = u"gif"_s,
         .title = Tr::tr("GIF loop"),
         .extensions = {u"gif"_s},
         .abilities = abilitiesOf(Format::Medium::Gif),
         .medium = Format::Medium::Gif,
         .mimeType = u"image/gif"_s,
         .impliedOption = u"animate"_s},
        {.name = u"player"_s,
         .title = Tr::tr("Player page"),
         .extensions = {u"html"_s},
         .abilities = abilitiesOf(Format::Medium::WebPage),
         .medium = Format::Medium::WebPage,
         .impliedOption = u"player"_s},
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
        {Tr::tr("Frame delay"),
         {{Tr::tr("To suit the loop"), {}}, {Tr::tr("So many milliseconds"), {{u"delay"_s, u"100"_s}}, true}},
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
        .options = lifeOptionTable(),
        .choices = choices(),
        .samples = {sample(u"glider-gun"_s, Tr::tr("Glider gun")), sample(u"replicator"_s, Tr::tr("Replicator")),
                    sample(u"crab"_s, Tr::tr("Crab")), sample(u"schick-engine"_s, Tr::tr("Schick engine")),
                    sample(u"traffic-circle"_s, Tr::tr("Traffic circle")),
                    sample(u"highlife-glider-gun"_s, Tr::tr("HighLife glider gun"))},
        .fenceTags = {u"life"_s, u"rle"_s, u"cells"_s, u"life105"_s, u"life106"_s, u"mc"_s, u"macrocell"_s, u"mcl"_s,
                      u"apgcode"_s},
        .factAbilities = Ability::Facts | Ability::Description,
        .unusedAbilities = Ability::Coordinates,
        .checkTogether = checkLifeOptions,
    };
    return kind;
}

} // namespace stonecell
