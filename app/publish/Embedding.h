#pragma once

#include "core/publish/OptionParser.h"

// Diagrams drawn within somebody's own page.

namespace stonecell {

class SharedCss;

struct Embedding
{
    enum class Language { Markdown, Html };

    Language language = Language::Markdown;
    QString encoding;               ///< of the page; by default it is detected
    QString folder;                 ///< of the page, from which its links and the paths of themes count
    GivenOptions defaults;          ///< for every diagram that does not say otherwise
    OptionParser *parser = nullptr; ///< It learns which of those have applied.
    SharedCss *sharedCss = nullptr; ///< It takes the CSS, in place of a style element.
    QString allowedFolder;          ///< to which links may lead, beside the page's own
};

struct EmbeddedPage
{
    QByteArray bytes; ///< only if there are no errors
    qsizetype diagramCount = 0;
    QList<Diagnostic> errors;
    Warnings warnings;
};

/// Draws the fenced diagrams of a Markdown post, or the POSITION.JS scripts of an HTML page, and leaves every other
/// byte as it is. Locations are the page's own.
EmbeddedPage embedDiagrams(const QByteArray &page, const Embedding &embedding);

} // namespace stonecell
