#include "core/page/PrintedText.h"

#include <algorithm>

namespace stonecell {
namespace {

using Nodes = std::vector<TextNode>;

TextNode wordsIn(TextNode::Kind kind, const QString &text)
{
    TextNode node{.kind = kind};
    for (const QString &line : text.split(u'\n')) {
        if (!node.children.empty())
            node.children.push_back({.kind = TextNode::Kind::LineBreak});
        node.children.push_back({.text = line});
    }
    return node;
}

TextNode linkTo(const QString &address, const QString &text)
{
    TextNode link = wordsIn(TextNode::Kind::Link, text);
    link.address = address;
    return link;
}

TextNode paragraphNode(const Paragraph &paragraph)
{
    using Kind = TextNode::Kind;
    TextNode node{.kind = Kind::Paragraph};
    for (const auto &[text, kind] : runsOf(paragraph)) {
        if (!kind)
            std::ranges::move(wordsIn(Kind::Paragraph, text).children, std::back_inserter(node.children));
        else if (kind == TextRange::Address)
            node.children.push_back(linkTo(text, text));
        else
            node.children.push_back(wordsIn(kind == TextRange::Strong ? Kind::Strong : Kind::Emphasis, text));
    }
    return node;
}

TextNode rowNode(const QStringList &cells, qsizetype columns, bool isStressed)
{
    using Kind = TextNode::Kind;
    TextNode row{.kind = Kind::TableRow};
    for (qsizetype column = 0; column < columns; ++column) {
        TextNode cell = wordsIn(Kind::Cell, cells.value(column));
        cell.alignment = column == 0 ? Qt::AlignLeft : Qt::AlignRight;
        if (isStressed)
            cell.children.front() = wordsIn(Kind::Strong, cell.children.front().text);
        row.children.push_back(cell);
    }
    return row;
}

class TextMaker
{
public:
    explicit TextMaker(const Page &page) : m_page(page), m_say(page.language) {}

    PrintedText make();

private:
    using Kind = TextNode::Kind;

    void resolve(TextNode &parent);
    void addAbreast(Nodes &nodes, const Nodes &diagrams);
    Nodes nodesOf(const TextNode &diagram);
    void add(Nodes &nodes, const Blocks &blocks);
    void add(Nodes &nodes, const Heading &heading);
    void add(Nodes &nodes, const Prose &prose);
    void add(Nodes &nodes, const Table &table);
    void add(Nodes &nodes, const Group &group);
    void add(Nodes &nodes, const Fold &fold);
    void add(Nodes &nodes, const Figure &figure);
    bool isSmall(const TextNode &node) const;

