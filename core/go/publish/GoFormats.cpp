#include "core/go/publish/GoContent.h"

#include "core/base/Limits.h"
#include "core/base/Lists.h"
#include "core/go/Elements.h"
#include "core/go/FigureEditing.h"
#include "core/go/GameInfo.h"
#include "core/go/Notes.h"
#include "core/go/Record.h"
#include "core/go/Selection.h"
#include "core/go/Values.h"
#include "core/go/formats/DiagramNotations.h"
#include "core/go/formats/Latex.h"
#include "core/go/formats/PositionCells.h"
#include "core/go/formats/ServerRecords.h"
#include "core/go/formats/Sgf.h"
#include "core/io/Files.h"
#include "core/markup/Html.h"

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
                               Notation{u"table", looksLikePositionTable, findPositionTables},
                               Notation{u"ascii", looksLikeTextBoard, findTextBoards}};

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

Entry entryOf(const GameTree &game)
{
    return {std::make_shared<GoContent>(QList{game}), game.unread ? std::optional(game.unread->fault) : std::nullopt};
}

Result<QList<Entry>> readSgfFile(const QByteArray &utf8, const Options &, Warnings &warnings, const Job &job)
{
    return readSgf(QString::fromUtf8(utf8), warnings, job).map([](const QList<GameTree> &games) {
        return mapped(games, entryOf);
    });
}

/// Stores the options in the record, as an author would have in the editor.
Result<GameTree> withFigureOptions(const GameTree &game, const Options &options)
{
    const auto &own = options.of<GoOptions>();
    const Result<Crop> crop = own.cropOn(BoardSettings::of(game).rect());
    if (!crop)
        return failure(crop);
    Cursor cursor(game);
    if (own.figureLength() > 0)
        splitEvery(cursor.tree, own.figureLength());
    if (own.wrapsNumbers)
        setWrapsNumbers(cursor.tree, true);
    const Trail trail = cursor.trail();
    const QList<NodeRange> figures = ownFigures(trail);
    if (const Result<void> fits = Budget().spendOnFigures(figures.size(), game); !fits)
        return failure(fits);
    if (options.caption && figures.size() > 1)
        setGameInfoText(cursor.tree, u"GN", *options.caption);
    for (const NodeRange &figure : figures) {
        cursor.node = trail.line()[figure.first];
        FigureSettings settings = figureSettings(cursor);
        if (options.caption && figures.size() == 1) {
            settings.caption = *options.caption;
            settings.showsCaption = true;
        }
        settings.showsCoordinates = options.coordinates.value_or(settings.showsCoordinates);
        setFigureSettings(cursor, settings);
        if (own.firstNumber)
            setFirstNumber(cursor, own.firstNumber);
        if (own.crop != Crop::Kind::OwnView)
            cropFigure(cursor, *crop);
    }
    return cursor.tree;
}

/// Everything, with the options stored in each game, unless they ask for a part that SGF can only hold on its own.
Result<QList<GameTree>> gamesToWrite(const GoContent &content, const Options &options, Warnings &warnings,
                                     const Job &job)
{
    const auto &own = options.of<GoOptions>();
    if (own.selected<GoOptions::Position>() || own.selected<GoOptions::Moves>() || own.page != GoOptions::Page::Usual
        || own.hasVariations || !own.hasCommentary || !own.tile.isEmpty()) {
        warnings.add(Tr::tr("only the chosen figures are written, without game information, comments or variations"));
        return content.diagrams(options, job).map([](const QList<Diagram> &all) { return mapped(all, recordOf); });
    }
    if (!options.board.has_value() && !options.caption && !options.coordinates)
        return content.games();
    if (options.caption && content.games().size() > 1)
        return failure(Tr::tr("SGF has no place for the title of a collection; --index chooses one game"));
    QList<GameTree> games;
    for (const GameTree &game : content.games()) {
        const Result<GameTree> stored = game.unread ? game : withFigureOptions(game, options);
        if (!stored)
            return failure(stored);
        games.append(*stored);
    }
    return games;
}

