#include "core/backgammon/publish/BackgammonContent.h"

#include "core/backgammon/formats/Formats.h"
#include "core/base/Limits.h"
#include "core/style/TreeXml.h"

namespace stonecell {
namespace {

using namespace backgammon;

QList<Result<Diagram>> readXml(const QString &text, Warnings &warnings)
{
    return {readXmlTree(text, warnings)};
}

template<QList<Result<Diagram>> read(const QString &, Warnings &)>
Result<QList<Entry>> readDiagrams(const QByteArray &utf8, const Options &, Warnings &warnings, const Job &)
{
    const QList<Result<Diagram>> diagrams = read(QString::fromUtf8(utf8), warnings);
    if (diagrams.size() > limits::diagramsInPage)
        return failure(Tr::tr("the text has more than the limit of %L1 positions").arg(limits::diagramsInPage));
    QList<Entry> entries;
    for (const Result<Diagram> &diagram : diagrams) {
        entries.append(diagram ? Entry{std::make_shared<BackgammonContent>(*diagram)}
                               : Entry{.fault = diagram.error()});
        for (const QString &doubt : diagram ? doubtsAbout(diagram->position) : QStringList())
            warnings.remark(diagrams.size() > 1 ? Tr::tr("in position %1, %2").arg(entries.size()).arg(doubt) : doubt);
        if (diagram && !diagram->language.isEmpty() && !Language::codes().contains(diagram->language))
            warnings.remark(Tr::tr("there is no language %1, so the words are English").arg(quoted(diagram->language)));
    }
    return entries;
}

const BackgammonContent &own(const Content &content)
{
    return static_cast<const BackgammonContent &>(content);
}

Result<QByteArray> writeXgid(const Content &content, const Options &options, Warnings &, const Job &)
{
    return own(content).diagram(options).and_then([&options](Diagram diagram) {
        return themeToStore(options, diagram.theme).map([&diagram](const QString &theme) {
            diagram.theme = theme;
            return writeXgidFile(diagram);
        });
    });
}

void warnOfAnalysis(const Diagram &diagram, Warnings &warnings)
{
    if (diagram.analysis)
        warnings.add(Tr::tr("this format has no place for the analysis; xgid has"));
}

Result<QByteArray> writeId(const Content &content, const Options &, Warnings &warnings, const Job &)
{
    const Diagram &diagram = own(content).diagram();
    warnOfAnalysis(diagram, warnings);
    if (!diagram.arrows.isEmpty() || !diagram.caption.isEmpty() || diagram.names != Diagram().names)
        warnings.add(Tr::tr("this format has no place for arrows, names or a caption"));
    if (diagram.position.offer > Offer::Double)
        warnings.add(Tr::tr("a GNU Backgammon ID has no place for a beaver, so it holds the first double"));
    return gnubgIdOf(diagram.position).toLatin1() + '\n';
}

Result<QByteArray> writeXml(const Content &content, const Options &, Warnings &warnings, const Job &)
{
    const Diagram &diagram = own(content).diagram();
    warnOfAnalysis(diagram, warnings);
    if (!diagram.arrows.isEmpty() || !diagram.caption.isEmpty())
        warnings.add(Tr::tr("this format has no place for arrows or a caption"));
    return writeXmlTree(diagram);
}

QList<Format> formats()
{
    using enum Ability;
    return {
        {.name = u"xgid"_s,
         .title = Tr::tr("XGID position"),
         .extensions = {u"xgid"_s},
         .abilities = Everything | Several | Caption | Coordinates | Theme | Words,
         .recognises = looksLikeXgid,
         .read = readDiagrams<readXgidFile>,
         .write = writeXgid,
         .isEmbeddable = true},
        {.name = u"gnubg"_s,
         .title = Tr::tr("GNU Backgammon ID"),
         .extensions = {u"gnubg"_s},
         .abilities = Several,
         .recognises = looksLikeGnubgId,
         .read = readDiagrams<readGnubgIds>,
         .write = writeId,
         .isEmbeddable = true},
        {u"xml"_s, Tr::tr("XML element tree"), {u"xml"_s}, {}, looksLikeTree, readDiagrams<readXml>, writeXml},
    };
}

QList<Option> optionTable()
{
    using Own = BackgammonOptions;
    static const QString seats = u"bottom|top|roller"_s; // in the order of Seat
    return {
        {u"home"_s, u"left|right"_s, Tr::tr("the side of the home boards"), u"left|right"_s,
         storeIn<Own>([](Own &own, const QString &value) { own.homeIsLeft = value == u"left"; }),
         Ability::Drawing | Ability::Everything},
        {u"seen-from"_s, seats, Tr::tr("the player who is drawn at the bottom"), seats,
         storeIn<Own>(
             [](Own &own, const QString &value) { own.seenFrom = Own::Seat(seats.split(u'|').indexOf(value)); }),
         Ability::Description | Ability::Everything},
        {u"arrows"_s, u"MOVES|none"_s, Tr::tr("arrows for the player on roll, such as 8/5,6/5"), u".+"_s,
         storeIn<Own>([](Own &own, const QString &value) { own.arrows = value == u"none" ? QString() : value; }),
         Ability::Description | Ability::Everything},
        switchOption(u"problem"_s, Tr::tr("show the position, and fold its arrows and analysis away"),
                     storeIn<Own>([](Own &own) { own.isProblem = true; }), Ability::Description),
        switchOption(u"no-analysis"_s, Tr::tr("leave out the analysis"),
                     storeIn<Own>([](Own &own) { own.hasAnalysis = false; }),
                     Ability::Description | Ability::Everything),
    };
}

QList<PublishChoice> publishChoices()
{
    return {{Tr::tr("Show"),
             {{Tr::tr("Position and any analysis"), {}},
              {Tr::tr("Problem, with the answer folded"), {{u"problem"_s, {}}}},
              {Tr::tr("Position alone"), {{u"no-analysis"_s, {}}}}}},
            {Tr::tr("Arrows"),
             {{Tr::tr("As in the editor"), {}}, {Tr::tr("None, for a question"), {{u"arrows"_s, u"none"_s}}}}}};
}

Sample sample(const QString &name, const QString &title)
{
    return {name, title, u":/samples/%1.xgid"_s.arg(name)};
}

} // namespace

const BoardKind &backgammonKind()
{
    static const BoardKind kind{
        .name = u"backgammon"_s,
        .title = Tr::tr("Backgammon"),
        .formats = formats(),
        .options = optionTable(),
        .choices = publishChoices(),
        .samples = {sample(u"opening-roll"_s, Tr::tr("Opening roll")), sample(u"blitz"_s, Tr::tr("Blitz")),
                    sample(u"bear-off"_s, Tr::tr("Bear-off redouble")),
                    sample(u"analysed-roll"_s, Tr::tr("Analysed roll"))},
        .fenceTags = {u"backgammon"_s, u"xgid"_s, u"gnubg"_s},
        .factAbilities = Ability::Facts | Ability::Description | Ability::Caption,
    };
    return kind;
}

} // namespace stonecell
