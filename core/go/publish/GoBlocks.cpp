#include "core/go/publish/PageParts.h"

#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/go/Markup.h"
#include "core/go/Notes.h"

#include <span>

namespace stonecell::go {
namespace {

/// One for each target, named by what a reader sees at its first point.
QList<Link> linksOf(const Diagram &diagram)
{
    QList<Link> links;
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        const QString address = point.link.isEmpty() ? QString() : linkAddress(point.link);
        if (address.isEmpty() || std::ranges::count(links, address, &Link::address) > 0)
            continue;
        const QString shown = point.inscription();
        links.append({u"%1: %2"_s.arg(shown.isEmpty() ? diagram.nameOf(at) : shown, point.link), address});
    }
    return links;
}

Block figureOf(const PagePart &part)
{
    const Diagram &diagram = part.diagram;
    const auto elements = [part](int frame, int) {
        Element board = elementsOf(part.frames.value(frame, part.diagram));
        if (part.role == FigureRole::Variation || part.role == FigureRole::Answer)
            board.attributes.append({u"variation"_s, {}});
        return board;
    };
    const Figure figure{.description = describe(part.frames.value(0, diagram)),
                        .caption = diagram.caption,
                        .notes = notesOf(diagram),
                        .links = linksOf(diagram),
                        .isInline = diagram.notation.isTile,
                        .elements = elements,
                        .frameCount = std::max(1, int(part.steps.size())),
                        .cellSize = diagram.notation.tileSize,
                        .model = diagram};
    return part.steps.isEmpty() ? Block(figure) : Block(Steps{figure, part.steps});
}

void addWithCommentary(Blocks &blocks, const PagePart &part)
{
    blocks.push_back(figureOf(part));
    if (!part.commentary.isEmpty())
        blocks.emplace_back(Prose{part.commentary});
}

Group problemsOf(std::span<const PagePart> parts)
{
    Group problems{Group::Kind::Problems};
    for (auto next = parts.begin(); next != parts.end();) {
        Group problem{Group::Kind::Problem};
        addWithCommentary(problem.blocks, *next++);
        Fold answers{Tr::tr("Answer"), Tr::tr("Answers")};
        while (next != parts.end() && next->role == FigureRole::Answer)
            addWithCommentary(answers.blocks, *next++);
        if (!answers.blocks.empty())
            problem.blocks.emplace_back(std::move(answers));
        problems.blocks.emplace_back(std::move(problem));
    }
    return problems;
}

void addGame(Blocks &blocks, std::span<const PagePart> parts)
{
    if (parts.front().heading)
        blocks.emplace_back(*parts.front().heading);
    if (parts.front().role == FigureRole::Question) {
        blocks.emplace_back(problemsOf(parts));
        return;
    }
    const bool isArticle = std::ranges::any_of(parts, [](const PagePart &part) { return !part.commentary.isEmpty(); });
    for (const PagePart &part : parts) {
        if (!isArticle || !part.steps.isEmpty()) {
            addWithCommentary(blocks, part);
            continue;
        }
        // Even an empty commentary takes its column, which keeps the figures in line.
        blocks.emplace_back(Group{part.role == FigureRole::Variation ? Group::Kind::Variation : Group::Kind::Section,
                                  {figureOf(part), Prose{part.commentary}}});
    }
}

} // namespace

Blocks blocksOf(const QList<PagePart> &parts)
{
    Blocks blocks;
    for (auto first = parts.begin(); first != parts.end();) {
        const auto next =
            std::find_if(first + 1, parts.end(), [](const PagePart &part) { return part.heading.has_value(); });
        addGame(blocks, {&*first, size_t(next - first)});
        first = next;
    }
    return blocks;
}

} // namespace stonecell::go