Result<QByteArray> writeSgfFile(const Content &content, const Options &options, Warnings &warnings, const Job &job)
{
    return themeToStore(options, {}).and_then([&](const QString &theme) {
        return gamesToWrite(goContent(content), options, warnings, job).map([&](QList<GameTree> games) {
            for (qsizetype i = 0; i < games.size() && !theme.isEmpty(); ++i)
                games[i].edit(rootNode).set(u"SCTHEME", {writeText(theme)});
            for (qsizetype i = 0; i < games.size() && options.language; ++i) {
                const QString code = options.language->codeToStore();
                games[i].edit(rootNode).set(u"SCLANG", code.isEmpty() ? QStringList() : QStringList{code});
            }
            return writeSgf(games);
        });
    });
}

template<Result<GameTree> read(QByteArrayView, Warnings &)>
Format serverFormat(const QString &name, const QString &title, const QStringList &extensions,
                    bool (*recognises)(QByteArrayView), const QStringList &encodings)
{
    return {.name = name,
            .title = title,
            .extensions = extensions,
            .recognises = recognises,
            .read =
                [](const QByteArray &utf8, const Options &, Warnings &warnings, const Job &) {
                    return read(utf8, warnings).map([](const GameTree &game) { return QList{entryOf(game)}; });
                },
            .declarations =
                [encodings](QByteArrayView bytes) {
                    return QList{DeclaredEncoding{suggestedServerEncoding(bytes), 0, encodings}};
                }};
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

Result<QList<Entry>> readPage(const QByteArray &utf8, const Options &options, Warnings &warnings, const Job &)
{
    const QList<FoundDiagram> found = findDiagrams(QString::fromUtf8(utf8), options.format, warnings);
    if (found.isEmpty())
        return failure(Tr::tr("there is no diagram here"), {1, 1});
    if (found.size() > limits::diagramsInPage)
        return failure(Tr::tr("the page has more than the limit of %L1 diagrams").arg(limits::diagramsInPage),
                       found.last().location);
    QList<Entry> entries;
    for (const FoundDiagram &one : found)
        entries.emplaceBack(one.record ? entryOf(*one.record) : Entry{.fault = one.record.error()}).format = one.format;
    if (const qsizetype record = options.format.isEmpty() ? sgfStart(utf8) : -1; record >= 0)
        warnings.add(Tr::tr("the SGF record here is not among the diagrams; read it on its own"), locate(utf8, record));
    return entries;
}

template<auto write>
Result<QByteArray> writeFigures(const Content &content, const Options &options, Warnings &warnings, const Job &job)
{
    return goContent(content).diagrams(options, job).and_then([&](QList<Diagram> diagrams) -> Result<QByteArray> {
        QStringList texts;
        for (Diagram &diagram : diagrams) {
            diagram.notation.tileSize = options.cellSize > 0 ? options.cellSize : diagram.notation.tileSize;
            const Result<QString> text = write(diagram, warnings);
            if (!text)
                return failure(text);
            texts.append(*text);
        }
        return texts.join(u'\n').toUtf8();
    });
}

template<auto write, bool needsScript>
Result<QByteArray> writePosition(const Content &content, const Options &options, Warnings &warnings, const Job &job)
{
    return writeFigures<write>(content, options, warnings, job)
        .and_then([&](const QByteArray &body) -> Result<QByteArray> {
            if (!options.hasAssets)
                return body;
            Warnings saidAlready;
            return content.page(options, saidAlready, job).map([&body](const Page &page) {
                return positionPage(page.title, QString::fromUtf8(body), needsScript).toUtf8();
            });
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

Format latexFormat(const QString &name, QStringView preamble, decltype(&drawInIgo) drawDiagram, Abilities more)
{
    const auto write = [preamble, drawDiagram](const Content &content, const Options &options, Warnings &warnings,
                                               const Job &job) {
        const auto draw = [&](Figure &figure) {
            auto &diagram = std::any_cast<Diagram &>(figure.model);
            Result<QString> commands = drawDiagram(diagram, warnings);
            figure.notes = notesOf(diagram, content.chosenLanguage(options));
            return commands;
        };
        return content.page(options, warnings, job)
            .and_then([&](const Page &page) {
                return latexPage(page, preamble.toString(), draw, options.isFragment, warnings);
            })
            .map([](const QString &text) { return text.toUtf8(); });
    };
    return {.name = name,
            .title = Tr::tr("LaTeX for %1").arg(name),
            .extensions = {u"tex"_s},
            .abilities =
                Ability::Figures | Ability::Caption | Ability::Prose | Ability::Fragment | Ability::Words | more,
            .write = write};
}

Format notationFormat(const Notation &notation, const QString &title, const QStringList &extensions,
                      decltype(Format::write) write, Abilities more)
{
    return {.name = notation.name.toString(),
            .title = title,
            .extensions = extensions,
            .abilities = Ability::Figures | Ability::Several | Ability::Caption | more,
            .recognises = notation.recognises,
            .read = readPage,
            .write = std::move(write),
            .declarations = [](QByteArrayView page) { return QList{DeclaredEncoding{declaredHtmlEncoding(page)}}; },
            .isEmbeddable = true};
}

} // namespace

QList<Format> goFormats()
{
    const auto &[gobanNotation, senseisNotation, callNotation, tableNotation, textNotation] = notations;
    const QStringList html{u"html"_s, u"htm"_s};
    Format call = notationFormat(callNotation, Tr::tr("POSITION.JS call"), html, writePosition<writePositionCall, true>,
                                 Ability::Assets);
    call.assets = positionAssets<true>;
    Format table = notationFormat(tableNotation, Tr::tr("POSITION.JS table"), html,
                                  writePosition<writePositionTable, false>, Ability::Assets);
    table.assets = positionAssets<false>;
    return {
        {.name = u"sgf"_s,
         .title = Tr::tr("SGF game record"),
         .extensions = {u"sgf"_s},
         .abilities = Ability::Everything | Ability::Several | Ability::Caption | Ability::Coordinates | Ability::Prose
                      | Ability::Theme | Ability::Words,
         .recognises = looksLikeSgf,
         .read = readSgfFile,
         .write = writeSgfFile,
         .declarations = declaredSgfEncodings,
         .isEmbeddable = true},
        notationFormat(gobanNotation, Tr::tr("Wikipedia {{Goban}}"), {u"wiki"_s}, writeFigures<writeGoban>,
                       Ability::CellSize),
        notationFormat(senseisNotation, Tr::tr("Sensei's Library $$ diagram"), {u"txt"_s}, writeFigures<writeSenseis>,
                       Ability::Coordinates),
        call,
        table,
        notationFormat(textNotation, Tr::tr("Board in plain text"), {u"txt"_s}, {}, {}),
        latexFormat(u"psgo"_s, psgoPreamble, drawInPsgo, Ability::Coordinates),
        latexFormat(u"igo"_s, igoPreamble, drawInIgo, {}),
        serverFormat<readGib>(u"gib"_s, Tr::tr("Tygem game record"), {u"gib"_s}, looksLikeGib,
                              {u"windows-949"_s, u"GB18030"_s, u"Shift_JIS"_s}),
        serverFormat<readNgf>(u"ngf"_s, Tr::tr("WBaduk game record"), {u"ngf"_s}, looksLikeNgf,
                              {u"GB18030"_s, u"windows-949"_s, u"Shift_JIS"_s}),
        serverFormat<readUgf>(u"ugf"_s, Tr::tr("PandaNet game record"), {u"ugf"_s, u"ugi"_s}, looksLikeUgf,
                              {u"Shift_JIS"_s, u"EUC-JP"_s}),
    };
}

} // namespace stonecell
