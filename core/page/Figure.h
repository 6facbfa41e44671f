#pragma once

#include "core/base/Diagnostic.h"
#include "core/page/Paragraph.h"
#include "core/scene/Scene.h"
#include "core/style/Element.h"

#include <any>

// A board on a page, and the three ways in which it can move.

namespace stonecell {

struct Link
{
    QString text;
    QString address; ///< http or https
};

/// A drawing with the words that belong to it. The board gives all but the scenes, which layOutPage() adds.
struct Figure
{
    Scene scene;

    QString description; ///< for screen readers
    QString caption;
    QStringList notes;
    QList<Link> links;
    bool isInline = false; ///< It stands in a sentence, like a letter.

    /// Gives the element tree of one frame, for cells of so many pixels.
    std::function<Element(int frame, int cellSize)> elements;
    int frameCount = 1;
    int cellSize = 0; ///< if the document has one of its own
    std::any model;   ///< for a format that draws the board in a notation of its own
};

/// A figure that plays its frames by itself. With one frame it is a still.
struct Loop : Figure
{
    int frameMilliseconds = 0;
};

/// A figure whose reader steps through its frames.
struct Steps : Figure
{
    QList<Paragraph> steps; ///< one for each frame
};

} // namespace stonecell
