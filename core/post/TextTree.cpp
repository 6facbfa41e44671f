#include "core/post/TextTree.h"

#include "core/base/Limits.h"
#include "core/markup/Cmark.h"
#include "core/post/Stones.h"

#include <QRegularExpression>
#include <QUrl>

#include <cmark-gfm-core-extensions.h>

namespace stonecell {
namespace {

/// An admonition indents what it holds as a list item does, so it is parsed as one. The last character is private.
constexpr QStringView admonitionMark = u"-   \ue000";

QString withMarkedAdmonitions(QString text)
{
    static const QRegularExpression opening(
        uR"((*ANYCRLF)(?m)^[ \t>]*+\K(?=(?:!!!|\?\?\?\+?|===) +(?:[\w-]+ *$|[\w -]*".*" *$|\w.*\R+[ >]* {4})))"_s);
    return text.replace(opening, admonitionMark.toString());
}

const QRegularExpression &breakTag()
{
    static const QRegularExpression tag(uR"((?i)\A<br\s*/?>\z)"_s);
    return tag;
}

QString literalOf(cmark_node *node)
{
    return QString::fromUtf8(cmark_node_get_literal(node)).remove(admonitionMark.toString());
}

/// Chinese and Japanese have no spaces between words, so a line may end anywhere.
bool joinsIdeographs(cmark_node *lineBreak)
{
    static const QRegularExpression around(uR"(\A[\p{Han}\x{3000}-\x{30ff}\x{ff00}-\x{ff60}]{2}\z)"_s);
    return QString(literalOf(cmark_node_previous(lineBreak)).right(1) + literalOf(cmark_node_next(lineBreak)).left(1))
        .contains(around);
}

/// Turns an item that was marked into a quote under its title.
bool becomesAdmonition(TextNode &item)
{
    static const QRegularExpression title(uR"re(\A\x{e000}\S+ +(?|[^"]*"(.*)"|(.*)))re"_s);
    if (item.children.empty() || item.children.front().children.empty())
        return false;
    std::vector<TextNode> &words = item.children.front().children;
    const QRegularExpressionMatch match = title.match(words.front().text);
    if (!match.hasMatch())
        return false;
    item.kind = TextNode::Kind::Quote;
    const QString name = match.captured(1);
    words.front() = {.kind = TextNode::Kind::Strong,
                     .children = {TextNode{.text = name.left(1).toUpper() + name.mid(1)}}};
    if (words.size() > 1 && words[1].text == u" ")
        words[1] = {.kind = TextNode::Kind::LineBreak};
    return true;
}

/// As a browser would read it, or empty if following it could run a script or open a file.
QString safeAddress(const QString &written)
{
    static const QStringList schemes{QString(), u"http"_s, u"https"_s, u"mailto"_s};
    const QUrl url(written.trimmed());
    if (!url.isValid() || !schemes.contains(url.scheme()))
        return {};
    return written.startsWith(u'#') ? QString(u'#' + url.fragment(QUrl::FullyDecoded))
                                    : QString::fromLatin1(url.toEncoded());
}

class TreeReader
{
public:
    TreeReader(Post &post, const QString &source, const SourceLines &lines)
        : m_post(post), m_source(source), m_lines(lines)
    {
        for (int i = 0; i < post.diagrams.size(); ++i)
            m_diagramAtLine.insert(post.diagrams[i].line, i);
    }

    void addChildren(TextNode &parent, cmark_node *node, int depth);

private:
    using Kind = TextNode::Kind;

    TextNode placed(cmark_node *node, const TextNode &parent) const;
    void addBlock(TextNode &parent, cmark_node *node, int depth);
    void addCode(TextNode &parent, TextNode block, cmark_node *node);
    void addList(TextNode &parent, TextNode list, cmark_node *node, int depth);
    void addWords(TextNode &parent, cmark_node *node, int depth);
    void addLink(TextNode &parent, TextNode link, cmark_node *node, int depth);
    QString visibleHtml(cmark_node *node, int line);
    SourceRange nextInSource(const QString &spelling);

    Post &m_post;
    const QString &m_source;
    const SourceLines &m_lines;
    QHash<int, int> m_diagramAtLine;
    QString m_words; ///< the source of the paragraph, heading or table in hand
    qsizetype m_wordsStart = 0;
    qsizetype m_searched = 0;
    int m_footnotes = 0;
    bool m_hasToldOfHtml = false;
};

void TreeReader::addChildren(TextNode &parent, cmark_node *node, int depth)
{
    if (depth > limits::nesting) {
        m_post.errors.append(
            {Tr::tr("the text is nested past the limit of %1").arg(limits::nesting), {parent.line, 1}});
        return;
    }
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child)) {
        if ((cmark_node_get_type(child) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK)
            addBlock(parent, child, depth + 1);
        else
            addWords(parent, child, depth + 1);
    }
}

