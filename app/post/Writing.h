#pragma once

#include "app/post/PostTextView.h"

// The commands that type Markdown for the user. Each is one undo step.

namespace stonecell::post {

/// Puts the sign on both sides of the selection, or takes it away if it is there.
void toggleEmphasis(PostDocument &document, PostTextView &text, const QString &sign);

/// Makes the caret's line a heading, then a lesser one, and after the third plain text again.
void cycleHeading(PostDocument &document, PostTextView &text);

/// Selects the title in the front matter, which is added if it is missing.
void editTitle(PostDocument &document, PostTextView &text);

/// Asks for a stone or a mark, and gives it as it is written in a sentence; empty after Cancel.
QString askForStone(QWidget *parent);

/// Asks which diagram is meant, starting from the one nearest to the line. -1 after Cancel.
int askForDiagram(QWidget *parent, const Post &post, int line);

} // namespace stonecell::post
