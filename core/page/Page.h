#pragma once

#include "core/language/Language.h"
#include "core/page/Figure.h"
#include "core/page/Playable.h"
#include "core/page/Table.h"

#include <memory>
#include <variant>
#include <vector>

// A page is a tree of blocks. A board builds it, and HTML, PDF, LaTeX and the preview each walk it.

namespace stonecell {

struct Block;
struct PostPage;
using Blocks = std::vector<Block>;

/// Opens one game or pattern among the several of a page.
struct Heading
{
    QString title;
    QStringList details;
};

/// After a figure, it is that figure's commentary.
struct Prose
{
    QList<Paragraph> paragraphs;
};

/// Hidden until the reader asks for it. On paper, all the folds of a page stand at its end.
struct Fold
{
    QString summary;
    QString appendixTitle; ///< over them there
    Blocks blocks;
};

/// Blocks that are laid out together.
struct Group
{
    enum class Kind {
        Section,   ///< a figure, with its commentary beside it where there is room
        Variation, ///< the same, aside from the main line
        Problems,  ///< problems, side by side
        Problem,   ///< a figure, its commentary and a fold
    };

    Kind kind = Kind::Section;
    Blocks blocks;
};

struct Block : std::variant<Heading, Prose, Table, Fold, Group, Figure, Loop, Steps, Trial, Playable>
{
    using variant::variant;
};

/// Everything that one export shows.
struct Page
{
    QString title;
    QStringList details; ///< short phrases for beneath the title
    Blocks blocks;
    bool isTitledByUser = false; ///< so that even a fragment shows the title
    Language language;
    std::shared_ptr<const PostPage> post; ///< in place of the blocks, if the page is a post
};

/// At any depth and in their order, whether they move or not.
QList<Figure *> figuresOf(Page &page);
QList<const Figure *> figuresOf(const Page &page);

/// The same as a picture format shows them, where a title has to stand in each caption.
QList<Loop> picturesOf(const Page &page);

/// For an output that has no place for a title but in each caption.
QString withTitle(const QString &title, const QString &caption, const Language &say = {});

/// A description for where the notes do not stand beside it as text.
QString withNotes(const QString &description, const QStringList &notes, const Language &say = {});

} // namespace stonecell
