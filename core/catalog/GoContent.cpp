#include "core/catalog/GoContent.h"

#include "core/catalog/GoPlates.h"
#include "core/go/Commentary.h"
#include "core/go/Coordinates.h"
#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/go/GameInfo.h"
#include "core/go/Links.h"
#include "core/go/Notes.h"
#include "core/go/Values.h"

#include <QJsonArray>

namespace stonecell {
namespace {

using namespace go;

Result<QList<Plate>> tileOf(const Diagram &diagram, const QString &name)
{
    const std::optional<QPoint> point = parsePointName(name, diagram.board().height());
    if (!point || !diagram.board().contains(*point))
        return failure(Tr::tr("the board has no point %1").arg(quoted(name)));
    return QList{Plate{diagram.tileAt(*point)}};
}

void applyLooks(QList<Plate> &plates, const Options &options, bool hasCommentary)
{
    const auto setCoordinates = [&options](Diagram &diagram) {
        diagram.showsCoordinates = options.coordinates.value_or(diagram.showsCoordinates) && !diagram.notation.isTile;
    };
    for (Plate &plate : plates) {
        if (plate.role == FigureRole::Main || plate.role == FigureRole::Question)
            plate.diagram.caption = options.caption.value_or(plate.diagram.caption);
        setCoordinates(plate.diagram);
        std::ranges::for_each(plate.frames, setCoordinates);
        if (hasCommentary)
            continue;
        plate.commentary.clear();
        for (Paragraph &step : plate.steps)
            step.text.clear();
    }
}

/// One for each target, named by what a reader sees at its first point.
QList<Link> linksOf(const Diagram &diagram)
{
    QList<Link> links;
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        const QString address = point.link.isEmpty() ? QString() : linkAddress(point.link);
        if (address.isEmpty() || std::ranges::count(links, address, &Link::address) > 0)
            continue;
        const QString shown = point.number ? QString::number(*point.number) : point.label;
        links.append({u"%1: %2"_s.arg(shown.isEmpty() ? diagram.nameOf(at) : shown, point.link), address});
    }
    return links;
}

Illustration illustrationOf(const Plate &plate)
{
    const Diagram &diagram = plate.diagram;
    const auto elements = [plate](int frame, int) {
        Element board = elementsOf(plate.frames.value(frame, plate.diagram));
        if (plate.role == FigureRole::Variation || plate.role == FigureRole::Answer)
            board.attributes.append({u"variation"_s, {}});
        return board;
    };
    return {elements,
            {.description = describe(plate.frames.value(0, diagram)),
             .caption = diagram.caption,
             .notes = notesOf(diagram),
             .links = linksOf(diagram),
             .isInline = diagram.notation.isTile,
             .role = plate.role,
             .commentary = plate.commentary,
             .steps = plate.steps},
            diagram.notation.tileSize};
}

QJsonObject factsOf(const Diagram &diagram)
{
    QJsonArray black;
    QJsonArray white;
    QJsonObject numbers;
    QJsonObject labels;
    QJsonObject marks;
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        const QString name = diagram.nameOf(at);
        if (point.stone != Stone::None)
            (point.stone == Stone::Black ? black : white).append(name);
        if (point.number)
            numbers.insert(name, *point.number);
        if (!point.label.isEmpty())
            labels.insert(name, point.label);
        if (point.mark != Mark::None && point.mark != Mark::Selected)
            marks.insert(name, markName(point.mark));
    }
    return {{u"columns"_s, diagram.view.width()},
            {u"rows"_s, diagram.view.height()},
            {u"edges"_s, QJsonArray::fromStringList(edgeNames(diagram.edges()))},
            {u"black"_s, black},
            {u"white"_s, white},
            {u"numbers"_s, numbers},
            {u"labels"_s, labels},
            {u"marks"_s, marks},
            {u"notes"_s, QJsonArray::fromStringList(notesOf(diagram))},
            {u"caption"_s, diagram.caption},
            {u"description"_s, describe(diagram)}};
}

} // namespace

GoContent::GoContent(QList<GameTree> games, std::optional<Focus> focus) : m_games(std::move(games)), m_focus(focus) {}

GoContent::GoContent(QList<GameTree> games, QHash<int, Diagnostic> faults)
    : m_games(std::move(games)), m_faults(std::move(faults))
{}

Result<GameTree> GoContent::chosenGame(const Options &options) const
{
    const int index = m_focus ? m_focus->game : std::max(0, options.index - 1);
    if (m_faults.contains(index))
        return tl::unexpected(m_faults[index]);
    if (index >= m_games.size())
        return failure(Tr::tr("there is no game or diagram %1: the input has %2").arg(index + 1).arg(m_games.size()));
    return m_games[index];
}

