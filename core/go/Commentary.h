#pragma once

#include "core/go/Figures.h"
#include "core/page/Paragraph.h"

// The words of a record, as they stand beside its figures.

namespace stonecell::go {

/// The text of C. Some programs repeat the property.
QString commentOf(const Node &node);

/// "Black 21 at D4", "White 22? passes", "Start". The position is the one after the node.
QString nodeTitle(const Node &node, const Position &after, bool isHidden = false, const Language &say = {});
/// The same with what the move captures.
QString stepTitle(const Node &node, const Position &before, const Position &after, bool isHidden, const Language &say);

/// "Black 21", with the number that the figure prints; empty if it prints none for that node.
QString moveName(const Trail &trail, qsizetype index, const DrawnFigure &figure, const Language &say);

/// The comment of a node, or else its judgement of the move, led by `move`, its sign and the node's name.
QList<Paragraph> wordsOf(const Node &node, const QString &move, const Language &say);

/// The comments, names and judgements of the nodes from `first` to `last`, each led by the name of its move.
QList<Paragraph> commentaryOf(const Trail &trail, qsizetype first, qsizetype last, const DrawnFigure &figure,
                              const Language &say);

/// The words that pose the problem at an index.
QList<Paragraph> statementOf(const Trail &trail, qsizetype index, const Language &say);

/// The words of a node that is played while a problem is tried.
QList<Paragraph> wordsInTry(const Node &node, Stone solver, const Language &say);

} // namespace stonecell::go