    const Page &m_page;
    const Language &m_say;
    PrintedText m_printed;
    Nodes m_answers;
    int m_problems = 0;
    bool m_keepsWordsBeneath = false; ///< Commentary goes with its figure, and not into the running text.
};

PrintedText TextMaker::make()
{
    TextNode &text = m_printed.text;
    if (m_page.post) {
        text = m_page.post->text;
        resolve(text);
    } else {
        text.kind = Kind::Document;
        add(text.children, m_page.blocks);
    }
    Nodes &pieces = text.children;
    pieces.insert(std::ranges::find(pieces, Kind::Footnote, &TextNode::kind), m_answers.begin(), m_answers.end());
    if (const auto notes = std::ranges::find(pieces, Kind::Footnote, &TextNode::kind); notes != pieces.end()) {
        TextNode heading = wordsIn(Kind::Heading, m_say("Notes|at the end of a book"));
        heading.number = 1;
        heading.anchor = u"~notes"_s;
        pieces.insert(notes, heading);
    }
    return std::move(m_printed);
}

/// Puts the figures and words of each page in place of its node.
void TextMaker::resolve(TextNode &parent)
{
    Nodes &nodes = parent.children;
    for (TextNode &node : std::exchange(nodes, {})) {
        if (node.kind == Kind::Diagram) {
            std::ranges::move(nodesOf(node), std::back_inserter(nodes));
            continue;
        }
        if (node.kind == Kind::Abreast) {
            addAbreast(nodes, node.children);
            continue;
        }
        resolve(node);
        if (node.kind == Kind::Stone) {
            m_printed.figures.append(*figuresOf(m_page.post->stones[node.number]).first());
            node.number = int(m_printed.figures.size() - 1);
        } else if (node.kind == Kind::Beside) {
            const auto figure = std::ranges::find(node.children, Kind::Diagram, &TextNode::kind);
            nodes.insert(nodes.end(), node.children.begin(), figure);
            node.children.erase(node.children.begin(), figure);
        }
        nodes.push_back(std::move(node));
    }
}

/// If a block has more than a figure and its words, they all stand one under another.
void TextMaker::addAbreast(Nodes &nodes, const Nodes &diagrams)
{
    m_keepsWordsBeneath = true;
    TextNode row{.kind = Kind::Abreast};
    for (const TextNode &diagram : diagrams)
        std::ranges::move(nodesOf(diagram), std::back_inserter(row.children));
    m_keepsWordsBeneath = false;
    if (row.children.size() == diagrams.size())
        nodes.push_back(std::move(row));
    else
        std::ranges::move(row.children, std::back_inserter(nodes));
}

Nodes TextMaker::nodesOf(const TextNode &diagram)
{
    const Page &page = m_page.post->diagrams[diagram.number];
    Nodes nodes;
    if (page.isTitledByUser)
        add(nodes, Heading{page.title});
    add(nodes, page.blocks);
    if (!diagram.anchor.isEmpty()) {
        // The way back from an answer leads to the name, if there is one.
        const QString old = u'#' + std::exchange(nodes.front().anchor, diagram.anchor);
        for (auto answer = m_answers.rbegin(); old.size() > 1 && answer != m_answers.rend(); ++answer) {
            if (answer->kind == Kind::Heading && answer->children.front().address == old)
                answer->children.front().address = u'#' + diagram.anchor;
        }
    }
    return nodes;
}

void TextMaker::add(Nodes &nodes, const Blocks &blocks)
{
    for (const Block &block : blocks)
        std::visit([&](const auto &one) { add(nodes, one); }, block);
}

void TextMaker::add(Nodes &nodes, const Heading &heading)
{
    TextNode &title = nodes.emplace_back(wordsIn(Kind::Heading, heading.title));
    title.number = m_page.post ? labelLevel : 1;
    title.anchor = m_page.post ? QString() : u"~game%1"_s.arg(m_printed.figures.size());
    if (!heading.details.isEmpty()) {
        nodes.push_back({.kind = Kind::Paragraph,
                         .children = {wordsIn(Kind::Emphasis, heading.details.join(u"\u00a0· "))},
                         .alignment = m_page.post ? Qt::AlignHCenter : Qt::Alignment()});
    }
}

void TextMaker::add(Nodes &nodes, const Prose &prose)
{
    const bool goesBeneath = m_keepsWordsBeneath && !nodes.empty() && nodes.back().kind == Kind::Diagram;
    std::ranges::transform(prose.paragraphs, std::back_inserter(goesBeneath ? nodes.back().children : nodes),
                           paragraphNode);
}

void TextMaker::add(Nodes &nodes, const Table &table)
{
    if (!table.caption.isEmpty())
        nodes.emplace_back(wordsIn(Kind::Heading, table.caption)).number = labelLevel;
    TextNode node{.kind = Kind::Table, .children = {rowNode(table.header, table.header.size(), false)}};
    for (qsizetype row = 0; row < table.rows.size(); ++row)
        node.children.push_back(rowNode(table.rows[row], table.header.size(), row == table.stressedRow));
    nodes.push_back(std::move(node));
    if (!table.notes.isEmpty()) {
        nodes.push_back({.kind = Kind::Paragraph,
                         .children = {wordsIn(Kind::Emphasis, table.notes.join(m_say.space()))},
                         .alignment = Qt::AlignHCenter});
    }
}

void TextMaker::add(Nodes &nodes, const Group &group)
{
    const bool before = std::exchange(m_keepsWordsBeneath, m_keepsWordsBeneath || group.kind == Group::Kind::Problem);
    add(nodes, group.blocks);
    m_keepsWordsBeneath = before;
}

bool TextMaker::isSmall(const TextNode &node) const
{
    constexpr int widest = 380; // in pixels
    const Scene *scene = node.kind == Kind::Diagram ? &m_printed.figures[node.number].scene : nullptr;
    return scene && scene->size().width() * scene->cellSize <= widest;
}

void TextMaker::add(Nodes &nodes, const Fold &fold)
{
    if (m_answers.empty()) {
        TextNode &chapter = m_answers.emplace_back(wordsIn(Kind::Heading, fold.appendixTitle));
        chapter.number = 1;
        chapter.anchor = answersAnchor.toString();
    }
    const QString anchor = u"~answer%1"_s.arg(++m_problems);
    if (const auto question = std::ranges::find(nodes.rbegin(), nodes.rend(), Kind::Diagram, &TextNode::kind);
        question != nodes.rend()) {
        question->anchor = u"~question%1"_s.arg(m_problems);
        question->children.push_back(
            {.kind = Kind::Paragraph, .children = {linkTo(u'#' + anchor, m_say("The answer is at the end."))}});
        const QString caption = m_printed.figures[question->number].caption.simplified();
        m_answers.push_back({.kind = Kind::Heading,
                             .children = {linkTo(u'#' + question->anchor,
                                                 caption.isEmpty() ? m_say("Problem %1").arg(m_problems) : caption)},
                             .number = labelLevel,
                             .anchor = anchor});
    }
    Nodes answers;
    const qsizetype first = m_printed.figures.size();
    add(answers, fold.blocks);
    // A caption that only repeats the label above it goes.
    if (first < m_printed.figures.size() && m_answers.back().plainText().endsWith(m_printed.figures[first].caption))
        m_printed.figures[first].caption.clear();
    for (auto next = answers.begin(); next != answers.end(); ++next) {
        if (next + 1 != answers.end() && isSmall(*next) && isSmall(*(next + 1))) {
            m_answers.push_back({.kind = Kind::Abreast, .children = {*next, *(next + 1)}});
            ++next;
        } else {
            m_answers.push_back(*next);
        }
    }
}

void TextMaker::add(Nodes &nodes, const Figure &figure)
{
    TextNode &node = nodes.emplace_back(TextNode{.kind = Kind::Diagram, .number = int(m_printed.figures.size())});
    m_printed.figures.append(figure);
    for (const Link &link : figure.links)
        node.children.push_back({.kind = Kind::Paragraph, .children = {linkTo(link.address, link.text)}});
}

} // namespace

PrintedText printedText(const Page &page)
{
    return TextMaker(page).make();
}

} // namespace stonecell
