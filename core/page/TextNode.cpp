#include "core/page/TextNode.h"

namespace stonecell {

QString TextNode::plainText() const
{
    QString words;
    forEachNode(*this, [&words](const TextNode &node) {
        words += node.kind == Kind::LineBreak ? QStringLiteral(" ") : node.text;
    });
    return words;
}

} // namespace stonecell
