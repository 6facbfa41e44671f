#include "core/markup/Markdown.h"

#include "core/base/Limits.h"
#include "core/markup/Cmark.h"

#include <QMap>
#include <QRegularExpression>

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
                      .info = QString::fromUtf8(cmark_node_get_fence_info(node)),
                      .content = QString::fromUtf8(cmark_node_get_literal(node))};
    const QByteArrayView opening = lines[block.line - 1];
    block.prefix = opening.first(fenceIn(opening)).toByteArray();
    for (char &byte : block.prefix)
        byte = byte == '>' || byte == '\t' ? byte : ' ';

    // The end of a quote, a list item or the text also closes a block, and then there is no fence to take with it.
    const qsizetype next = block.line + block.content.count(u'\n');
    const QByteArrayView closing = lines.value(next);
    const QByteArrayView before = closing.first(fenceIn(closing));
    const QByteArray fence = closing.sliced(before.size()).trimmed().toByteArray();
    const bool isClosed =
        fence.size() >= 3 && fence.count(opening[block.prefix.size()]) == fence.size()
        && before.count('>') == block.prefix.count('>')
        && std::ranges::all_of(before, [](char byte) { return byte == '>' || byte == ' ' || byte == '\t'; });
    block.start = opening.data() + block.prefix.size() - text;
    block.isClosed = isClosed;
    block.lastLine = int(isClosed ? next + 1 : std::min(next, lines.size()));
    block.end = lines[block.lastLine - 1].end() - text;
    block.endsItem = !cmark_node_next(node) && cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM;

    static const QRegularExpression furtherParagraph(uR"(\S[ \t]*\n[ \t]*\n\s*\S)"_s);
    const QByteArrayView fromFence = opening.sliced(block.prefix.size());
    const auto fenceEnd = std::ranges::find_if(fromFence, [&](char byte) { return byte != fromFence.front(); });
    const QString openingFence = QString::fromLatin1(QByteArrayView(fromFence.begin(), fenceEnd));
    block.runsOn =
        (!isClosed && block.content.contains(furtherParagraph)) || block.content.contains(u'\n' + openingFence);
    return block;
}

/// Footnotes and admonitions indent what they hold by four, as a list item can, and cmark knows only the latter.
QString withNotesAsItems(QString text)
{
    static const QRegularExpression opening(
        uR"((*ANYCRLF)(?m)^([ \t>]*+)(?:\[\^[^\]\s]+\]:[ \t]*|(?:!!!|\?\?\?\+?|===) +(?=["\w])))"_s);
    // An item with nothing on its first line would end at a blank one.
    static const QRegularExpression bare(uR"((*ANYCRLF)(?m)^[ \t>]*+\[\^[^\]\s]+\]:\K[ \t]*$)"_s);
    return text.replace(bare, u" note"_s).replace(opening, uR"(\1-   )"_s);
}

/// cmark walks through every open list for each line, so its time is the lines times the depth.
Result<void> checkNesting(const QList<QByteArrayView> &lines)
{
    static const QRegularExpression marks(uR"(\A(?:[ \t]*+(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])))*+)"_s);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].size() > limits::markdownIndent
            && marks.match(QString::fromLatin1(lines[i])).capturedLength() > limits::markdownIndent) {
            return failure(
                Tr::tr("lists and quotes are nested past the limit of %1 columns").arg(limits::markdownIndent),
                {int(i + 1), 1});
        }
    }
    return {};
}

/// Adds the blocks that start on other lines than those found already.
void findBlocks(const QString &text, const QByteArray &markdown, const QList<QByteArrayView> &lines,
                QMap<int, FencedBlock> &byLine)
{
    const CmarkDocument document = parseMarkdown(text, Dialect::CommonMark);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()), cmark_iter_free);
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk.get());
        if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK || *cmark_node_get_fence_info(node) == '\0')
            continue;
        const int line = cmark_node_get_start_line(node);
        if (const QByteArrayView opening = lines.value(line - 1);
            fenceIn(opening) < opening.size() && !byLine.contains(line))
            byLine.insert(line, blockAt(node, lines, markdown.constData()));
    }
}

} // namespace

qsizetype frontMatterLength(const QString &text)
{
    static const QRegularExpression frontMatter(uR"((*ANYCRLF)(?ms)\A(---|\+\+\+)[ \t]*\R(?=\S).*?^\1[ \t]*$)"_s);
    return frontMatter.match(text).capturedLength();
}

Result<QList<FencedBlock>> fencedBlocks(const QByteArray &markdown, const QString &decoded)
{
    // Places are carried over by line, and a decoder may swallow a line's ending with a damaged character.
    const QList<QByteArrayView> lines = linesOf(markdown);
    if (const Result<void> shallow = checkNesting(lines); !shallow)
        return failure(shallow);
    const bool linesAgree = linesOf(decoded.toUtf8()).size() == lines.size();
    QString text = linesAgree ? decoded : QString::fromUtf8(markdown);
    blank(text, 0, frontMatterLength(text));
    QMap<int, FencedBlock> byLine;
    findBlocks(text, markdown, lines, byLine);
    // This comes second, since it may alter a line within one of those blocks.
    if (const QString withItems = withNotesAsItems(text); withItems != text)
        findBlocks(withItems, markdown, lines, byLine);
    return byLine.values();
}

} // namespace stonecell
