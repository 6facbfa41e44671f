#include "core/web/HtmlText.h"

#include "core/base/Strings.h"

#include <array>

namespace stonecell {

Html HtmlText::write(const TextNode &node)
{
    using Kind = TextNode::Kind;
    static constexpr std::array<Html::Name, 5> headings{u"h2", u"h3", u"h4", u"h5", u"h6"};
    switch (node.kind) {
    case Kind::Document:
    case Kind::Item:
    case Kind::TableRow:
    case Kind::Cell:
        break;
    case Kind::Quote:
        return Html::lines(u"blockquote", {}, childrenOf(node));
    case Kind::Bullets:
    case Kind::Numbers:
        return list(node);
    case Kind::Footnote:
        return Html::lines(u"div", {{u"class", u"stonecell-footnote"_s}, {u"id", idOf(node.anchor)}},
                           link({.address = node.address}, Html::text(u"%1."_s.arg(node.number)))
                               + Html::lines(u"div", {}, childrenOf(node)));
    case Kind::Table:
        return table(node);
    case Kind::Abreast:
        return Html::lines(u"div", {{u"class", u"stonecell-abreast stonecell-of-%1"_s.arg(node.children.size())}},
                           childrenOf(node));
    case Kind::Beside:
        return beside(node);
    case Kind::Paragraph:
        return blockWithWords(u"p", node);
    case Kind::Heading:
        return blockWithWords(headings[std::clamp<size_t>(node.number, 1, headings.size()) - 1], node);
    case Kind::CodeBlock:
        return Html::line(u"pre", {}, Html::element(u"code", {}, Html::text(node.text)));
    case Kind::Rule:
        return single(u"hr", {}) + Html::newline();
    case Kind::Diagram:
        return diagram(node);
    case Kind::Text:
        return Html::text(node.text);
    case Kind::Code:
        return Html::element(u"code", {}, Html::text(node.text));
    case Kind::Emphasis:
        return Html::element(u"em", {}, childrenOf(node));
    case Kind::Strong:
        return Html::element(u"strong", {}, childrenOf(node));
    case Kind::Struck:
        return Html::element(u"del", {}, childrenOf(node));
    case Kind::LineBreak:
        return single(u"br", {});
    case Kind::Link: {
        const bool wasInLink = std::exchange(m_isInLink, true);
        const Html words = childrenOf(node);
        m_isInLink = wasInLink;
        return link(node, words);
    }
    case Kind::Image:
        return single(u"img", {{u"src", imageSource(node.address)}, {u"alt", node.text, Html::Attribute::EvenEmpty}});
    case Kind::Stone:
        return stone(node);
    case Kind::NoteMark:
        return Html::element(u"sup", {}, link(node, Html::text(QString::number(node.number))));
    }
    return childrenOf(node);
}

Html HtmlText::childrenOf(const TextNode &node)
{
    Html html;
    for (const TextNode &child : node.children)
        html += write(child);
    return html;
}

Html HtmlText::blockWithWords(Html::Name tag, const TextNode &node)
{
    const bool isPicture = node.children.size() == 1 && node.children.front().kind == TextNode::Kind::Image;
    const QString side = node.alignment == Qt::AlignRight                  ? u"stonecell-end"_s
                         : node.alignment == Qt::AlignHCenter || isPicture ? u"stonecell-centre"_s
                                                                           : QString();
    return Html::line(tag, {{u"id", idOf(node.anchor)}, {u"class", side}, Html::directionOf(node.plainText())},
                      childrenOf(node));
}

Html HtmlText::list(const TextNode &node)
{
    Html items;
    for (const TextNode &item : node.children) {
        Html content;
        for (const TextNode &block : item.children) {
            const bool isBare =
                node.isTight && block.kind == TextNode::Kind::Paragraph && &block == item.children.data();
            content += isBare ? childrenOf(block) : write(block);
        }
        items += Html::line(u"li", {}, content);
    }
    if (node.kind == TextNode::Kind::Bullets)
        return Html::lines(u"ul", {}, items);
    return Html::lines(u"ol", {{u"start", node.number == 1 ? QString() : QString::number(node.number)}}, items);
}

Html HtmlText::table(const TextNode &node)
{
    Html head;
    Html body;
    for (const TextNode &row : node.children) {
        const bool isHeader = &row == node.children.data();
        Html cells;
        for (const TextNode &cell : row.children)
            cells += blockWithWords(isHeader && !cell.children.empty() ? Html::Name(u"th") : Html::Name(u"td"), cell);
        (isHeader ? head : body) += Html::lines(u"tr", {}, cells);
    }
    const Html parts = Html::lines(u"thead", {}, head) + (body.isEmpty() ? body : Html::lines(u"tbody", {}, body));
    return Html::lines(u"div", {{u"class", u"stonecell-cells"_s}}, Html::lines(u"table", {}, parts));
}

Html HtmlText::beside(const TextNode &node)
{
    const TextNode &figure = node.children.front();
    Html html = Html::lines(u"div",
                            {{u"class", node.alignment == Qt::AlignRight ? u"stonecell-right"_s : u"stonecell-left"_s},
                             {u"style", u"width:%1px"_s.arg(widthOf(figure))}},
                            write(figure));
    for (auto block = node.children.begin() + 1; block != node.children.end(); ++block)
        html += write(*block);
    return Html::lines(u"div", {{u"class", u"stonecell-beside"_s}}, html);
}

Html HtmlText::link(const TextNode &node, const Html &words)
{
    const QString target = m_isInLink ? QString() : targetOf(node.address);
    return Html::element(target.isEmpty() ? Html::Name(u"span") : Html::Name(u"a"),
                         {{u"href", target}, {u"id", idOf(node.anchor)}}, words);
}

Html HtmlText::single(Html::Name tag, Html::Attributes attributes) const
{
    return m_isXml ? Html::closed(tag, attributes) : Html::single(tag, attributes);
}

} // namespace stonecell
