#include "app/publish/Embedding.h"

#include "app/publish/Export.h"
#include "core/catalog/Catalog.h"
#include "core/markup/CodeBlocks.h"
#include "core/markup/Html.h"
#include "core/markup/Markdown.h"
#include "core/markup/Scripts.h"
#include "core/style/Theme.h"
#include "core/web/HtmlBlocks.h"
#include "core/web/HtmlPlayer.h"
#include "core/web/SharedCss.h"

#include <QDir>
#include <QStringEncoder>

namespace stonecell {
namespace {

const QList<Option> &diagramOptions()
{
    static const QList<Option> options = [] {
        QList<Option> all = lookOptions() + inputOptions(boardKinds());
        all.removeIf([](const Option &option) {
            return option.name == u"encoding" || option.name == u"rules";
        }); // Those are the page's.
        return all;
    }();
    return options;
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
        QByteArray lineBreak; ///< with whatever keeps the next line in the same quote or list item
    };
    /// From a place in a diagram's own text to the page. Line 0 stands for the diagram as a whole.
    using Placer = std::function<Location(Location)>;

    void replaceBlocks();
    void replaceScripts();
    Result<GivenOptions> optionsOf(const QString &words) const;
    QByteArray draw(const QByteArray &source, const Result<GivenOptions> &own, const QByteArray &lineBreak,
                    const Placer &place);
    QByteArray withoutSecondScript(QByteArray html, const QByteArray &lineBreak);
    void addStyle();
    QByteArray lineEnding() const;

    const QByteArray &m_page;
    const DecodedText &m_decoded;
    Warnings m_ofDecoding; ///< They matter only if a diagram has foreign text: the rest is passed on as it is.
    const Embedding &m_embedding;
    SharedCss m_ownCss;
    SharedCss *m_css;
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
    for (const FencedBlock &block : *blocks) {
        const FenceInfo info = FenceInfo::of(block.info, isBoardTag);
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
        const QByteArray lineBreak = lineEnding() + block.prefix;
        const QByteArray html = draw(block.content.toUtf8(), optionsOf(info.options), lineBreak, place);
        // Markdown takes all up to a blank line for more of the HTML.
        const QByteArrayView rest = QByteArrayView(m_page).sliced(block.end);
        const bool needsBlankLine = !block.endsItem && !rest.startsWith(QByteArray(lineEnding() + lineEnding()))
                                    && rest != lineEnding() && !rest.isEmpty();
        m_replacements.append({block.start, block.end, needsBlankLine ? html + lineBreak : html, lineBreak});
    }
}

void Embedder::replaceScripts()
{
    const GivenOptions options{{u"from"_s, u"position"_s}, {u"encoding"_s, m_decoded.encoding}};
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
            html += part.isCall ? draw(part.text, options, lineEnding(), place) : part.text;
        }
        m_replacements.append({script.start, script.end, html, lineEnding()});
    }
}

Result<GivenOptions> Embedder::optionsOf(const QString &words) const
{
    return readOptionWords(words, diagramOptions()).map([this](GivenOptions given) {
        for (const QString &theme : {u"theme"_s, u"dark-theme"_s}) {
            if (given.contains(theme) && themePath(given[theme]).isEmpty())
                given[theme] = QDir::cleanPath(QDir(m_embedding.folder).filePath(given[theme]));
        }
        return given;
    });
}

QByteArray Embedder::draw(const QByteArray &source, const Result<GivenOptions> &own, const QByteArray &lineBreak,
                          const Placer &place)
{
    Warnings warnings;
    const auto layOut = [&](const Reading &reading) {
        // A diagram's own options must apply to it, and the page's only to some diagram.
        GivenOptions given = m_embedding.defaults;
        given.insert(*own);
        OptionParser ofDiagram(*own);
        return exportables(reading.all, u"html"_s, given, ofDiagram, warnings)
            .and_then([&](const auto &) {
                return ofDiagram.checkAllUsed(Tr::tr("this %1 block").arg(reading.content->kind().title));
            })
            .and_then([&] { return exportables(reading.all, u"html"_s, given, *m_embedding.parser, warnings); })
            .and_then([&](const QList<Exportable> &boards) { return layOutTogether(boards, warnings); });
    };
    const auto write = [&](const Page &page) {
        auto [html, css] = htmlBlocks(page, CssUse::Shared, false);
        m_css->add(css);
        // Markdown would take a span for the start of a paragraph.
        if (m_embedding.language == Embedding::Language::Markdown && figuresOf(page).first()->isInline)
            html = Html::element(u"div", {}, html);
        return withoutSecondScript(html.toGuestBytes(css.scopeClasses, lineBreak), lineBreak);
    };
    const Result<QByteArray> html = own.and_then([&](GivenOptions given) {
                                           given.insert(u"beside"_s, m_embedding.folder);
                                           return readContent(source, given, warnings);
                                       })
                                        .and_then(layOut)
                                        .map(write);
    // What names a file of its own is about a theme.
    const auto inPage = [&place](const Diagnostic &own) {
        return own.file.isEmpty() ? Diagnostic{own.message, place(own.location)} : own;
    };
    for (const Diagnostic &warning : warnings.list())
        m_result.warnings.add({inPage(warning)});
    if (!html)
        m_result.errors.append(inPage(html.error()));
    return html.value_or(QByteArray());
}

/// The players of all the blocks share the script of the first.
QByteArray Embedder::withoutSecondScript(QByteArray html, const QByteArray &lineBreak)
{
    if (html.contains("<script>") && std::exchange(m_hasPlayerScript, true))
        html.replace(QByteArray(lineBreak + playerScript().toGuestBytes({}, lineBreak)), QByteArray());
    return html;
}

void Embedder::addStyle()
{
    const QByteArray lineBreak = m_replacements.first().lineBreak;
    const QByteArray style =
        Html::style(QString::fromLatin1(m_ownCss.textBeyond({}))).toGuestBytes({}, lineBreak) + lineBreak;
    const qsizetype headEnd = m_embedding.language == Embedding::Language::Html
                                  ? m_page.first(m_replacements.first().start).toLower().lastIndexOf("</head>")
                                  : -1;
    if (headEnd >= 0)
        m_replacements.prepend({headEnd, headEnd, style});
    else
        m_replacements.first().bytes.prepend(style);
}

QByteArray Embedder::lineEnding() const
{
    const auto first = std::ranges::find_if(m_page, [](char byte) { return byte == '\n' || byte == '\r'; });
    if (first == m_page.end() || *first == '\n')
        return "\n";
    return QByteArrayView(first, m_page.end()).startsWith("\r\n") ? "\r\n" : "\r";
}

} // namespace

QList<Option> lookOptions()
{
    QList<Option> options = outputOptions();
    options.removeIf([](const Option &option) {
        return !(option.needs & (Ability::Theme | Ability::DarkTheme | Ability::CellSize | Ability::Coordinates));
    });
    return options;
}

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
