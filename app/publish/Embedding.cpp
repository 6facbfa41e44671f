#include "app/publish/Embedding.h"

#include "app/publish/PostDrawing.h"
#include "core/catalog/Catalog.h"
#include "core/markup/CodeBlocks.h"
#include "core/markup/Html.h"
#include "core/markup/Markdown.h"
#include "core/markup/Scripts.h"
#include "core/post/SourceLines.h"
#include "core/web/HtmlBlocks.h"
#include "core/web/HtmlPost.h"
#include "core/web/SharedCss.h"

#include <QStringEncoder>

namespace stonecell {
namespace {

/// The elements around a diagram that has a name or a place.
struct Wrapping
{
    QByteArray before;
    QByteArray after;
    QByteArray side; ///< if it stands beside its text
};

/// By the lines of their blocks.
QHash<int, Wrapping> wrappingsOf(const Post &post)
{
    QHash<int, Wrapping> wrappings;
    forEachNode(post.text, [&wrappings](const TextNode &node) {
        if (node.kind == TextNode::Kind::Abreast) {
            wrappings[node.children.front().line].before = "<div class=\"stonecell-abreast\">";
            wrappings[node.children.back().line].after = "</div>";
            for (const TextNode &diagram : node.children)
                wrappings[diagram.line];
        } else if (node.kind == TextNode::Kind::Beside) {
            wrappings[node.children.front().line].side = node.alignment == Qt::AlignRight ? "right" : "left";
        }
    });
    return wrappings;
}

class Embedder
{
public:
    Embedder(const QByteArray &page, const DecodedText &decoded, Warnings ofDecoding, const Embedding &embedding)
        : m_page(page),
          m_decoded(decoded),
          m_ofDecoding(std::move(ofDecoding)),
          m_embedding(embedding),
          m_css(embedding.sharedCss ? embedding.sharedCss : &m_ownCss)
    {}

    EmbeddedPage run();

private:
    struct Replacement
    {
        qsizetype start = 0;
        qsizetype end = 0;
        QByteArray bytes;
        QByteArray lineBreak; ///< with whatever keeps the next line in the same quote or list item; none in a sentence
    };
    /// From a place in a diagram's own text to the page. Line 0 stands for the diagram as a whole.
    using Placer = std::function<Location(Location)>;

    void replaceBlocks();
    void replaceBlock(const FencedBlock &block, const FenceInfo &info, const DiagramBlock &known,
                      const Wrapping *wrapping);
    void replaceWords(const Post &post, const QString &text);
    void replaceScripts();
    std::optional<Page> draw(const DiagramKey &key, const Placer &place);
    QByteArray write(const Page &page, const QByteArray &lineBreak);
    void addStyle();
    QByteArray lineEnding() const;

