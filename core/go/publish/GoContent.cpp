#include "core/go/publish/GoContent.h"

#include "core/go/Commentary.h"
#include "core/go/Coordinates.h"
#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/go/GameInfo.h"
#include "core/go/Links.h"
#include "core/go/Notes.h"
#include "core/go/Values.h"
#include "core/go/publish/ChosenParts.h"
#include "core/jobs/Work.h"

#include <QJsonArray>

namespace stonecell {
namespace {

using namespace go;

Result<QList<PagePart>> tileOf(const Diagram &diagram, const QString &name)
{
    const std::optional<QPoint> point = parsePointName(name, diagram.board().height());
    if (!point || !diagram.board().contains(*point))
        return failure(Tr::tr("the board has no point %1").arg(quoted(name)));
    return QList{PagePart{diagram.tileAt(*point)}};
}

/// Over several figures, the user's caption is the title, and each keeps its own.
bool hasSeveralFigures(const QList<PagePart> &parts)
{
    return std::ranges::count_if(
               parts,
               [](const PagePart &part) { return part.role == FigureRole::Main || part.role == FigureRole::Question; })
           > 1;
}

/// A page of bare diagrams needs no headings.
void addHeadings(QList<QList<PagePart>> &partsOfGames, const QList<int> &numbers, const QList<GameTree> &games,
                 bool hasCommentary)
{
    QList<GameInfo> infos;
    bool isBare = true;
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        const GameInfo &info = infos.emplaceBack(GameInfo::of(games[numbers[i]]));
        isBare = isBare && info.title().isEmpty() && info.details().isEmpty() && partsOfGames[i].size() == 1;
    }
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        PagePart &first = partsOfGames[i].first();
        const QString title = infos[i].title();
        if (!isBare)
            first.heading = {title.isEmpty() ? Tr::tr("Game %1").arg(numbers[i] + 1) : title, infos[i].details()};
        if (hasCommentary)
            first.commentary = paragraphsOf(infos[i].introduction) + first.commentary;
    }
}

void applyLooks(QList<PagePart> &parts, const Options &options, bool hasCommentary)
{
    const auto setCoordinates = [&options](Diagram &diagram) {
        diagram.showsCoordinates = options.coordinates.value_or(diagram.showsCoordinates) && !diagram.notation.isTile;
    };
    if (options.caption && !hasSeveralFigures(parts))
        parts.first().diagram.caption = *options.caption;
    for (PagePart &part : parts) {
        setCoordinates(part.diagram);
        std::ranges::for_each(part.frames, setCoordinates);
        if (hasCommentary)
            continue;
        part.commentary.clear();
        for (Paragraph &step : part.steps)
            step.text.clear();
    }
}

Options withoutProse(Options options)
{
    options.hasProse = false;
    return options;
}

