#include "core/catalog/GoContent.h"

#include "core/go/Coordinates.h"
#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/go/GameInfo.h"
#include "core/go/Links.h"
#include "core/go/Notes.h"
#include "core/go/Selection.h"
#include "core/go/Values.h"
#include "core/text/Limits.h"

#include <QJsonArray>

namespace stonecell {
namespace {

using namespace go;

Result<Crop> cropOf(const QString &text, QRect board)
{
    if (text.isEmpty())
        return Crop{};
    if (text == u"none" || text == u"auto")
        return Crop{text == u"none" ? Crop::Kind::WholeBoard : Crop::Kind::AroundStones};
    const std::optional<QPoint> from = parsePointName(text.section(u':', 0, 0), board.height());
    const std::optional<QPoint> to = parsePointName(text.section(u':', 1), board.height());
    if (!from || !to || !board.contains(QRect::span(*from, *to))) {
        return failure(Tr::tr("cannot crop to %1: the board runs from A1 to %2")
                           .arg(quoted(text), pointName(board.topRight(), board.height())));
    }
    return Crop{Crop::Kind::Area, QRect::span(*from, *to)};
}

Result<QList<Stretch>> stretchesOf(const GameTree &tree, const Line &line, const QMap<QString, QString> &options)
{
    const auto alone = [](Stretch stretch) { return QList{stretch}; };
    if (const QString at = options.value(u"at"_s); !at.isEmpty())
        return at == u"end" ? alone(stretchAtEnd(tree, line, false)) : positionAfter(tree, line, at.toInt()).map(alone);
    if (const QStringList moves = options.value(u"moves"_s).split(u'-'); !moves.first().isEmpty()) {
        const int last = moves.last().isEmpty() ? std::numeric_limits<int>::max() : moves.last().toInt();
        return figureOfMoves(tree, line, moves.first().toInt(), last).map(alone);
    }
    if (const int length = options.value(u"figures"_s).toInt(); length > 0)
        return figuresOfLength(tree, line, length);
    return ownFigures(tree, line);
}

Result<QList<Diagram>> tileOf(const Diagram &diagram, const QString &name)
{
    const std::optional<QPoint> point = parsePointName(name, diagram.board().height());
    if (!point || !diagram.board().contains(*point))
        return failure(Tr::tr("the board has no point %1").arg(quoted(name)));
    return QList{diagram.tileAt(*point)};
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

Result<QList<Diagram>> GoContent::diagrams(const Options &options) const
{
    const Result<GameTree> tree = chosenGame(options);
    if (!tree)
        return failure(tree);
    const Result<Crop> crop = cropOf(options.board.value(u"crop"_s), BoardSettings::of(*tree).rect());
    if (!crop)
        return failure(crop);
    FigureOptions figureOptions{*crop};
    if (const QString first = options.board.value(u"first-number"_s); !first.isEmpty())
        figureOptions.firstNumber = first.toInt();

    const bool followsEditor = m_focus && !options.board.contains(u"at"_s) && !options.board.contains(u"moves"_s)
                               && !options.board.contains(u"figures"_s);
    const NodeId current = m_focus ? m_focus->node : rootNode;
    const Line line = tree->lineTo(followsEditor ? current : tree->lastNodeAfter(current));
    const Result<QList<Stretch>> stretches = followsEditor ? QList{stretchAtEnd(*tree, line, m_focus->showsNumbers)}
                                                           : stretchesOf(*tree, line, options.board);
    if (!stretches)
        return failure(stretches);
    if (stretches->size() > limits::figures)
        return failure(
            Tr::tr("that makes %L1 figures, and the limit is %L2").arg(stretches->size()).arg(limits::figures));

    QList<Diagram> diagrams = drawFigures(*tree, line, *stretches, figureOptions);
    for (Diagram &diagram : diagrams) {
        diagram.caption = options.caption.value_or(diagram.caption);
        diagram.showsCoordinates = options.coordinates.value_or(diagram.showsCoordinates) && !diagram.notation.isTile;
    }
    return options.board.contains(u"tile"_s) ? tileOf(diagrams.last(), options.board[u"tile"_s]) : diagrams;
}

QString GoContent::theme(const Options &options) const
{
    return BoardSettings::of(chosenGame(options).value_or(GameTree())).theme;
}

Result<Publication> GoContent::publication(const Options &options) const
{
    return diagrams(options).map([&](const QList<Diagram> &all) {
        const GameInfo info = GameInfo::of(*chosenGame(options));
        Publication publication{info.title().isEmpty() ? Tr::tr("Go diagram") : info.title(), info.details()};
        for (const Diagram &diagram : all) {
            publication.illustrations.append({[diagram](int) { return elementsOf(diagram); }, describe(diagram),
                                              diagram.caption, notesOf(diagram), linksOf(diagram),
                                              diagram.notation.isTile, diagram.notation.tileSize});
        }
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
    return diagrams(options).map([&](const QList<Diagram> &all) {
        const GameTree tree = *chosenGame(options);
        const GameInfo info = GameInfo::of(tree);
        const Line line = tree.mainLine();
        QJsonArray comments;
        for (const NodeId id : line) {
            for (const QString &comment : tree.node(id).values(u"C")) {
                if (!comment.isEmpty())
                    comments.append(readText(comment));
            }
        }
        QJsonArray figures;
        std::ranges::transform(all, std::back_inserter(figures), factsOf);
        return QJsonObject{{u"count"_s, m_games.size()},
                           {u"players"_s, QJsonObject{{u"black"_s, info.black}, {u"white"_s, info.white}}},
                           {u"komi"_s, info.komi ? QJsonValue(*info.komi) : QJsonValue()},
                           {u"moves"_s, countMoves(tree, line)},
                           {u"comments"_s, comments},
                           {u"diagrams"_s, figures}};
    });
}

} // namespace stonecell
