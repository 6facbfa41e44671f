#pragma once

#include "app/publish/PostDrawing.h"

#include <QImage>

// A post cut into the parts that can be drawn and laid out one by one. All of this is for any thread.

namespace stonecell::post {

/// A diagram, a stone or an image, by all that its drawing depends on.
struct Subject
{
    DiagramKey key;  ///< Of an image it has only the scope and the stamp.
    QString address; ///< of an image
    bool isImage = false;

    bool operator==(const Subject &) const = default;
};

size_t qHash(const Subject &subject, size_t seed = 0);

struct Drawing
{
    quint64 serial = 0; ///< No other has it.
    Page page;          ///< as a reader first sees it: each scene is one frame
    QImage image;
    std::optional<Diagnostic> error;
    QList<Diagnostic> warnings;
};

using DrawingPtr = std::shared_ptr<const Drawing>;

DrawingPtr draw(const Subject &subject, const Job &job);

/// One block at the top of the text's tree, or the title.
struct Piece
{
    TextNode node;             ///< The `number` of each diagram, stone and image in it is an index of `subjects`.
    QList<qsizetype> subjects; ///< indexes of the draft's
    size_t look = 0;           ///< the same for pieces that look the same, but for their drawings
};

struct Draft
{
    Post post; ///< Its text has gone into the pieces.
    QList<Piece> pieces;
    QList<Subject> subjects; ///< The diagrams come first, in their order.
    QList<int> lines;        ///< one for each subject
    QStringList linkedPaths;
};

using DraftPtr = std::shared_ptr<const Draft>;

DraftPtr draftOf(const QString &text, const LinkScope &scope, GivenOptions look);

/// The index of the diagram whose block has this line; -1 if there is none.
int diagramAt(const Post &post, int line);

} // namespace stonecell::post
