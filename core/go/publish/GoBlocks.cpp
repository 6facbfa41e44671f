#include "core/go/publish/PageParts.h"

#include "core/go/Description.h"
#include "core/go/Elements.h"
#include "core/go/Markup.h"
#include "core/go/Notes.h"

#include <span>

#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// One for each target, named by what a reader sees at its first point.
QList<Link> linksOf(const Diagram &diagram)
{
    QList<Link> links;
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        if (point.link.isEmpty())
            continue;
        const QString address = linkAddress(point.link);
        if (address.isEmpty() || std::ranges::count(links, address, &Link::address) > 0)
            continue;
        const QString shown = point.inscription();
        links.append({u"%1: %2"_s.arg(shown.isEmpty() ? diagram.nameOf(at) : shown, point.link), address});
    }
    return links;
}

Block figureOf(const PagePart &part, const Language &say)
{
    const Diagram &diagram = part.diagram;
    const bool isAside = part.role == FigureRole::Variation || part.role == FigureRole::Answer;
    const auto elements = [diagram, drawFrame = part.frame, isAside](int frame, int) {
        std::optional<Diagram> shown = drawFrame ? std::optional(drawFrame(frame)) : std::nullopt;
        if (shown)
            shown->showsCoordinates = diagram.showsCoordinates;
        Element board = elementsOf(shown ? *shown : diagram);
        if (isAside)
            board.attributes.append({u"variation"_s, {}});
        return board;
    };
    Figure figure{.description = describe(part.steps.isEmpty() ? diagram : part.frame(0), say),
                  .caption = diagram.caption,
                  .notes = notesOf(diagram, say),
                  .links = linksOf(diagram) + part.links,
                  .anchor = part.anchor,
                  .isInline = diagram.notation.isTile,
                  .elements = elements,
                  .frameCount = part.frameCount,
                  .cellSize = diagram.notation.tileSize,
                  .leastSide = part.frame ? 400 : 0,
                  .model = diagram};
    if (part.tries)
        return Trial{figure, *part.tries};
    if (part.steps.isEmpty())
        return figure;
    const bool hasPrisoners =
        std::ranges::any_of(part.steps, [](const Step &step) { return step.counts != QList{0, 0}; });
    return Steps{figure, part.steps,
                 hasPrisoners ? say("Prisoners: Black %1, White %2|the stones that each has taken") : QString(),
                 part.isScripted};
}

void addWithCommentary(Blocks &blocks, const PagePart &part, const Language &say)
{
    blocks.push_back(figureOf(part, say));
    if (!part.commentary.isEmpty())
        blocks.emplace_back(Prose{part.commentary});
}

/// The name of the move that a paragraph opens with in bold, without its sign.
QString moveLeading(const Paragraph &paragraph)
{
    static const QRegularExpression signAndName(u"[!?]*( · .*)?$"_s);
    const TextRange first = paragraph.ranges.value(0);
    const bool isOwnLead = paragraph.lead.isEmpty() && first.start == 0 && first.kind == TextRange::Strong;
    return (isOwnLead ? paragraph.text.left(first.length) : QString(paragraph.lead)).remove(signAndName);
}

/// A variation is linked from the comment on its move. If there is none, the link is a line of its own.
void linkVariation(QList<PagePart> &parts, qsizetype index, const Language &say)
{
    PagePart &variation = parts[index];
    PagePart &origin = parts[index - variation.originDistance];
    const QString &move = variation.originMove;
    const auto isOnMove = [&move](const Paragraph &one) { return !move.isEmpty() && moveLeading(one) == move; };
    // The sentence that points to an inset becomes the link.
    auto comment = std::ranges::find(origin.commentary, variation.name, &Paragraph::text);
    if (comment == origin.commentary.end())
        comment = std::ranges::find_if(origin.commentary, isOnMove);
    else
        *comment = {comment->lead};
    Paragraph &paragraph =
        comment == origin.commentary.end() ? origin.commentary.emplaceBack(Paragraph{move}) : *comment;

    variation.anchor = u"v%1"_s.arg(index);
    const QString back = u"to%1"_s.arg(index);
    paragraph.links.append({variation.name, u'#' + variation.anchor, back});
    variation.links.append(
        {move.isEmpty() ? say("Back to the game") : say("Back to %1|a move").arg(move), u'#' + back});
}

Group problemsOf(std::span<const PagePart> parts, const Language &say)
{
    Group problems{Group::Kind::Problems};
    for (auto next = parts.begin(); next != parts.end();) {
        Group problem{Group::Kind::Problem};
        addWithCommentary(problem.blocks, *next++, say);
        Fold answers{say("Show answer"), say("Answers")};
        while (next != parts.end() && next->role == FigureRole::Answer)
            addWithCommentary(answers.blocks, *next++, say);
        if (!answers.blocks.empty())
            problem.blocks.emplace_back(std::move(answers));
        problems.blocks.emplace_back(std::move(problem));
    }
    return problems;
}

void addGame(Blocks &blocks, std::span<const PagePart> parts, const Language &say)
{
    if (parts.front().heading)
        blocks.emplace_back(*parts.front().heading);
    if (parts.front().role == FigureRole::Question) {
        blocks.emplace_back(problemsOf(parts, say));
        return;
    }
    const bool isArticle = std::ranges::any_of(parts, [](const PagePart &part) { return !part.commentary.isEmpty(); });
    for (const PagePart &part : parts) {
        if (!isArticle || !part.steps.isEmpty()) {
            addWithCommentary(blocks, part, say);
            continue;
        }
        blocks.emplace_back(Group{part.role == FigureRole::Variation ? Group::Kind::Variation : Group::Kind::Section,
                                  {figureOf(part, say), Prose{part.commentary}}});
    }
}

} // namespace

Blocks blocksOf(QList<PagePart> parts, bool hasLinks, const Language &say)
{
    for (qsizetype index = 0; index < parts.size() && hasLinks; ++index) {
        if (parts.at(index).originDistance > 0)
            linkVariation(parts, index, say);
    }

    Blocks blocks;
    for (auto first = parts.begin(); first != parts.end();) {
        const auto next =
            std::find_if(first + 1, parts.end(), [](const PagePart &part) { return part.heading.has_value(); });
        addGame(blocks, {&*first, size_t(next - first)}, say);
        first = next;
    }
    return blocks;
}

} // namespace stonecell::go
