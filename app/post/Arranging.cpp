#include "app/post/Arranging.h"

#include "core/catalog/BlockOptions.h"

#include <QRegularExpression>

namespace stonecell::post {
namespace {

/// The front matter, and the paragraphs and blocks that lie in no list or quote, in the order of the text.
QList<SourceRange> topBlocks(const Post &post)
{
    QList<SourceRange> ranges;
    for (const TextNode &node : post.text.children) {
        if (node.kind == TextNode::Kind::Abreast || node.kind == TextNode::Kind::Beside)
            std::ranges::transform(node.children, std::back_inserter(ranges), &TextNode::range);
        else
            ranges.append(node.range);
    }
    std::ranges::sort(ranges, {}, &SourceRange::start);
    return ranges;
}

/// How many line ends there are in the white space from the offset on, forwards or backwards.
int endingsAround(const QString &text, qsizetype offset, int step)
{
    int count = 0;
    for (qsizetype at = step > 0 ? offset : offset - 1; at >= 0 && at < text.size() && text[at].isSpace(); at += step)
        count += text[at] == u'\n' || (text[at] == u'\r' && !QStringView(text).sliced(at).startsWith(u"\r\n"));
    return count;
}

/// Where the next line starts.
qsizetype pastEnding(const QString &text, qsizetype offset)
{
    static const QRegularExpression rest(uR"([^\r\n]*(?:\r\n?|\n)?)"_s);
    return rest.match(text, offset).capturedEnd();
}

} // namespace

TextEdit insertionOf(const PostDocument &document, qsizetype offset, const QString &markdown)
{
    const QString &text = document.text();
    const SourceRange front = document.parsed().front.range;
    if (front.length() > 0 && offset <= front.end)
        offset = pastEnding(text, front.end);
    for (const SourceRange &block : topBlocks(document.parsed())) {
        if (block.start < offset && offset <= block.end)
            offset = pastEnding(text, block.end);
    }
    while (offset > 0 && (text[offset - 1] == u' ' || text[offset - 1] == u'\t') && endingsAround(text, offset, -1) > 0)
        --offset;
    const bool isFirst = QStringView(text).first(offset).trimmed().isEmpty();
    const QString before(isFirst ? 0 : std::max(0, 2 - endingsAround(text, offset, -1)), u'\n');
    const QString after(endingsAround(text, offset, 1) > 0 ? 0 : 1, u'\n');
    return {{offset, offset}, document.withOwnEndings(before + markdown + after, offset)};
}

TextEdit removalOf(const PostDocument &document, const DiagramBlock &block)
{
    const QString &text = document.text();
    if (!block.margin.trimmed().isEmpty() || pastEnding(text, block.range.end) == block.range.end)
        return {block.range};
    static const QRegularExpression blankLines(uR"((?:[ \t]*(?:\r\n?|\n))*)"_s);
    const bool followsBlank = block.range.start == 0 || endingsAround(text, block.range.start, -1) > 1;
    const bool opensLine = block.margin.isEmpty();
    return {{block.range.start,
             followsBlank && opensLine ? blankLines.match(text, block.range.end).capturedEnd() : block.range.end}};
}

QList<TextEdit> moveOf(const PostDocument &document, const DiagramBlock &block, bool isUpwards)
{
    const QList<SourceRange> blocks = topBlocks(document.parsed());
    const qsizetype own = blocks.indexOf(block.range);
    const qsizetype other = own + (isUpwards ? -1 : 1);
    if (own < 0 || other < 0 || other >= blocks.size())
        return {};
    const QString markdown = withLineFeeds(document.text().sliced(block.range.start, block.range.length()));
    return {insertionOf(document, isUpwards ? blocks[other].start : blocks[other].end, markdown + u'\n'),
            removalOf(document, block)};
}

bool areNeighbours(const PostDocument &document, const DiagramBlock &first, const DiagramBlock &second)
{
    return document.text()
        .sliced(first.range.end, second.range.start - first.range.end)
        .remove(u'>')
        .trimmed()
        .isEmpty();
}

Result<TextEdit> editOfOption(const PostDocument &document, const DiagramBlock &block, const QString &name,
                              const std::optional<QString> &value)
{
    if (block.options.isEmpty() && !block.words.isEmpty())
        return failure(Tr::tr("the options of this diagram have a mistake; mend that in the text first"));
    GivenOptions options = block.options;
    options.remove(name);
    if (value)
        options.insert(name, *value);
    if (name == u"name") // Readers find a diagram by its number.
        options.remove(u"unnumbered"_s);
    return editOfOptions(document.text(), block, options);
}

Result<QList<TextEdit>> renamingOf(const PostDocument &document, const DiagramBlock &block, const QString &name)
{
    const QList<DiagramBlock> &all = document.parsed().diagrams;
    if (name == block.name())
        return QList<TextEdit>();
    if (!name.isEmpty() && !std::ranges::find(placingOptions(), u"name"_s, &Option::name)->accepts(name))
        return failure(Tr::tr("a name is one word of the letters a to z, digits and hyphens"));
    if (const auto other = std::ranges::find(all, name, &DiagramBlock::name); !name.isEmpty() && other != all.end())
        return failure(Tr::tr("%1 has that name already").arg(labelOf(*other)));
    return editOfOption(document, block, u"name"_s, name.isEmpty() ? std::nullopt : std::optional(name))
        .map([&](const TextEdit &own) {
            QList<TextEdit> edits{own};
            if (name.isEmpty() || std::ranges::count(all, block.name(), &DiagramBlock::name) > 1
                || block.name().isEmpty())
                return edits;
            const QRegularExpression link(uR"(\]\(#\K%1(?=\)))"_s.arg(block.name()));
            for (const QRegularExpressionMatch &match : link.globalMatch(document.text())) {
                if (match.capturedStart() < block.range.start || match.capturedStart() > block.range.end)
                    edits.append({{match.capturedStart(), match.capturedEnd()}, name});
            }
            return edits;
        });
}

QString unusedName(const Post &post, const DiagramBlock &block)
{
    static const QRegularExpression gap(u"[^a-z0-9]+"_s);
    static const QRegularExpression accent(uR"(\p{M})"_s);
    const QString caption =
        block.options[u"caption"_s].normalized(QString::NormalizationForm_D).remove(accent).toLower();
    const QString stem = caption.split(gap, Qt::SkipEmptyParts).mid(0, 3).join(u'-');
    // A name with the diagram's number in it would mislead once that has changed.
    for (int count = 0;; ++count) {
        const QString letters = QString(count / 26 + 1, QChar(u'a' + count % 26));
        const QString name = stem.isEmpty() ? u"dia-%1"_s.arg(letters)
                             : count == 0   ? stem
                                            : u"%1-%2"_s.arg(stem, letters);
        if (std::ranges::count(post.diagrams, name, &DiagramBlock::name) == 0)
            return name;
    }
}

QString labelOf(const DiagramBlock &block)
{
    return block.number > 0 ? Tr::tr("Dia. %1").arg(block.number) : Tr::tr("Diagram at line %1").arg(block.line);
}

} // namespace stonecell::post
