#include "app/publish/Embedding.h"

#include "app/publish/Export.h"
#include "core/catalog/Catalog.h"
#include "core/markup/CodeBlocks.h"
#include "core/markup/Html.h"
#include "core/markup/Markdown.h"
#include "core/markup/Scripts.h"
#include "core/web/SharedCss.h"

#include <QStringEncoder>

namespace stonecell {
namespace {

/// The HTML in ASCII, so that it suits a page of any encoding. It also has no blank line, which would end it in
/// Markdown, and no brace, which a site generator would take for a template's.
QByteArray inert(const QString &html)
{
    QByteArray bytes;
    bool isScript = false;
    for (const QString &line : html.trimmed().split(u'\n')) {
        isScript = line == u"<script>" || (isScript && line != u"</script>");
        if (!bytes.isEmpty())
            bytes += line.trimmed().isEmpty() && !isScript ? "&#10;" : "\n";
        for (const char32_t code : line.toUcs4()) {
            if (code < 0x80 && (isScript || code != u'{'))
                bytes += char(code);
            else
                bytes += isScript ? "\\u{" + QByteArray::number(code, 16) + '}' : "&#" + QByteArray::number(code) + ';';
        }
    }
    return bytes;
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
        QByteArray html;
        QByteArray prefix; ///< of each line after the first
    };
    /// From a place in a diagram's own text to the page. Line 0 stands for the diagram as a whole.
    using Placer = std::function<Location(Location)>;

    void replaceBlocks();
    void replaceScripts();
    QByteArray draw(const QByteArray &source, const Result<DiagramOptions> &chosen, const Placer &place);
    void addStyle();
    QByteArray lineEnding() const;

    const QByteArray &m_page;
    const DecodedText &m_decoded;
    Warnings m_ofDecoding; ///< They matter only if a diagram has foreign text: the rest is passed on as it is.
    const Embedding &m_embedding;
    SharedCss m_ownCss;
    SharedCss *m_css;
    QList<Replacement> m_replacements;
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

    const QByteArray ending = lineEnding();
    qsizetype copied = 0;
    for (Replacement &one : m_replacements) {
        m_result.bytes +=
            m_page.sliced(copied, one.start - copied) + one.html.replace('\n', QByteArray(ending + one.prefix));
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
    for (const FencedBlock &block : *blocks) {
        const FenceInfo info = FenceInfo::of(block.info);
        if (!isBoardTag(info.tag))
            continue;
        const auto place = [&block](Location own) {
            return Location{block.line + own.line, int(block.prefix.size()) + std::max(1, own.column)};
        };
        if (block.runsOn) {
            m_result.errors.append({Tr::tr("this block lacks its closing fence"), place({})});
            continue;
        }
        if (!m_page.sliced(block.start, block.end - block.start).isValidUtf8())
            m_result.warnings.adopt(std::exchange(m_ofDecoding, {}), [&](Location) { return place({}); });
        const QByteArray html = draw(block.content.toUtf8(), m_embedding.optionsFor(info.options), place);
        // Markdown takes a span for the start of a paragraph, and all up to a blank line for more of the HTML.
        const QByteArrayView rest = QByteArrayView(m_page).sliced(block.end);
        const bool needsBlankLine = !block.endsItem && !rest.startsWith(QByteArray(lineEnding() + lineEnding()))
                                    && rest != lineEnding() && !rest.isEmpty();
        m_replacements.append(
            {block.start, block.end,
             (html.startsWith("<span") ? "<div>" + html + "</div>" : html) + (needsBlankLine ? "\n" : ""),
             block.prefix});
    }
}

void Embedder::replaceScripts()
{
    const Result<DiagramOptions> options = m_embedding.optionsFor({}).map([this](DiagramOptions own) {
        own.options.format = u"position"_s;
        own.options.encoding = m_decoded.encoding;
        return own;
    });
    for (const WritingScript &script : scriptsCalling(m_page, "POSITION")) {
        if (!script.output) {
            m_result.warnings.add(Tr::tr("this script does more than write diagrams and strings, so it stays as it is"),
                                  locate(m_page, script.start));
            continue;
        }
        QByteArray html;
        for (const Written &part : *script.output) {
            const auto place = [&](Location own) {
                const Location start = locate(m_page, part.start);
                return own.line > 1 ? Location{start.line + own.line - 1, own.column}
                                    : Location{start.line, start.column + std::max(0, own.column - 1)};
            };
            html += part.isCall ? draw(part.text, options, place) : part.text;
        }
        m_replacements.append({script.start, script.end, html});
    }
}

QByteArray Embedder::draw(const QByteArray &source, const Result<DiagramOptions> &chosen, const Placer &place)
{
    Warnings warnings;
    const Result<QByteArrayList> files = chosen.and_then([&](DiagramOptions own) {
        Options &options = own.options;
        options.isFragment = true;
        options.sharedCss = m_css;
        return readContent(source, options, warnings).and_then([&](const Reading &reading) {
            OptionUse use(own.given);
            for (const ContentPtr &content : reading.all)
                use.narrow(options, content->kind(), optionsThatApply(content->kind(), u"html"_s, options));
            return use.check(Tr::tr("this %1 block").arg(reading.content->kind().title)).and_then([&] {
                return exportContents(reading.all, u"html"_s, options, *m_embedding.commandUse, nullptr, warnings);
            });
        });
    });
    // What names a file of its own is about a theme.
    const auto inPage = [&place](const Diagnostic &own) {
        return own.file.isEmpty() ? Diagnostic{own.message, place(own.location)} : own;
    };
    for (const Diagnostic &warning : warnings.list())
        m_result.warnings.add({inPage(warning)});
    // Radio buttons of one name are one group, and a post may show the very same replay twice.
    const QString group = u"<input type=\"radio\" name=\""_s;
    if (files)
        return inert(
            QString::fromUtf8(files->first()).replace(group, group + u'n' + QString::number(m_replacements.size())));
    m_result.errors.append(inPage(files.error()));
    return {};
}

void Embedder::addStyle()
{
    const QByteArray style = "<style>\n" + m_ownCss.textBeyond({}) + "</style>\n";
    const qsizetype headEnd = m_embedding.language == Embedding::Language::Html
                                  ? m_page.first(m_replacements.first().start).toLower().lastIndexOf("</head>")
                                  : -1;
    if (headEnd >= 0)
        m_replacements.prepend({headEnd, headEnd, style});
    else
        m_replacements.first().html.prepend(style);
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
