#include "core/go/publish/GoContent.h"

#include "core/base/Lists.h"
#include "core/go/Commentary.h"
#include "core/go/Coordinates.h"
#include "core/go/Description.h"
#include "core/go/GameInfo.h"
#include "core/go/Notes.h"
#include "core/go/Values.h"

#include <QJsonArray>
#include <QJsonObject>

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
                 bool hasCommentary, const Language &say)
{
    QList<GameInfo> infos;
    bool isBare = true;
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        const GameInfo &info = infos.emplaceBack(GameInfo::of(games[numbers[i]]));
        isBare = isBare && info.title(say).isEmpty() && info.details(say).isEmpty() && partsOfGames[i].size() == 1;
    }
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        PagePart &first = partsOfGames[i].first();
        const QString title = infos[i].title(say);
        if (!isBare)
            first.heading = {title.isEmpty() ? say("Game %1").arg(numbers[i] + 1) : title, infos[i].details(say)};
        if (hasCommentary)
            first.commentary = paragraphsOf(infos[i].introduction) + first.commentary;
    }
}

void applyLooks(QList<PagePart> &parts, const Options &options, bool hasCommentary)
{
    if (options.caption && !hasSeveralFigures(parts))
        parts.first().diagram.caption = *options.caption;
    for (PagePart &part : parts) {
        Diagram &diagram = part.diagram;
        diagram.showsCoordinates = options.coordinates.value_or(diagram.showsCoordinates) && !diagram.notation.isTile;
        if (hasCommentary)
            continue;
        part.commentary.clear();
        for (Step &step : part.steps)
            step.comment.clear();
    }
}

Options withoutProse(Options options)
{
    options.hasProse = false;
    options.hasControls = false;
    return options;
}

QString standardTitle(const QList<PagePart> &parts, qsizetype games, const Language &say)
{
    const PagePart &first = parts.first();
    if (first.role == FigureRole::Question)
        return games > 1 ? say("Go problems") : say("Go problem");
    if (games > 1)
        return first.heading ? say("Go games") : say("Go diagrams");
    return parts.size() > 1 || !first.steps.isEmpty() ? say("Go game") : say("Go diagram");
}

QJsonObject factsOf(const Diagram &diagram, const Language &say)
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
            {u"notes"_s, QJsonArray::fromStringList(notesOf(diagram, say))},
            {u"caption"_s, diagram.caption},
            {u"description"_s, describe(diagram, say)}};
}

} // namespace

GoContent::GoContent(QList<GameTree> games, std::optional<Focus> focus) : m_games(std::move(games)), m_focus(focus) {}

QList<int> GoContent::chosenGames(const Options &options) const
{
    if (m_focus && (!wantsCommentary(options.of<GoOptions>()) || options.of<GoOptions>().isCurrentGameOnly))
        return {m_focus->game};
    QList<int> readable;
    for (int index = 0; index < m_games.size(); ++index) {
        if (!m_games[index].unread)
            readable.append(index);
    }
    return readable.isEmpty() ? QList{0} : readable;
}

Result<QList<PagePart>> GoContent::partsOfGames(const QList<int> &games, const Options &options, const Job &job) const
{
    const auto &chosen = options.of<GoOptions>();
    const bool isSheet = games.size() > 1 && chosen.page == GoOptions::Page::Problem;
    const bool hasCommentary = wantsCommentary(chosen);
    Options settled = options; // Finding the language of a collection looks at all its games.
    settled.language = chosenLanguage(options);
    Budget budget;
    QList<QList<PagePart>> byGame;
    for (const int index : games) {
        if (m_games[index].unread)
            return tl::unexpected(m_games[index].unread->fault);
        Result<QList<PagePart>> own = job.advance(byGame.size(), games.size()).and_then([&] {
            return partsOfGame(index, settled, isSheet, budget);
        });
        if (own && !chosen.tile.isEmpty())
            own = tileOf(own->last().diagram, chosen.tile);
        if (!own && games.size() > 1)
            return failure(Tr::tr("in game %1, %2; --index chooses one game").arg(index + 1).arg(own.error().message));
        if (!own)
            return own;
        byGame.append(*own);
    }
    if (games.size() > 1 && !isSheet)
        addHeadings(byGame, games, m_games, hasCommentary, *settled.language);
    QList<PagePart> all;
    for (QList<PagePart> &own : byGame)
        all += std::move(own);
    applyLooks(all, options, hasCommentary);
    return all;
}