bool GoContent::isProblemSheet(const Options &options) const
{
    return options.board.contains(u"problem"_s) && options.index == 0 && m_games.size() > 1;
}

Result<QList<Plate>> GoContent::problemSheet(const Options &options) const
{
    QList<Plate> sheet;
    for (int index = 0; index < m_games.size(); ++index) {
        if (m_faults.contains(index))
            continue; // The reader has warned of it.
        const Result<QList<Plate>> problem = platesOf(m_games[index], options.board, std::nullopt, index + 1);
        if (!problem)
            return failure(Tr::tr("in problem %1, %2").arg(index + 1).arg(problem.error().message));
        sheet += *problem;
        if (const Result<void> fits = checkFigureCount(sheet.size()); !fits)
            return failure(fits);
    }
    return sheet;
}

Result<QList<Plate>> GoContent::plates(const Options &options) const
{
    const auto ofGame = [&](const GameTree &game) { return platesOf(game, options.board, m_focus); };
    Result<QList<Plate>> all = isProblemSheet(options) ? problemSheet(options) : chosenGame(options).and_then(ofGame);
    if (!all)
        return all;
    applyLooks(*all, options, wantsCommentary(options.board, m_focus));
    return options.board.contains(u"tile"_s) ? tileOf(all->last().diagram, options.board[u"tile"_s]) : all;
}

Result<QList<Plate>> GoContent::stillPlates(const Options &options) const
{
    if (options.board.contains(u"replay"_s))
        return failure(Tr::tr("only a web page can hold a replay"));
    return plates(options);
}

Result<QList<Diagram>> GoContent::diagrams(const Options &options) const
{
    return stillPlates(options).map([](const QList<Plate> &all) {
        QList<Diagram> diagrams;
        std::ranges::transform(all, std::back_inserter(diagrams), &Plate::diagram);
        return diagrams;
    });
}

QString GoContent::theme(const Options &options) const
{
    return BoardSettings::of(chosenGame(options).value_or(GameTree())).theme;
}

Result<Publication> GoContent::publication(const Options &options) const
{
    return plates(options).map([&](const QList<Plate> &all) {
        const GameInfo info =
            isProblemSheet(options) ? GameInfo{Tr::tr("Go problems")} : GameInfo::of(*chosenGame(options));
        QString untitled = all.size() > 1 || !all.first().steps.isEmpty() ? Tr::tr("Go game") : Tr::tr("Go diagram");
        if (all.first().role == FigureRole::Question)
            untitled = Tr::tr("Go problem");
        Publication publication{info.title().isEmpty() ? untitled : info.title(), info.details()};
        std::ranges::transform(all, std::back_inserter(publication.illustrations), illustrationOf);
        for (qsizetype i = 0; i < all.size(); ++i) {
            const QString name =
                all[i].diagram.caption.isEmpty() ? Tr::tr("figure %1").arg(i + 1) : quoted(all[i].diagram.caption);
            if (!all[i].ambiguities.isEmpty()) {
                publication.warnings.append(Tr::tr("in %1, %2; a further figure would set them apart")
                                                .arg(name, all[i].ambiguities.mid(0, 4).join(u", ")));
            }
        }
        if (wantsCommentary(options.board, m_focus))
            publication.introduction = paragraphsOf(info.introduction);
        return publication;
    });
}

Result<QStringList> GoContent::descriptions(const Options &options) const
{
    return diagrams(options).map([](const QList<Diagram> &all) {
        QStringList texts;
        for (const Diagram &diagram : all)
            texts.append(describe(diagram));
        return texts;
    });
}

Result<QJsonObject> GoContent::facts(const Options &options) const
{
    return plates(options).map([&](const QList<Plate> &all) {
        const GameTree tree = chosenGame(options).value_or(GameTree());
        const GameInfo info = GameInfo::of(tree);
        const Trail trail(tree, rootNode);
        QJsonArray comments;
        for (const NodeId id : trail.line()) {
            for (const QString &comment : tree.node(id).values(u"C")) {
                if (!comment.isEmpty())
                    comments.append(readText(comment));
            }
        }
        QJsonArray figures;
        std::ranges::transform(all, std::back_inserter(figures), factsOf, &Plate::diagram);
        return QJsonObject{{u"count"_s, m_games.size()},
                           {u"players"_s, QJsonObject{{u"black"_s, info.black}, {u"white"_s, info.white}}},
                           {u"komi"_s, info.komi ? QJsonValue(*info.komi) : QJsonValue()},
                           {u"moves"_s, trail.moves().size()},
                           {u"comments"_s, comments},
                           {u"diagrams"_s, figures}};
    });
}

} // namespace stonecell