TextNode TreeReader::placed(cmark_node *node, const TextNode &parent) const
{
    // The parser gives no place to a paragraph that a table follows at once.
    cmark_node *known = cmark_node_get_start_line(node) == 0 && cmark_node_next(node) ? cmark_node_next(node) : node;
    TextNode block;
    block.line = std::clamp(cmark_node_get_start_line(known), std::max(1, parent.line), m_lines.count());
    block.lastLine = std::clamp(cmark_node_get_end_line(known), block.line, m_lines.count());
    while (block.lastLine > block.line && m_lines.at(block.lastLine).length() == 0)
        --block.lastLine;
    block.range = {m_lines.at(block.line).start, m_lines.at(block.lastLine).end};
    return block;
}

void TreeReader::addBlock(TextNode &parent, cmark_node *node, int depth)
{
    static const QHash<QByteArrayView, Kind> kinds{
        {"block_quote", Kind::Quote},     {"item", Kind::Item},           {"paragraph", Kind::Paragraph},
        {"heading", Kind::Heading},       {"thematic_break", Kind::Rule}, {"table", Kind::Table},
        {"table_header", Kind::TableRow}, {"table_row", Kind::TableRow},  {"table_cell", Kind::Cell}};
    TextNode block = placed(node, parent);
    block.kind = kinds.value(cmark_node_get_type_string(node), Kind::Paragraph);
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE_BLOCK)
        return addCode(parent, std::move(block), node);
    if (type == CMARK_NODE_LIST)
        return addList(parent, std::move(block), node, depth);

    if (type == CMARK_NODE_FOOTNOTE_DEFINITION) {
        block.kind = Kind::Footnote;
        block.number = ++m_footnotes;
    } else if (type == CMARK_NODE_HTML_BLOCK) {
        const QString text =
            literalOf(node).trimmed().contains(breakTag()) ? QString() : visibleHtml(node, block.line).simplified();
        if (text.isEmpty())
            return;
        block.children.push_back({.text = text, .line = block.line});
    } else if (block.kind == Kind::Cell) {
        const char side = char(cmark_gfm_extensions_get_table_alignments(
            cmark_node_parent(cmark_node_parent(node)))[parent.children.size()]);
        block.alignment = side == 'c' ? Qt::AlignHCenter : side == 'r' ? Qt::AlignRight : Qt::AlignLeft;
    } else if (block.kind == Kind::Paragraph || block.kind == Kind::Heading || block.kind == Kind::Table) {
        block.number = cmark_node_get_heading_level(node);
        m_words = m_source.sliced(block.range.start, block.range.length());
        m_wordsStart = block.range.start;
        m_searched = 0;
    }
    addChildren(block, node, depth);
    parent.children.push_back(std::move(block));
}

void TreeReader::addCode(TextNode &parent, TextNode block, cmark_node *node)
{
    const auto index = m_diagramAtLine.constFind(block.line);
    if (index == m_diagramAtLine.cend()) {
        block.kind = Kind::CodeBlock;
        block.text = literalOf(node).replace(u'\t', u"    "_s);
        block.text.chop(block.text.endsWith(u'\n'));
    } else {
        block.kind = Kind::Diagram;
        block.number = *index;
        block.lastLine = m_post.diagrams[*index].lastLine;
        block.range.end = m_post.diagrams[*index].range.end;
    }
    parent.children.push_back(std::move(block));
}

void TreeReader::addList(TextNode &parent, TextNode list, cmark_node *node, int depth)
{
    list.kind = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? Kind::Numbers : Kind::Bullets;
    list.number = cmark_node_get_list_start(node);
    list.isTight = cmark_node_get_list_tight(node) != 0;
    addChildren(list, node, depth);
    bool isOpen = false;
    for (TextNode &item : std::exchange(list.children, {})) {
        if (becomesAdmonition(item)) {
            parent.children.push_back(std::move(item));
            isOpen = false;
            continue;
        }
        if (!std::exchange(isOpen, true)) {
            parent.children.push_back(list);
            parent.children.back().line = item.line;
            parent.children.back().range.start = item.range.start;
        }
        TextNode &open = parent.children.back();
        open.lastLine = item.lastLine;
        open.range.end = item.range.end;
        open.children.push_back(std::move(item));
    }
}

