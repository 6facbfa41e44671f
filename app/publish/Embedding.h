#pragma once

#include "core/catalog/Content.h"

namespace stonecell {

struct Embedding
{
    enum class Language { Markdown, Html };

    Language language = Language::Markdown;
    QString encoding; ///< of the page; by default it is detected
    /// Gives the options of a diagram, from the words that follow its tag.
    std::function<Result<Options>(const QString &words)> optionsFor;
    SharedCss *sharedCss = nullptr; ///< It takes the CSS, in place of a style element.
};

struct EmbeddedPage
{
    QByteArray bytes; ///< only if there are no errors
    QList<Diagnostic> errors;
    Warnings warnings;
};

/// Draws the fenced diagrams of a Markdown post, or the POSITION.JS scripts of an HTML page, and leaves every other
/// byte as it is. Locations are the page's own.
EmbeddedPage embedDiagrams(const QByteArray &page, const Embedding &embedding);

} // namespace stonecell
