#include "core/text/Markdown.h"

#include <cmark.h>

#include <memory>

namespace stonecell {
namespace {

/// Without their endings, and without a byte-order mark.
QList<QByteArrayView> linesOf(const QByteArray &text)
{
    QList<QByteArrayView> lines;
    qsizetype start = text.startsWith("\xef\xbb\xbf") ? 3 : 0;
    for (qsizetype at = start; at <= text.size(); ++at) {
        if (at < text.size() && text[at] != '\n' && text[at] != '\r')
            continue;
        lines.append(QByteArrayView(text).sliced(start, at - start));
        at += QByteArrayView(text).sliced(at).startsWith("\r\n");
        start = at + 1;
    }
    return lines;
}

qsizetype fenceIn(QByteArrayView line)
{
    return std::ranges::find_if(line, [](char byte) { return byte == '`' || byte == '~'; }) - line.begin();
}

FencedBlock blockAt(cmark_node *node, const QList<QByteArrayView> &lines, const char *text)
{
    FencedBlock block{.line = cmark_node_get_start_line(node),
                      .info = cmark_node_get_fence_info(node),
                      .content = cmark_node_get_literal(node)};
    const QByteArrayView opening = lines[block.line - 1];
    block.prefix = opening.first(fenceIn(opening)).toByteArray();
    for (char &byte : block.prefix)
        byte = byte == '>' || byte == '\t' ? byte : ' ';

    // The end of a quote, a list item or the text also closes a block, and then there is no fence to take with it.
    const qsizetype next = block.line + block.content.count('\n');
    const QByteArrayView closing = lines.value(next);
    const QByteArrayView before = closing.first(fenceIn(closing));
    const QByteArray fence = closing.sliced(before.size()).trimmed().toByteArray();
    const bool isClosed =
        fence.size() >= 3 && fence.count(opening[block.prefix.size()]) == fence.size()
        && before.count('>') == block.prefix.count('>')
        && std::ranges::all_of(before, [](char byte) { return byte == '>' || byte == ' ' || byte == '\t'; });
    block.start = opening.data() + block.prefix.size() - text;
    block.end = (isClosed ? closing : lines[std::min(next, lines.size()) - 1]).end() - text;
    return block;
}

} // namespace

QList<FencedBlock> fencedBlocks(const QByteArray &markdown)
{
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(markdown.constData(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()), cmark_iter_free);
    const QList<QByteArrayView> lines = linesOf(markdown);
    QList<FencedBlock> blocks;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk.get());
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK && *cmark_node_get_fence_info(node) != '\0')
            blocks.append(blockAt(node, lines, markdown.constData()));
    }
    return blocks;
}

} // namespace stonecell
