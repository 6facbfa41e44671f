#include "core/post/Post.h"

#include "core/base/Limits.h"
#include "core/catalog/BlockOptions.h"
#include "core/catalog/Catalog.h"
#include "core/io/Gzip.h"
#include "core/io/Links.h"
#include "core/markup/CodeBlocks.h"
#include "core/markup/Markdown.h"
#include "core/post/FrontMatter.h"
#include "core/post/PostImages.h"
#include "core/post/TextTree.h"
#include "core/publish/OptionParser.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace stonecell {
namespace {

DiagramBlock diagramBlockOf(const FencedBlock &fenced, const FenceInfo &info, const QString &text,
                            const SourceLines &lines)
{
    const SourceRange opening = lines.at(fenced.line);
    qsizetype start = opening.start;
    while (start < opening.end && text[start] != u'`' && text[start] != u'~')
        ++start;
    qsizetype infoStart = start;
    while (infoStart < opening.end && text[infoStart] == text[start])
        ++infoStart;
    return {.tag = info.tag,
            .words = info.options,
            .options = readOptionWords(info.options, blockOptions()).value_or(GivenOptions()),
            .body = fenced.content,
            .line = fenced.line,
            .lastLine = fenced.lastLine,
            .range = {start, lines.at(fenced.lastLine).end},
            .infoRange = {infoStart, opening.end},
            .bodyRange = {lines.at(fenced.line + 1).start, lines.at(fenced.lastLine + (fenced.isClosed ? 0 : 1)).start},
            .margin = QString::fromLatin1(fenced.prefix),
            .runsOn = fenced.runsOn};
}

/// Returns their indexes by their names.
QHash<QString, int> numberDiagrams(Post &post)
{
    QHash<QString, int> byName;
    // Footnotes come last, wherever they are written, and one that nothing refers to is not shown at all.
    QList<int> order;
    forEachNode(post.text, [&order](const TextNode &node) {
        if (node.kind == TextNode::Kind::Diagram)
            order.append(node.number);
    });
    const QSet<int> shown(order.begin(), order.end());
    for (int i = 0; i < post.diagrams.size(); ++i) {
        if (!shown.contains(i))
            order.append(i);
    }
    int count = 0;
    for (const int i : std::as_const(order)) {
        DiagramBlock &block = post.diagrams[i];
        const QString name = block.name();
        const bool isPlain = block.options.contains(u"unnumbered"_s) || block.options.contains(u"tile"_s);
        if (!name.isEmpty() || (post.front.isNumbered.value_or(true) && !isPlain))
            block.number = ++count;
        if (block.runsOn)
            post.errors.append(block.inPost({Tr::tr("this block lacks its closing fence")}));
        if (byName.contains(name)) {
            post.errors.append(block.inPost({Tr::tr("the diagram at line %1 is named %2 already")
                                                 .arg(post.diagrams[byName[name]].line)
                                                 .arg(quoted(name))}));
        } else if (!name.isEmpty()) {
            byName.insert(name, i);
        }
    }
    return byName;
}

/// Hands out anchors, of which no two are alike.
class Anchors
{
public:
    explicit Anchors(const QStringList &names) : m_taken(names.begin(), names.end()) {}

