#pragma once

#include "core/base/Diagnostic.h"
#include "core/go/Diagram.h"
#include "core/markup/Html.h"

#include <functional>

// What the diagram notations have in common.

namespace stonecell::go {

/// Receives each diagram of a page in turn, with the place where it starts, or the reason why it cannot be read.
using DiagramSink = std::function<void(Location, const Result<Diagram> &)>;
using DiagramFinder = void(QStringView page, const DiagramSink &found, Warnings &warnings);

/// An empty diagram whose place on a board is unknown. Fails if it is larger than any board.
Result<Diagram> looseDiagram(QSize size, Qt::Edges edges, Location location);

/// For notations that give each point an edge tile of its own, in Intersection::ownEdges: makes a side an edge if a
/// tile along it says so, and forgets the tiles that then say nothing more.
void inferEdgesFromTiles(Diagram &diagram);

/// For notations without lettered stones: swaps each such letter for one of these marks. A stone that a note names
/// gets a mark that nothing else has, while any is left.
void markLetteredStones(Diagram &diagram, const QList<Mark> &marks);

/// Swaps the label of each empty point for an unused letter, unless it is one of these already, in either case.
void replaceOtherLabels(Diagram &diagram, QStringView lowerCaseLetters);

/// Where a view lies on a board: against the edges that it has, and otherwise in the middle.
QPoint cornerOn(QSize board, QSize view, Qt::Edges edges);

/// White on a black stone and black elsewhere: what every notation gives a label unasked.
Color usualTextColor(Stone stone);

/// Reads back what a writer made of a diagram, and warns of every difference. Writers thus only choose the nearest
/// form, and nothing can change silently.
void reportChanges(const Diagram &original, QStringView written, DiagramFinder find, const QString &notation,
                   Warnings &warnings);

/// The caption as an HTML element, with a line break; empty if there is neither caption nor note.
QString captionElement(const Diagram &diagram, QStringView tag, QStringView className);
/// The text of such an element at the start of the page, perhaps after the end of a script.
QString captionAtStart(QStringView page);
/// The text of an element, in which only a `br` starts a line.
QString captionIn(const HtmlNode &element);

} // namespace stonecell::go
