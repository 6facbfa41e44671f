#pragma once

#include <QString>

#include <vector>

// The words of a post as a tree. Nothing in it is markup: what its author typed as HTML is text here.

namespace stonecell {

/// A part of a post's text, in the units of QString.
struct SourceRange
{
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype length() const { return end - start; }
    bool operator==(const SourceRange &) const = default;
};

struct TextNode
{
    enum class Kind {
        // Blocks that hold blocks.
        Document,
        Quote,
        Bullets, ///< of items
        Numbers, ///< of items, counted from `number`
        Item,
        Footnote, ///< with its `number`, its `anchor` and its mark's `address`. All come last.
        Table,    ///< of rows, the first of which is the header
        TableRow, ///< of cells
        Abreast,  ///< two or three diagrams
        Beside,   ///< a diagram on the side of `alignment`, and then the blocks that run around it

        // Blocks that hold words.
        Paragraph,
        Heading, ///< of level `number`, from 1, with an `anchor`
        Cell,    ///< with its `alignment`

        // Blocks that hold nothing.
        CodeBlock, ///< its `text`
        Rule,
        Diagram, ///< `number` is its index among the post's diagrams. It has an `anchor` if it has a name.

        // Words.
        Text,
        Code, ///< its `text`
        Emphasis,
        Strong,
        Struck,
        LineBreak,
        Link,     ///< to an `address` that is safe to follow. A reference is one, to "#name", around "Dia. 4".
        Image,    ///< at `address`, as it was written, with `text` for those who cannot see it
        Stone,    ///< `number` is its index among the post's stones
        NoteMark, ///< of the footnote with this `number`, at `address`. The first has an `anchor`.
    };

    Kind kind = Kind::Text;
    QString text;
    std::vector<TextNode> children;
    int number = 0;
    QString address;
    QString anchor; ///< No two in a post are alike.
    Qt::Alignment alignment;
    bool isTight = false; ///< of a list whose items have no space between them

    // Blocks know where they stand. Words know only their line, and roughly.
    int line = 0; ///< from 1
    int lastLine = 0;
    SourceRange range; ///< whole lines, without the last one's ending

    /// The words within, without their looks.
    QString plainText() const;
};

/// Calls `visit` with the node, and then with all that it holds, in the order of reading.
template<typename Node, typename Visit>
void forEachNode(Node &node, const Visit &visit)
{
    visit(node);
    for (auto &child : node.children)
        forEachNode(child, visit);
}

} // namespace stonecell
