#pragma once

#include <QByteArray>
#include <QList>

namespace stonecell {

struct FencedBlock
{
    qsizetype start = 0; ///< of the opening fence, past whatever marks the quote or the list that holds it
    qsizetype end = 0;   ///< of the last line, before its ending
    int line = 0;        ///< of the opening fence
    QByteArray info;     ///< what follows that fence
    QByteArray content;
    QByteArray prefix; ///< with which a further line stays in the same quote or list item
};

/// The fenced code blocks of a CommonMark text in any encoding in which ASCII stands for itself.
QList<FencedBlock> fencedBlocks(const QByteArray &markdown);

} // namespace stonecell
