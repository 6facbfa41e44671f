#pragma once

#include "core/base/Diagnostic.h"

// Finding the code blocks of a post, exactly as a site generator would.

namespace stonecell {

struct FencedBlock
{
    qsizetype start = 0; ///< of the opening fence, past whatever marks the quote or the list that holds it
    qsizetype end = 0;   ///< of the last line, before its ending
    int line = 0;        ///< of the opening fence
    QString info;        ///< what follows that fence
    QString content;
    QByteArray prefix;     ///< with which a further line stays in the same quote or list item
    bool endsItem = false; ///< Nothing follows it in its list item.
    bool runsOn = false;   ///< Its closing fence seems forgotten, so that it has swallowed text or another block.
    bool isClosed = false; ///< Its last line is a fence.
    int lastLine = 0;
};

/// Of the YAML or TOML in which site generators keep their settings, with the lines around it; or 0.
qsizetype frontMatterLength(const QString &text);

/// The fenced code blocks of a CommonMark text, past its front matter. It is given as bytes, in any encoding in which
/// ASCII stands for itself, and decoded.
Result<QList<FencedBlock>> fencedBlocks(const QByteArray &markdown, const QString &decoded);

} // namespace stonecell