    const QByteArray &m_page;
    const DecodedText &m_decoded;
    Warnings m_ofDecoding; ///< They matter only if a diagram has foreign text: the rest is passed on as it is.
    const Embedding &m_embedding;
    SharedCss m_ownCss;
    SharedCss *m_css;
    GivenOptions m_defaults = m_embedding.defaults;
    LinkScope m_scope{m_embedding.folder, m_embedding.allowedFolder};
    bool m_placesDiagrams = false;
    QList<Replacement> m_replacements;
    bool m_hasPlayerScript = false;
    EmbeddedPage m_result;
};

EmbeddedPage Embedder::run()
{
    if (m_embedding.language == Embedding::Language::Markdown)
        replaceBlocks();
    else
        replaceScripts();
    if (!m_result.errors.isEmpty())
        return m_result;
    m_result.diagramCount = m_replacements.size();
    if (!m_replacements.isEmpty() && !m_embedding.sharedCss)
        addStyle();

    qsizetype copied = 0;
    for (const Replacement &one : m_replacements) {
        m_result.bytes += m_page.sliced(copied, one.start - copied) + one.bytes;
        copied = one.end;
    }
    m_result.bytes += m_page.sliced(copied);
    return m_result;
}

void Embedder::replaceBlocks()
{
    const Result<QList<FencedBlock>> blocks = fencedBlocks(m_page, m_decoded.text);
    if (!blocks) {
        m_result.errors.append(blocks.error());
        return;
    }
    // A post that uses none of this comes out as it always has.
    const Post post = parsePost(m_decoded.text);
    const bool hasNames =
        std::ranges::any_of(post.diagrams, [](const DiagramBlock &one) { return !one.name().isEmpty(); });
    const bool isNumbered = hasNames || post.front.isNumbered.value_or(false);
    const QHash<int, Wrapping> wrappings = wrappingsOf(post);
    m_placesDiagrams = isNumbered || !wrappings.isEmpty() || !post.stones.isEmpty();
    if (m_placesDiagrams)
        addPlacingRules(*m_css);
    if (isNumbered && post.front.language)
        m_defaults.insert(u"language"_s, post.language.code());
    QHash<int, DiagramBlock> numbered;
    for (const DiagramBlock &block : isNumbered ? post.diagrams : QList<DiagramBlock>())
        numbered.insert(block.line, block);

    for (const FencedBlock &block : *blocks) {
        const auto wrapping = wrappings.constFind(block.line);
        if (const FenceInfo info = FenceInfo::of(block.info, isBoardTag); isBoardTag(info.tag))
            replaceBlock(block, info, numbered.value(block.line), wrapping == wrappings.cend() ? nullptr : &*wrapping);
    }
    for (const Diagnostic &error : hasNames ? post.errors : QList<Diagnostic>()) {
        if (std::ranges::count(m_result.errors, error.message, &Diagnostic::message) == 0)
            m_result.errors.append(error);
    }
    replaceWords(post, m_decoded.text);
    std::ranges::sort(m_replacements, {}, &Replacement::start);
}

void Embedder::replaceBlock(const FencedBlock &block, const FenceInfo &info, const DiagramBlock &known,
                            const Wrapping *wrapping)
{
    const auto place = [&block](Location own) {
        return Location{block.line + own.line, int(block.prefix.size()) + std::max(1, own.column)};
    };
    if (block.runsOn)
        return m_result.errors.append({Tr::tr("this block lacks its closing fence"), place({})});
    if (!m_page.sliced(block.start, block.end - block.start).isValidUtf8())
        m_result.warnings.adopt(std::exchange(m_ofDecoding, {}), [&](Location) { return place({}); });
    const std::optional<Page> page =
        draw(DiagramKey::of({.words = info.options, .body = block.content}, m_scope, m_defaults, true), place);
    if (!page)
        return;
    const QByteArray lineBreak = lineEnding() + block.prefix;
    QByteArray html = write(withNumber(*page, known.number), lineBreak);
    if (m_placesDiagrams) {
        const QByteArray id =
            known.name().isEmpty() ? QByteArray() : QByteArray(" id=\"" + known.name().toLatin1() + '"');
        html = "<div class=\"stonecell-diagram\"" + id + '>' + lineBreak + html + lineBreak + "</div>";
    }
    if (wrapping && !wrapping->side.isEmpty()) {
        html = "<div class=\"stonecell-" + wrapping->side
               + "\" style=\"width:" + QByteArray::number(widthBesideText(*page)) + "px\">" + html + "</div>";
    } else if (wrapping) {
        html = wrapping->before + html + wrapping->after;
    }
    // Markdown takes all up to a blank line for more of the HTML.
    const QByteArrayView rest = QByteArrayView(m_page).sliced(block.end);
    const bool needsBlankLine = !block.endsItem && !rest.startsWith(QByteArray(lineEnding() + lineEnding()))
                                && rest != lineEnding() && !rest.isEmpty();
    m_replacements.append({block.start, block.end, needsBlankLine ? html + lineBreak : html, lineBreak});
}

/// Stones and references are spelt in ASCII, and so each is found among the bytes by how many such precede it.
void Embedder::replaceWords(const Post &post, const QString &text)
{
    const QString bytes = QString::fromLatin1(m_page);
    const SourceLines ofText(text);
    const SourceLines ofBytes(bytes);
    const auto replace = [&](SourceRange range, const QByteArray &replacement) {
        const int line = ofText.lineAt(range.start);
        const QString spelling = text.sliced(range.start, range.length());
        qsizetype inBytes = ofBytes.at(line).start - 1;
        for (qsizetype inText = ofText.at(line).start - 1; inText < range.start && !spelling.isEmpty();) {
            inText = text.indexOf(spelling, inText + 1);
            inBytes = bytes.indexOf(spelling, inBytes + 1);
        }
        if (inBytes >= ofBytes.at(line).start && inBytes < ofBytes.at(line).end)
            m_replacements.append({inBytes, inBytes + spelling.size(), replacement});
    };
    QHash<DiagramKey, QByteArray> stones;
    for (const InlineStone &stone : post.stones) {
        const DiagramKey key = DiagramKey::of(stone, m_defaults, true);
        if (!stones.contains(key)) {
            const std::optional<Page> page = draw(key, [&stone](Location) { return Location{stone.block.line, 1}; });
            stones.insert(key, page ? htmlStone(*page, *m_css).toGuestBytes({}, {}) : QByteArray());
        }
        replace(stone.block.range, stones[key]);
    }
    for (const Reference &reference : post.references) {
        if (reference.diagram < 0)
            continue;
        const QString label = diagramLabel(QString::number(post.diagrams[reference.diagram].number), post.language);
        replace(reference.range, '[' + Html::text(QString(label).replace(u' ', QChar::Nbsp)).toGuestBytes({}, {})
                                     + "](#" + reference.name.toLatin1() + ')');
    }
}

void Embedder::replaceScripts()
{
    for (const WritingScript &script : scriptsCalling(m_page, "POSITION")) {
        if (!script.output) {
            m_result.warnings.add(Tr::tr("this script does more than write diagrams and strings, so it stays as it is"),
                                  locate(m_page, script.start));
            continue;
        }
        QByteArray html;
        for (const Written &part : *script.output) {
            const auto place = [&](Location own) { return Passage{.start = locate(m_page, part.start)}.placeOf(own); };
            if (!part.isCall) {
                html += part.text;
                continue;
            }
            Warnings warnings;
            const QString call = decodeText(part.text, {m_decoded.encoding}, warnings).value_or(DecodedText()).text;
            m_result.warnings.adopt(warnings, place);
            const DiagramBlock block{.words = u"from=position"_s, .body = call};
            if (const std::optional<Page> page = draw(DiagramKey::of(block, m_scope, m_defaults, true), place))
                html += write(*page, lineEnding());
        }
        m_replacements.append({script.start, script.end, html, lineEnding()});
    }
}

std::optional<Page> Embedder::draw(const DiagramKey &key, const Placer &place)
{
    Warnings warnings;
    const Result<Page> page = drawDiagram(key, warnings, {}, m_embedding.parser);
    m_result.warnings.adopt(warnings, place);
    if (page)
        return *page;
    // What names a file of its own is about a theme.
    const Diagnostic &error = page.error();
    m_result.errors.append(error.file.isEmpty() ? Diagnostic{error.message, place(error.location)} : error);
    return std::nullopt;
}

QByteArray Embedder::write(const Page &page, const QByteArray &lineBreak)
{
    auto [html, css] = htmlBlocks(page, CssUse::Shared, false, &m_hasPlayerScript);
    m_css->add(css);
    // Markdown would take a span for the start of a paragraph.
    if (m_embedding.language == Embedding::Language::Markdown && figuresOf(page).first()->isInline)
        html = Html::element(u"div", {}, html);
    return html.toGuestBytes(css.scopeClasses, lineBreak);
}

void Embedder::addStyle()
{
    const Html element = Html::style(QString::fromLatin1(m_ownCss.textBeyond({})));
    const auto first =
        std::ranges::find_if(m_replacements, [](const Replacement &one) { return !one.lineBreak.isEmpty(); });
    if (first == m_replacements.end()) { // There are only stones, and a sentence is no place for it.
        const QByteArray ending = lineEnding();
        m_replacements.append(
            {m_page.size(), m_page.size(), ending + ending + element.toGuestBytes({}, ending) + ending});
        return;
    }
    const QByteArray style = element.toGuestBytes({}, first->lineBreak) + first->lineBreak;
    const qsizetype headEnd = m_embedding.language == Embedding::Language::Html
                                  ? m_page.first(first->start).toLower().lastIndexOf("</head>")
                                  : -1;
    if (headEnd >= 0)
        m_replacements.prepend({headEnd, headEnd, style});
    else
        first->bytes.prepend(style);
}

QByteArray Embedder::lineEnding() const
{
    const auto first = std::ranges::find_if(m_page, [](char byte) { return byte == '\n' || byte == '\r'; });
    if (first == m_page.end() || *first == '\n')
        return "\n";
    return QByteArrayView(first, m_page.end()).startsWith("\r\n") ? "\r\n" : "\r";
}

} // namespace

EmbeddedPage embedDiagrams(const QByteArray &page, const Embedding &embedding)
{
    Warnings warnings;
    const Result<DecodedText> decoded =
        decodeText(page, {embedding.encoding, {{declaredHtmlEncoding(page)}}}, warnings);
    if (!decoded)
        return {.errors = {decoded.error()}};
    if (!decoded->encoding.startsWith(u"UTF-16"))
        return Embedder(page, *decoded, warnings, embedding).run();

    EmbeddedPage result = Embedder(decoded->text.toUtf8(), {decoded->text, u"UTF-8"_s}, warnings, embedding).run();
    const bool hasMark = page.startsWith("\xff\xfe") || page.startsWith("\xfe\xff");
    QStringEncoder encoder(decoded->encoding == u"UTF-16BE" ? QStringEncoder::Utf16BE : QStringEncoder::Utf16LE,
                           hasMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    result.bytes = encoder(QString::fromUtf8(result.bytes));
    return result;
}

} // namespace stonecell
