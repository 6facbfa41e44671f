#pragma once

#include "core/page/TextNode.h"
#include "core/web/Html.h"

namespace stonecell {

/// Writes the text of a post, for a web page or a book. Headings of level 1 become h2, beneath the title.
class HtmlText
{
public:
    explicit HtmlText(bool isXml) : m_isXml(isXml) {}
    virtual ~HtmlText() = default;
    Q_DISABLE_COPY_MOVE(HtmlText)

    Html write(const TextNode &node);

protected:
    Html childrenOf(const TextNode &node);

    /// The element that holds a diagram, and has its anchor.
    virtual Html diagram(const TextNode &node) = 0;
    virtual Html stone(const TextNode &node) = 0;
    /// In pixels, as wide as the diagram would like to be.
    virtual int widthOf(const TextNode &diagram) const = 0;
    virtual QString imageSource(const QString &address) = 0;
    virtual QString idOf(const QString &anchor) const { return anchor; }
    /// Empty if the link would lead nowhere.
    virtual QString targetOf(const QString &address) const { return address; }

private:
    Html blockWithWords(Html::Name tag, const TextNode &node);
    Html list(const TextNode &node);
    Html table(const TextNode &node);
    Html beside(const TextNode &node);
    Html link(const TextNode &node, const Html &words);
    Html single(Html::Name tag, Html::Attributes attributes) const;

    bool m_isXml;
    bool m_isInLink = false;
};

} // namespace stonecell
