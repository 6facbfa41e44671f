#include "core/catalog/BackgammonContent.h"

#include "core/backgammon/formats/GnubgId.h"
#include "core/backgammon/formats/XgidFile.h"
#include "core/backgammon/formats/XmlTree.h"
#include "core/style/TreeXml.h"
#include "core/text/Decoding.h"
#include "core/text/Lines.h"

namespace stonecell {
namespace {

using namespace backgammon;

Result<QList<Diagram>> readIds(const QString &text, Warnings &warnings)
{
    return readGnubgIds(text, warnings).map([](const QList<Position> &positions) {
        QList<Diagram> diagrams;
        for (const Position &position : positions)
            diagrams.append({position});
        return diagrams;
    });
}

Result<QList<Diagram>> readXml(const QString &text, Warnings &warnings)
{
    return readXmlTree(text, warnings).map([](const Position &position) { return QList<Diagram>{{position}}; });
}

template<Result<QList<Diagram>> read(const QString &, Warnings &)>
Result<Reading> readDiagram(const QByteArray &bytes, const Options &options, Warnings &warnings)
{
    const Result<Utf8Text> text = decodeToUtf8(bytes, {options.encoding}, warnings);
    if (!text)
        return failure(text);
    const Result<QList<Diagram>> diagrams = read(QString::fromUtf8(withoutCodeTags(text->bytes)), warnings);
    if (!diagrams)
        return failure(diagrams);
    if (options.index > diagrams->size())
        return failure(Tr::tr("there is no position %1: the input has %2").arg(options.index).arg(diagrams->size()));
    if (options.index == 0 && diagrams->size() > 1)
        warnings.add(Tr::tr("this is only the first of %1 positions; --index chooses another").arg(diagrams->size()));

    const Diagram &diagram = diagrams->at(std::max(0, options.index - 1));
    for (const QString &doubt : doubtsAbout(diagram.position))
        warnings.add(doubt);
    return Reading{std::make_shared<BackgammonContent>(diagram), text->encoding};
}

const BackgammonContent &own(const Content &content)
{
    return static_cast<const BackgammonContent &>(content);
}

/// For the formats that hold only a position.
const Position &positionAlone(const Content &content, Warnings &warnings)
{
    const Diagram &diagram = own(content).diagram();
    if (!diagram.arrows.isEmpty() || !diagram.caption.isEmpty() || diagram.names != Diagram().names)
        warnings.add(Tr::tr("this format has no place for arrows, names or a caption"));
    return diagram.position;
}

Result<QByteArray> writeId(const Content &content, const Options &, Warnings &warnings)
{
    const Position &position = positionAlone(content, warnings);
    if (position.offer > Offer::Double)
        warnings.add(Tr::tr("a GNU Backgammon ID has no place for a beaver, so it holds the first double"));
    return gnubgIdOf(position).toLatin1() + '\n';
}

QList<Format> formats()
{
    return {
        {.name = u"xgid"_s,
         .title = Tr::tr("XGID position"),
         .extensions = {u"xgid"_s},
         .recognises = looksLikeXgid,
         .read = readDiagram<readXgidFile>,
         .write = [](const Content &content, const Options &options,
                     Warnings &) { return own(content).diagram(options).map(writeXgidFile); },
         .isEmbeddable = true,
         .holdsEverything = true},
        {.name = u"gnubg"_s,
         .title = Tr::tr("GNU Backgammon ID"),
         .extensions = {u"gnubg"_s},
         .recognises = looksLikeGnubgId,
         .read = readDiagram<readIds>,
         .write = writeId,
         .isEmbeddable = true},
        {.name = u"xml"_s,
         .title = Tr::tr("XML element tree"),
         .extensions = {u"xml"_s},
         .recognises = looksLikeTree,
         .read = readDiagram<readXml>,
         .write = [](const Content &content, const Options &,
                     Warnings &warnings) { return writeXmlTree(positionAlone(content, warnings)); }},
    };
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
        .options = {{u"home"_s, u"left|right"_s, Tr::tr("the side of the home boards"), u"left|right"_s},
                    {u"seen-from"_s, u"bottom|top|roller"_s, Tr::tr("the player who is drawn at the bottom"),
                     u"bottom|top|roller"_s},
                    {u"arrows"_s, u"MOVES|none"_s, Tr::tr("arrows for the player on roll, such as 8/5,6/5"), u".+"_s}},
        .choices = {{Tr::tr("Arrows"),
                     {{Tr::tr("As in the editor"), {}}, {Tr::tr("None, for a question"), {{u"arrows"_s, u"none"_s}}}}}},
        .samples = {sample(u"opening-roll"_s, Tr::tr("Opening roll")), sample(u"blitz"_s, Tr::tr("Blitz")),
                    sample(u"bear-off"_s, Tr::tr("Bear-off redouble"))},
        .fenceTags = {u"backgammon"_s},
    };
    return kind;
}

} // namespace stonecell