QString standardTitle(const QList<PagePart> &parts, qsizetype games)
{
    const PagePart &first = parts.first();
    if (first.role == FigureRole::Question)
        return games > 1 ? Tr::tr("Go problems") : Tr::tr("Go problem");
    if (games > 1)
        return first.heading ? Tr::tr("Go games") : Tr::tr("Go diagrams");
    return parts.size() > 1 || !first.steps.isEmpty() ? Tr::tr("Go game") : Tr::tr("Go diagram");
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

Illustration illustrationOf(const PagePart &part)
{
    const Diagram &diagram = part.diagram;
    const auto elements = [part](int frame, int) {
        Element board = elementsOf(part.frames.value(frame, part.diagram));
        if (part.role == FigureRole::Variation || part.role == FigureRole::Answer)
            board.attributes.append({u"variation"_s, {}});
        return board;
    };
    return {elements,
            {.description = describe(part.frames.value(0, diagram)),
             .caption = diagram.caption,
             .notes = notesOf(diagram),
             .links = linksOf(diagram),
             .isInline = diagram.notation.isTile,
             .role = part.role,
             .commentary = part.commentary,
             .steps = part.steps,
             .heading = part.heading},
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

QList<int> GoContent::chosenGames(const Options &options) const
{
    if (m_focus && (!wantsCommentary(options.board, m_focus) || options.board.contains(u"current-game"_s)))
        return {m_focus->game};
    QList<int> readable;
    for (int index = 0; index < m_games.size(); ++index) {
        if (!m_games[index].unread)
            readable.append(index);
    }
    return readable.isEmpty() ? QList{0} : readable;
}

Result<QList<PagePart>> GoContent::partsOfGames(const QList<int> &games, const Options &options) const
{
    const bool isSheet = games.size() > 1 && options.board.contains(u"problem"_s);
    const bool hasCommentary = wantsCommentary(options.board, m_focus);
    Budget budget;
    QList<QList<PagePart>> byGame;
    for (const int index : games) {
        if (m_games[index].unread)
            return tl::unexpected(m_games[index].unread->fault);
        const auto focus = m_focus && m_focus->game == index ? m_focus : std::nullopt;
        Result<QList<PagePart>> own = Work::advance(byGame.size(), games.size()).and_then([&] {
            return partsOf(m_games[index], options, focus, isSheet ? index + 1 : 0, budget);
        });
        if (own && options.board.contains(u"tile"_s))
            own = tileOf(own->last().diagram, options.board[u"tile"_s]);
        if (!own && games.size() > 1)
            return failure(Tr::tr("in game %1, %2; --index chooses one game").arg(index + 1).arg(own.error().message));
        if (!own)
            return own;
        byGame.append(*own);
    }
    if (games.size() > 1 && !isSheet)
        addHeadings(byGame, games, m_games, hasCommentary);
    QList<PagePart> all;
    for (QList<PagePart> &own : byGame)
        all += std::move(own);
    applyLooks(all, options, hasCommentary);
    return all;
}

Result<QList<PagePart>> GoContent::parts(const Options &options) const
{
    return partsOfGames(chosenGames(options), options);
}

Result<QList<Diagram>> GoContent::diagrams(const Options &options) const
{
    if (options.board.contains(u"replay"_s))
        return failure(Tr::tr("only a web page can hold a replay"));
    return parts(withoutProse(options)).map([&options](const QList<PagePart> &all) {
        const QString title = hasSeveralFigures(all) ? options.caption.value_or(QString()) : QString();
        QList<Diagram> diagrams;
        for (const PagePart &part : all)
            diagrams.emplaceBack(part.diagram).caption = withTitle(title, part.diagram.caption);
        return diagrams;
    });
}

QString GoContent::theme(const Options &options) const
{
    return BoardSettings::of(m_games[m_focus ? m_focus->game : chosenGames(options).first()]).theme;
}

Result<Publication> GoContent::publication(const Options &options) const
{
    const QList<int> games = chosenGames(options);
    return partsOfGames(games, options).map([&](const QList<PagePart> &all) {
        const GameInfo info = games.size() > 1 ? GameInfo() : GameInfo::of(m_games[games.first()]);
        Publication publication{info.title().isEmpty() ? standardTitle(all, games.size()) : info.title(),
                                info.details()};
        if (options.caption && !options.caption->isEmpty() && hasSeveralFigures(all)) {
            if (!info.title().isEmpty())
                publication.details.prepend(info.title());
            publication.title = *options.caption;
            publication.isTitledByUser = true;
        }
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
    // They are those of the first game, but for the figures of a problem sheet.
    const QList<int> games = chosenGames(options);
    return partsOfGames(options.board.contains(u"problem"_s) ? games : games.first(1), withoutProse(options))
        .map([&](const QList<PagePart> &all) {
            const GameTree &tree = m_games[games.first()];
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
            std::ranges::transform(all, std::back_inserter(figures), factsOf, &PagePart::diagram);
            return QJsonObject{{u"players"_s, QJsonObject{{u"black"_s, info.black}, {u"white"_s, info.white}}},
                               {u"komi"_s, info.komi ? QJsonValue(*info.komi) : QJsonValue()},
                               {u"moves"_s, trail.moves().size()},
                               {u"comments"_s, comments},
                               {u"diagrams"_s, figures}};
        });
}

} // namespace stonecell
