#pragma once

#include "core/life/Pattern.h"

#include <QPointF>

// LifeViewer's scripts: commands between [[ and ]] in a pattern's comments.

namespace stonecell::life {

/// A LABEL, or an ARROW. Its places are counted from Pattern::scriptOrigin.
struct Annotation
{
    QPointF at;
    std::optional<QPointF> tip; ///< of an arrow
    QString text;               ///< of a label

    bool operator==(const Annotation &) const = default;
};

/// Those of the commands that Stonecell acts on. All others stay in the comments, unread.
struct ViewerScript
{
    static ViewerScript in(const QStringList &comments);

    std::optional<double> zoom;    ///< in pixels a cell
    std::optional<QPointF> centre; ///< from the middle of the pattern
    std::optional<double> stepsPerSecond;
    int step = 1; ///< in generations
    std::optional<bool> showsGrid;
    QList<Annotation> annotations;

    // These are for the player.
    bool startsItself = false;
    bool follows = false;
    int loopAt = 0; ///< in generations from the first; 0 for never
    int stopAt = 0;
    QPointF track; ///< how far the view moves in a generation
};

/// Where the annotations are counted from: the pattern's own origin for them, or else the top left of its cells.
BigPoint scriptOriginOf(const Pattern &pattern);
/// Fixes that place if there are annotations, so that they stay where they are when the cells change.
void anchorScript(Pattern &pattern);
/// The same pattern with its annotations counted from the top left of its cells, as they are in a file.
Pattern withScriptAtCorner(Pattern pattern);

/// Replaces an annotation, or with an index past the last adds one. Nothing removes it. All other text stays as it is.
void setAnnotation(Pattern &pattern, qsizetype index, const std::optional<Annotation> &annotation);

} // namespace stonecell::life
