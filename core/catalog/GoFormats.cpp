#include "core/catalog/GoContent.h"

#include "core/go/Elements.h"
#include "core/go/FigureEditing.h"
#include "core/go/Record.h"
#include "core/go/Selection.h"
#include "core/go/Values.h"
#include "core/go/formats/Goban.h"
#include "core/go/formats/Latex.h"
#include "core/go/formats/PositionCells.h"
#include "core/go/formats/PositionJs.h"
#include "core/go/formats/Senseis.h"
#include "core/go/formats/ServerRecords.h"
#include "core/go/formats/Sgf.h"
#include "core/text/Files.h"
#include "core/text/Html.h"
#include "core/text/Limits.h"
#include "core/text/Lines.h"

#include <array>

namespace stonecell {
namespace {

using namespace go;

struct Notation
{
    QStringView name;
    bool (*recognises)(QByteArrayView);
    DiagramFinder *find;
};

constexpr std::array notations{Notation{u"goban", looksLikeGoban, findGobans},
                               Notation{u"senseis", looksLikeSenseis, findSenseis},
                               Notation{u"position", looksLikePositionCall, findPositionCalls},
                               Notation{u"table", looksLikePositionTable, findPositionTables}};

const GoContent &goContent(const Content &content)
{
    return static_cast<const GoContent &>(content);
}

/// A comment in a record may hold a diagram, and a page of diagrams a record. What comes first decides.
bool looksLikeSgf(QByteArrayView text)
{
    const qsizetype start = sgfStart(text);
    return start >= 0
           && std::ranges::none_of(notations, [&](const Notation &one) { return one.recognises(text.first(start)); });
}

Result<Reading> readSgfFile(const QByteArray &bytes, const Options &options, Warnings &warnings)
{
    const Result<DecodedText> decoded =
        decodeText(withoutCodeTags(bytes), {options.encoding, declaredSgfEncoding(bytes)}, warnings);
    if (!decoded)
        return failure(decoded);
    return readSgf(decoded->text, warnings).map([&](const QList<GameTree> &games) {
        return Reading{std::make_shared<GoContent>(games), decoded->encoding};
    });
}

/// Stores the options in the record, as an author would have in the editor.
GameTree withFigureOptions(const GameTree &game, const Options &options, const QList<Diagram> &figures)
{
    Cursor cursor(game);
    if (const int length = options.board.value(u"figures"_s).toInt(); length > 0)
        splitEvery(cursor.tree, length);
    if (options.board.contains(u"wrap-numbers"_s))
        setWrapsNumbers(cursor.tree, true);
    const Trail trail = cursor.trail();
    const QList<Stretch> stretches = ownFigures(trail);
    for (qsizetype i = 0; i < std::min(stretches.size(), figures.size()); ++i) {
        cursor.node = trail.line()[stretches[i].first];
        FigureSettings settings = figureSettings(cursor);
        settings.caption = options.caption.value_or(settings.caption);
        settings.showsCoordinates = options.coordinates.value_or(settings.showsCoordinates);
        setFigureSettings(cursor, settings);
        if (options.board.contains(u"first-number"_s))
            setFirstNumber(cursor, options.board[u"first-number"_s].toInt());
        if (options.board.contains(u"crop"_s))
            cropFigure(cursor, {Crop::Kind::Area, figures[i].view});
    }
    return cursor.tree;
}

/// Everything, unless the options ask for one game or for a part of it.
Result<QByteArray> writeSgfFile(const Content &content, const Options &options, Warnings &warnings)
{
    const GoContent &source = goContent(content);
    const bool hasLooks = !options.board.isEmpty() || options.caption || options.coordinates;
    if (!hasLooks && options.index == 0)
        return writeSgf(source.games());
    const Result<QList<Diagram>> diagrams = source.diagrams(options);
    if (!diagrams)
        return failure(diagrams);

    QList<GameTree> games;
    const QStringList storable{u"figures"_s, u"first-number"_s, u"wrap-numbers"_s, u"crop"_s};
    if (!std::ranges::all_of(options.board.keys(), [&](const QString &name) { return storable.contains(name); })) {
        warnings.add(Tr::tr("only the chosen figures are written, without game information, comments or variations"));
        std::ranges::transform(*diagrams, std::back_inserter(games), recordOf);
        return writeSgf(games);
    }
    games = options.index > 0 ? QList{*source.chosenGame(options)} : source.games();
    games.first() = withFigureOptions(games.first(), options, *diagrams);
    return writeSgf(games);
}

template<Result<GameTree> read(QByteArrayView, Warnings &)>
Result<Reading> readServerFile(const QByteArray &bytes, const Options &options, Warnings &warnings)
{
    const Result<Utf8Text> text = decodeToUtf8(bytes, {options.encoding, suggestedServerEncoding(bytes)}, warnings);
    if (!text)
        return failure(text);
    return read(withoutCodeTags(text->bytes), warnings).map([&](const GameTree &game) {
        return Reading{std::make_shared<GoContent>(QList{game}), text->encoding};
    });
}

struct FoundDiagram
{
    Location location;
    QString format;
    Result<GameTree> record;
};

/// In the order of the page. One page can mix notations, unless a format was named.
QList<FoundDiagram> findDiagrams(const QString &page, const QString &onlyFormat, Warnings &warnings)
{
    QList<FoundDiagram> found;
    for (const Notation &notation : notations) {
        const auto add = [&](Location location, const Result<Diagram> &diagram) {
            if (found.size() <= limits::diagramsInPage)
                found.append({location, notation.name.toString(), diagram.map(recordOf)});
        };
        if (onlyFormat.isEmpty() || onlyFormat == notation.name)
            notation.find(page, add, warnings);
    }
    std::ranges::stable_sort(found, {},
                             [](const FoundDiagram &one) { return std::pair(one.location.line, one.location.column); });
    return found;
}

Result<Reading> readPage(const QByteArray &bytes, const Options &options, Warnings &warnings)
{
    const Result<DecodedText> page = decodeText(bytes, {options.encoding, declaredHtmlEncoding(bytes)}, warnings);
    if (!page)
        return failure(page);
    const QList<FoundDiagram> found = findDiagrams(page->text, options.format, warnings);
    if (found.isEmpty())
        return failure(Tr::tr("there is no diagram here"), {1, 1});
    if (found.size() > limits::diagramsInPage)
        return failure(Tr::tr("the page has more than the limit of %L1 diagrams").arg(limits::diagramsInPage),
                       found.last().location);
    if (std::ranges::none_of(found, [](const FoundDiagram &one) { return one.record.has_value(); }))
        return failure(found.first().record);

    // A broken diagram keeps its place, so that the others keep their numbers.
    Diagram standIn({1, 1});
    standIn.caption = Tr::tr("(unreadable)");
    QList<GameTree> games;
    QHash<int, Diagnostic> faults;
    for (const FoundDiagram &one : found) {
        if (!one.record) {
            const Diagnostic &fault = *faults.insert(int(games.size()), one.record.error());
            warnings.add(Tr::tr("diagram %1 cannot be read: %2").arg(games.size() + 1).arg(fault.message),
                         fault.location);
        }
        games.append(one.record ? *one.record : recordOf(standIn));
    }
    const QByteArray utf8 = page->text.toUtf8();
    if (const qsizetype record = options.format.isEmpty() ? sgfStart(utf8) : -1; record >= 0)
        warnings.add(Tr::tr("the SGF record here is not among the diagrams; read it on its own"), locate(utf8, record));
    const qsizetype chosen = std::clamp<qsizetype>(options.index - 1, 0, found.size() - 1);
    return Reading{std::make_shared<GoContent>(games, faults), page->encoding, found[chosen].format};
}

using DiagramWriter = QString(const Diagram &, Warnings &);

template<DiagramWriter write>
Result<QByteArray> writeFigures(const Content &content, const Options &options, Warnings &warnings)
{
    return goContent(content).diagrams(options).map([&](QList<Diagram> diagrams) {
        QStringList texts;
        for (Diagram &diagram : diagrams) {
            diagram.notation.tileSize = options.cellSize > 0 ? options.cellSize : diagram.notation.tileSize;
            texts.append(write(diagram, warnings));
        }
        return texts.join(u'\n').toUtf8();
    });
}

template<DiagramWriter write, bool needsScript>
Result<QByteArray> writePosition(const Content &content, const Options &options, Warnings &warnings)
{
    return writeFigures<write>(content, options, warnings).map([&](const QByteArray &body) {
        if (!options.hasAssets)
            return body;
        return positionPage(content.publication(options)->title, QString::fromUtf8(body), needsScript).toUtf8();
    });
}

template<bool needsScript>
QList<Asset> positionAssets()
{
    const int cellSize = positionImages().first().size.width();
    QList<Asset> assets;
    for (const PositionImage &image : positionImages()) {
        Diagram tile({1, 1});
        tile.openEdges = allEdges;
        tile.notation.isTile = true;
        tile.at({}) = image.point;
        // One image of a stone serves at the edges too, so it has no lines. A rim is bare board.
        tile.at({}).isGap = image.rim || image.point.stone != Stone::None;
        assets.append({image.name + u".JPG"_s, {}, elementsOf(tile), cellSize, image.size});
    }
    if (needsScript)
        assets.append({u"POSITION.JS"_s, readFile(u":/position/position.js"_s).value()});
    return assets;
}

Format latexFormat(const QString &name, const LatexPackage &package)
{
    const auto write = [package](const Content &content, const Options &options, Warnings &warnings) {
        return goContent(content).stillPlates(options).and_then([&](const QList<Plate> &plates) {
            const Publication page = *content.publication(options);
            return writeLatex({page.title, page.details, page.introduction, plates}, package, options.isFragment,
                              warnings)
                .map([](const QString &text) { return text.toUtf8(); });
        });
    };
    return {.name = name,
            .title = Tr::tr("LaTeX for %1").arg(name),
            .extensions = {u"tex"_s},
            .write = write,
            .holdsFigures = true,
            .hasFragments = true};
}

Format notationFormat(const Notation &notation, const QString &title, const QStringList &extensions,
                      decltype(Format::write) write)
{
    return {.name = notation.name.toString(),
            .title = title,
            .extensions = extensions,
            .recognises = notation.recognises,
            .read = readPage,
            .write = std::move(write),
            .isEmbeddable = true,
            .holdsFigures = true};
}

} // namespace

QList<Format> goFormats()
{
    const auto &[gobanNotation, senseisNotation, callNotation, tableNotation] = notations;
    const QStringList html{u"html"_s, u"htm"_s};
    Format goban = notationFormat(gobanNotation, Tr::tr("Wikipedia {{Goban}}"), {u"wiki"_s}, writeFigures<writeGoban>);
    goban.holdsCellSize = true;
    Format call =
        notationFormat(callNotation, Tr::tr("POSITION.JS call"), html, writePosition<writePositionCall, true>);
    call.assets = positionAssets<true>;
    Format table =
        notationFormat(tableNotation, Tr::tr("POSITION.JS table"), html, writePosition<writePositionTable, false>);
    table.assets = positionAssets<false>;
    return {
        {.name = u"sgf"_s,
         .title = Tr::tr("SGF game record"),
         .extensions = {u"sgf"_s},
         .recognises = looksLikeSgf,
         .read = readSgfFile,
         .write = writeSgfFile,
         .isEmbeddable = true,
         .holdsEverything = true},
        goban,
        notationFormat(senseisNotation, Tr::tr("Sensei's Library $$ diagram"), {u"txt"_s}, writeFigures<writeSenseis>),
        call,
        table,
        latexFormat(u"psgo"_s, psgoPackage()),
        latexFormat(u"igo"_s, igoPackage()),
        {u"gib"_s, Tr::tr("Tygem game record"), {u"gib"_s}, looksLikeGib, readServerFile<readGib>},
        {u"ngf"_s, Tr::tr("WBaduk game record"), {u"ngf"_s}, looksLikeNgf, readServerFile<readNgf>},
        {u"ugf"_s, Tr::tr("PandaNet game record"), {u"ugf"_s, u"ugi"_s}, looksLikeUgf, readServerFile<readUgf>},
    };
}

} // namespace stonecell
