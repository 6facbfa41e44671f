#include "core/web/HtmlPost.h"

#include "core/web/HtmlBlocks.h"
#include "core/web/HtmlText.h"
#include "core/web/SharedCss.h"

namespace stonecell {
namespace {

class LiveText final : public HtmlText
{
public:
    LiveText(const PostPage &post, SharedCss &css) : HtmlText(false), m_post(post), m_css(css) {}

private:
    Html diagram(const TextNode &node) override
    {
        const auto [html, css] = htmlBlocks(m_post.diagrams[node.number], CssUse::Shared, false, &m_hasPlayerScript);
        m_css.add(css);
        return Html::lines(u"div", {{u"class", u"stonecell-diagram"_s}, {u"id", node.anchor}},
                           html.withScope(css.scopeClasses));
    }

    Html stone(const TextNode &node) override { return htmlStone(m_post.stones[node.number], m_css); }
    int widthOf(const TextNode &diagram) const override { return widthBesideText(m_post.diagrams[diagram.number]); }
    QString imageSource(const QString &address) override { return m_post.images[address].dataUri(); }

    const PostPage &m_post;
    SharedCss &m_css;
    bool m_hasPlayerScript = false;
};

} // namespace

Html htmlPostText(const PostPage &post, SharedCss &css)
{
    addPlacingRules(css);
    return LiveText(post, css).write(post.text);
}

void addPlacingRules(SharedCss &css)
{
    css.add({.fixedRules = cssText(fixedCss(u"placing"_s))});
}

int widthBesideText(const Page &diagram)
{
    constexpr int narrowest = 200;
    return widestBoard(diagram, narrowest);
}

Html htmlStone(const Page &stone, SharedCss &css)
{
    const auto [html, rules] = htmlBlocks(stone, CssUse::Shared, false);
    css.add(rules);
    return Html::element(u"span", {{u"class", u"stonecell-stone"_s}},
                         html.withScope(rules.scopeClasses).withoutLineBreaks());
}

} // namespace stonecell