    /// As GitHub makes one of a heading, so that the links of a post work in both.
    QString take(const QString &words)
    {
        static const QRegularExpression signs(uR"([^\p{L}\p{M}\p{N}_ -])"_s);
        QString stem = words.toLower().remove(signs).trimmed().replace(u' ', u'-');
        if (stem.isEmpty())
            stem = u"part"_s;
        QString anchor = stem;
        while (m_taken.contains(anchor))
            anchor = u"%1-%2"_s.arg(stem).arg(++m_repeats[stem]);
        m_taken.insert(anchor);
        return anchor;
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_repeats;
};

void resolveReferences(Post &post, const QHash<QString, int> &byName, const SourceLines &lines)
{
    for (Reference &reference : post.references) {
        reference.diagram = byName.value(reference.name, -1);
        if (reference.diagram >= 0)
            continue;
        const int column = int(reference.range.start - lines.at(reference.line).start) + 1;
        post.errors.append({Tr::tr("no diagram has name=%1").arg(reference.name), {reference.line, column}});
    }
    forEachNode(post.text, [&](TextNode &node) {
        if (node.kind != TextNode::Kind::Link || node.number == 0)
            return;
        const int diagram = post.references[std::exchange(node.number, 0) - 1].diagram;
        const QString number = diagram < 0 ? u"?"_s : QString::number(post.diagrams[diagram].number);
        node.children = {TextNode{.text = diagramLabel(number, post.language).replace(u' ', QChar::Nbsp)}};
    });
}

void giveAnchors(Post &post, const QHash<QString, int> &byName)
{
    Anchors anchors(byName.keys());
    const auto nameOf = [&](int diagram) {
        const QString name = post.diagrams[diagram].name();
        return byName.value(name, -1) == diagram ? name : QString();
    };
    QHash<int, QString> notes;
    forEachNode(post.text, [&](TextNode &node) {
        if (node.kind == TextNode::Kind::Diagram)
            node.anchor = nameOf(node.number);
        else if (node.kind == TextNode::Kind::Heading)
            node.anchor = anchors.take(node.plainText());
        else if (node.kind == TextNode::Kind::Footnote)
            node.anchor = notes[node.number] = anchors.take(u"note %1"_s.arg(node.number));
    });
    QHash<int, QString> marks;
    forEachNode(post.text, [&](TextNode &node) {
        if (node.kind == TextNode::Kind::NoteMark) {
            node.address = u'#' + notes[node.number];
            if (!marks.contains(node.number))
                node.anchor = marks[node.number] = anchors.take(u"to note %1"_s.arg(node.number));
        } else if (node.kind == TextNode::Kind::Footnote && marks.contains(node.number)) {
            node.address = u'#' + marks[node.number];
        }
    });
}

void reportDeadLinks(Post &post)
{
    QSet<QString> targets{u"#"_s, u"#top"_s};
    for (const Reference &reference : std::as_const(post.references))
        targets.insert(u'#' + reference.name); // A bad one is an error already.
    forEachNode(post.text, [&targets](const TextNode &node) { targets.insert(u'#' + node.anchor); });
    forEachNode(post.text, [&](const TextNode &node) {
        if (node.kind == TextNode::Kind::Link && node.address.startsWith(u'#') && !targets.contains(node.address))
            post.warnings.remark(Tr::tr("no heading or diagram is named %1").arg(quoted(node.address)), {node.line, 1});
    });
}

/// Markdown leaves such a footnote out without a word.
void reportUnusedFootnotes(Post &post, const QString &text, const SourceLines &lines)
{
    static const QRegularExpression definition(uR"((*ANYCRLF)(?m)^\[\^[^\]\s]+\]:)"_s);
    QSet<int> shown;
    forEachNode(post.text, [&shown](const TextNode &node) {
        const bool isCode = node.kind == TextNode::Kind::CodeBlock || node.kind == TextNode::Kind::Diagram;
        for (int line = node.line; (isCode || node.kind == TextNode::Kind::Footnote) && line <= node.lastLine; ++line)
            shown.insert(line);
    });
    for (const QRegularExpressionMatch &match : definition.globalMatch(text)) {
        if (const int line = lines.lineAt(match.capturedStart()); !shown.contains(line))
            post.warnings.remark(Tr::tr("nothing refers to this footnote, so it is not shown"), {line, 1});
    }
}

/// Gathers the diagrams that have a `place` with their neighbours.
void placeDiagrams(TextNode &parent, const Post &post)
{
    using Kind = TextNode::Kind;
    const auto placeOf = [&post](const TextNode &node) {
        return node.kind == Kind::Diagram ? post.diagrams[node.number].options.value(u"place"_s) : QString();
    };
    const auto isOutOfRow = [&placeOf](const TextNode &node) { return placeOf(node) != u"row"; };
    const auto endsBeside = [](const TextNode &node) {
        return node.kind == Kind::Diagram || node.kind == Kind::Heading || node.kind == Kind::Rule
               || node.kind == Kind::Footnote;
    };
    std::vector<TextNode> nodes = std::exchange(parent.children, {});
    for (TextNode &node : nodes)
        placeDiagrams(node, post);
    for (auto first = nodes.begin(); first != nodes.end();) {
        const QString place = placeOf(*first);
        auto end = first + 1;
        if (place == u"row") {
            const auto length = std::find_if(first, nodes.end(), isOutOfRow) - first;
            end = first + (length == 4 ? 2 : std::min<qsizetype>(length, 3)); // None is left alone.
        } else if (!place.isEmpty()) {
            end = std::find_if(end, nodes.end(), endsBeside);
        }
        if (place.isEmpty() || (place == u"row" && end == first + 1)) {
            parent.children.push_back(std::move(*first++));
            continue;
        }
        TextNode group{.kind = place == u"row" ? Kind::Abreast : Kind::Beside,
                       .alignment = place == u"right" ? Qt::AlignRight : Qt::AlignLeft,
                       .line = first->line,
                       .lastLine = (end - 1)->lastLine,
                       .range = {first->range.start, (end - 1)->range.end}};
        std::move(std::exchange(first, end), end, std::back_inserter(group.children));
        parent.children.push_back(std::move(group));
    }
}

} // namespace

Diagnostic DiagramBlock::inPost(const Diagnostic &own) const
{
    const Diagnostic inBlock = own.file.isEmpty() ? own : ofLinkedFile(own.file, own);
    return {inBlock.message, {line + inBlock.location.line, int(margin.size()) + std::max(1, inBlock.location.column)}};
}

Post parsePost(const QString &text, const std::optional<Language> &language)
{
    Post post;
    post.front = readFrontMatter(text, post.warnings);
    post.language = language.value_or(post.front.language.value_or(Language()));
    const Result<QList<FencedBlock>> blocks = fencedBlocks(text.toUtf8(), text);
    if (!blocks) {
        post.errors.append(blocks.error());
        return post;
    }
    const SourceLines lines(text);
    for (const FencedBlock &block : *blocks) {
        const FenceInfo info = FenceInfo::of(block.info, isBoardTag);
        if (!isBoardTag(info.tag))
            continue;
        if (post.diagrams.size() == limits::diagramsInPage) {
            post.errors.append({Tr::tr("the text has more than the limit of %L1 diagrams").arg(limits::diagramsInPage),
                                {block.line, 1}});
            break;
        }
        post.diagrams.append(diagramBlockOf(block, info, text, lines));
    }
    readTextTree(post, text, lines);
    const QHash<QString, int> byName = numberDiagrams(post);
    resolveReferences(post, byName, lines);
    giveAnchors(post, byName);
    reportDeadLinks(post);
    reportUnusedFootnotes(post, text, lines);
    placeDiagrams(post.text, post);
    return post;
}

QStringList linksOf(const Post &post)
{
    QStringList links;
    for (const DiagramBlock &block : post.diagrams)
        links.append(block.file());
    forEachNode(post.text, [&links](const TextNode &node) {
        if (node.kind == TextNode::Kind::Image)
            links.append(imageLink(node.address));
    });
    links.removeAll(QString());
    return links;
}

QString diagramLabel(const QString &number, const Language &say)
{
    return say("Dia. %1").arg(number);
}

bool isPostName(const QString &source)
{
    static const QStringList extensions{u"md"_s, u"markdown"_s, u"mdown"_s, u"mkd"_s};
    const Sample *sample = findSample(sampleName(source));
    return extensions.contains(QFileInfo(withoutGzipSuffix(sample ? sample->path : source)).suffix().toLower());
}

} // namespace stonecell
