#pragma once

#include "app/publish/OptionUse.h"

namespace stonecell {

struct DiagramOptions
{
    Options options;
    QStringList given; ///< the names of those that the diagram itself sets
};

struct Embedding
{
    enum class Language { Markdown, Html };

    Language language = Language::Markdown;
    QString encoding; ///< of the page; by default it is detected
    /// Gives the options of a diagram, from the words that follow its tag.
    std::function<Result<DiagramOptions>(const QString &words)> optionsFor;
    OptionUse *commandUse = nullptr; ///< It learns which of the command's own options have applied.
    SharedCss *sharedCss = nullptr;  ///< It takes the CSS, in place of a style element.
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
