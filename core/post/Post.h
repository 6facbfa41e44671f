#pragma once

#include "core/language/Language.h"
#include "core/page/TextNode.h"
#include "core/publish/Options.h"

// A Markdown post, taken apart. Parsing reads no file and no board, so it can follow the typing, on any thread.

namespace stonecell {

/// A fenced block that holds a board, or links to one.
struct DiagramBlock
{
    QString tag;   ///< in lower case
    QString words; ///< the options as they follow the tag
    /// The same, with those of the post itself: file, name, place and unnumbered. Empty if the words are faulty, which
    /// drawing reports.
    GivenOptions options;
    QString body; ///< without the margin of a quote or a list, and with \n after each line

    int line = 0; ///< of the opening fence, from 1
    int lastLine = 0;
    SourceRange range;     ///< from the opening fence to the end of the closing one
    SourceRange infoRange; ///< the rest of the opening fence's line
    SourceRange bodyRange; ///< the whole lines between the fences, with their margins and endings
    QString margin;        ///< with which a further line stays in the same quote or list item
    bool runsOn = false;   ///< Its closing fence seems forgotten, which is among the post's errors.

    int number = 0; ///< as in "Dia. 4"; 0 if it has none

    QString file() const { return options.value(u"file"_s); }
    QString name() const { return options.value(u"name"_s); }
    /// Moves what drawing has said of the block to its place in the post. A fault in a linked file or a theme stands at
    /// the opening fence, and tells its own place in words.
    Diagnostic inPost(const Diagnostic &own) const;
};

/// A stone or a mark in a sentence: `go:black`, `go:white 12`, `go:black triangle`, `go:square`, `go:a`.
struct InlineStone
{
    DiagramBlock block;  ///< one that draws it, with the `line` and the `range` of its code span
    bool isMark = false; ///< on an empty point
};

/// A link without words, `[](#ladder)`, which stands for the number of the diagram with that name.
struct Reference
{
    QString name;
    int line = 0;
    SourceRange range;
    int diagram = -1; ///< its index, if there is one
};

/// What the YAML or TOML at the start says. All else in it is for others.
struct FrontMatter
{
    SourceRange range; ///< empty if there is none
    QString title;
    QString subtitle;
    QString author;
    QString date;
    std::optional<Language> language;
    QString otherLanguage;          ///< the code of one in which we have no words
    std::optional<bool> isNumbered; ///< `number-diagrams`. If it is false, only diagrams with names have numbers.
};

struct Post
{
    FrontMatter front;
    Language language; ///< of "Dia. 4"
    /// Its children are the pieces of the post, in order but for the footnotes, which come last.
    TextNode text{.kind = TextNode::Kind::Document};
    QList<DiagramBlock> diagrams; ///< in the order of the text, at any depth
    QList<InlineStone> stones;
    QList<Reference> references;

    QList<Diagnostic> errors; ///< of the text itself, such as a name that no diagram has. The rest is still good.
    Warnings warnings;
};

/// Lines may end in any way. A language that is given goes before that of the front matter.
Post parsePost(const QString &text, const std::optional<Language> &language = std::nullopt);

/// The files that its blocks and images name, as they are written.
QStringList linksOf(const Post &post);

/// "Dia. 4"
QString diagramLabel(const QString &number, const Language &say);

/// Whether a path or "sample:NAME" is that of a post. Only the name decides, so a message that quotes a board is none.
bool isPostName(const QString &source);

} // namespace stonecell