Result<QList<PagePart>> GoContent::parts(const Options &options, const Job &job) const
{
    return partsOfGames(chosenGames(options), options, job);
}

Result<QList<Diagram>> GoContent::diagrams(const Options &options, const Job &job) const
{
    return parts(withoutProse(options), job).map([&, say = chosenLanguage(options)](const QList<PagePart> &all) {
        const QString title = hasSeveralFigures(all) ? options.caption.value_or(QString()) : QString();
        QList<Diagram> diagrams;
        for (const PagePart &part : all)
            diagrams.emplaceBack(part.diagram).caption = withTitle(title, part.diagram.caption, say);
        return diagrams;
    });
}

QString GoContent::theme(const Options &options) const
{
    return BoardSettings::of(m_games[m_focus ? m_focus->game : chosenGames(options).first()]).theme;
}

QString GoContent::language(const Options &) const
{
    for (const GameTree &game : m_games) {
        if (const QString code = BoardSettings::of(game).language; !code.isEmpty())
            return code;
    }
    return {};
}

Result<Page> GoContent::page(const Options &options, Warnings &warnings, const Job &job) const
{
    const QList<int> games = chosenGames(options);
    return partsOfGames(games, options, job).map([&](const QList<PagePart> &all) {
        const Language say = chosenLanguage(options);
        const GameInfo info = games.size() > 1 ? GameInfo() : GameInfo::of(m_games[games.first()]);
        Page page{info.title(say).isEmpty() ? standardTitle(all, games.size(), say) : info.title(say),
                  info.details(say), blocksOf(all, options.hasControls, say)};
        if (options.caption && !options.caption->isEmpty() && hasSeveralFigures(all)) {
            if (!info.title(say).isEmpty())
                page.details.prepend(info.title(say));
            page.title = *options.caption;
            page.isTitledByUser = true;
        }
        page.language = say;
        for (qsizetype i = 0; i < all.size(); ++i) {
            const QString name =
                all[i].diagram.caption.isEmpty() ? Tr::tr("figure %1").arg(i + 1) : quoted(all[i].diagram.caption);
            if (!all[i].ambiguities.isEmpty()) {
                warnings.add(Tr::tr("in %1, %2; a further figure would set them apart")
                                 .arg(name, all[i].ambiguities.mid(0, 4).join(u", ")));
            }
        }
        if (const QList<Paragraph> introduction = paragraphsOf(info.introduction);
            !introduction.isEmpty() && wantsCommentary(options.of<GoOptions>()))
            page.blocks.insert(page.blocks.begin(), Prose{introduction});
        return page;
    });
}

Result<QStringList> GoContent::descriptions(const Options &options, const Job &job) const
{
    return diagrams(options, job).map([say = chosenLanguage(options)](const QList<Diagram> &all) {
        return mapped(all, [&](const Diagram &one) { return withNotes(describe(one, say), notesOf(one, say), say); });
    });
}

Result<QJsonObject> GoContent::facts(const Options &options) const
{
    // They are those of the first game, but for the figures of a problem sheet.
    const QList<int> games = chosenGames(options);
    const bool isSheet = options.of<GoOptions>().page == GoOptions::Page::Problem;
    return partsOfGames(isSheet ? games : games.first(1), withoutProse(options), {})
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
            for (const PagePart &part : all)
                figures.append(factsOf(part.diagram, chosenLanguage(options)));
            return QJsonObject{{u"players"_s, QJsonObject{{u"black"_s, info.black}, {u"white"_s, info.white}}},
                               {u"komi"_s, info.komi ? QJsonValue(*info.komi) : QJsonValue()},
                               {u"moves"_s, trail.moves().size()},
                               {u"comments"_s, comments},
                               {u"diagrams"_s, figures}};
        });
}

} // namespace stonecell