void TreeReader::addWords(TextNode &parent, cmark_node *node, int depth)
{
    TextNode words{.text = literalOf(node), .line = std::max(parent.line, cmark_node_get_start_line(node))};
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        break;
    case CMARK_NODE_SOFTBREAK:
        words.text = joinsIdeographs(node) ? QString() : u" "_s;
        break;
    case CMARK_NODE_LINEBREAK:
        words.kind = Kind::LineBreak;
        break;
    case CMARK_NODE_HTML_INLINE:
        words.kind = words.text.contains(breakTag()) ? Kind::LineBreak : Kind::Text;
        words.text = words.kind == Kind::Text ? visibleHtml(node, words.line) : QString();
        break;
    case CMARK_NODE_CODE:
        words.kind = Kind::Code;
        if (std::optional<InlineStone> stone = stoneNamed(words.text)) {
            DiagramBlock &block = stone->block;
            block.range = nextInSource(words.text);
            block.line = block.lastLine = m_lines.lineAt(block.range.start);
            words = {.kind = Kind::Stone, .number = int(m_post.stones.size()), .line = block.line};
            m_post.stones.append(*stone);
        }
        break;
    case CMARK_NODE_FOOTNOTE_REFERENCE:
        words = {.kind = Kind::NoteMark, .number = words.text.toInt(), .line = words.line};
        break;
    case CMARK_NODE_LINK:
        return addLink(parent, std::move(words), node, depth);
    case CMARK_NODE_IMAGE:
        addChildren(words, node, depth);
        words = {.kind = Kind::Image,
                 .text = words.plainText(),
                 .address = QString::fromUtf8(cmark_node_get_url(node)),
                 .line = words.line};
        break;
    case CMARK_NODE_EMPH:
    case CMARK_NODE_STRONG:
        words.kind = cmark_node_get_type(node) == CMARK_NODE_EMPH ? Kind::Emphasis : Kind::Strong;
        addChildren(words, node, depth);
        break;
    default:
        words.kind = Kind::Struck;
        addChildren(words, node, depth);
    }
    parent.children.push_back(std::move(words));
}

void TreeReader::addLink(TextNode &parent, TextNode link, cmark_node *node, int depth)
{
    const QString written = QString::fromUtf8(cmark_node_get_url(node));
    link.kind = Kind::Link;
    link.address = safeAddress(written);
    addChildren(link, node, depth);
    if (link.address.isEmpty()) {
        if (!written.isEmpty()) {
            m_post.warnings.add(
                Tr::tr("%1 is no address of the web or of mail, so its words are not a link").arg(quoted(written)),
                {link.line, 1});
        }
        std::ranges::move(link.children, std::back_inserter(parent.children));
        return;
    }
    if (link.children.empty() && link.address.startsWith(u'#')) {
        const SourceRange range = nextInSource(u"[](%1)"_s.arg(written));
        m_post.references.append({link.address.sliced(1), m_lines.lineAt(range.start), range});
        link.number = int(m_post.references.size());
    } else if (link.children.empty()) {
        link.children.push_back({.text = written});
    }
    parent.children.push_back(std::move(link));
}

/// Comments stay hidden, and all else is shown as it was typed.
QString TreeReader::visibleHtml(cmark_node *node, int line)
{
    static const QRegularExpression comment(uR"((?s)<!--.*?(?:-->|\z))"_s);
    static const QRegularExpression openComment(uR"((?s)<!--(?!.*-->))"_s);
    if (literalOf(node).contains(openComment))
        m_post.warnings.add(Tr::tr("this comment lacks its -->, and hides all that follows"), {line, 1});
    const QString text = literalOf(node).remove(comment);
    if (!text.trimmed().isEmpty() && !std::exchange(m_hasToldOfHtml, true))
        m_post.warnings.remark(Tr::tr("HTML in a post is shown as text; embed leaves it as it is"), {line, 1});
    return text;
}

/// The parser's own columns are not reliable. The range is empty if the source spells it in some other way.
SourceRange TreeReader::nextInSource(const QString &spelling)
{
    static const QRegularExpression candidate(uR"((?s)\\.|(`++)(.*?)(?<!`)\1(?!`)|`+|\[\]\(#[\w-]*\))"_s);
    for (const QRegularExpressionMatch &match : candidate.globalMatch(m_words, m_searched)) {
        const bool isCode = match.hasCaptured(1);
        if (isCode == spelling.startsWith(u'[') || match.captured(isCode ? 2 : 0).simplified() != spelling)
            continue;
        m_searched = match.capturedEnd();
        return {m_wordsStart + match.capturedStart(), m_wordsStart + m_searched};
    }
    return {m_wordsStart, m_wordsStart};
}

} // namespace

void readTextTree(Post &post, const QString &source, const SourceLines &lines)
{
    QString text = source;
    blank(text, 0, post.front.range.end);
    const CmarkDocument document = parseMarkdown(withMarkedAdmonitions(text), Dialect::GitHub);
    TreeReader(post, source, lines).addChildren(post.text, document.get(), 0);
}

} // namespace stonecell
