#include "core/markup/Cmark.h"

#include <cmark-gfm-core-extensions.h>

#include <mutex>

namespace stonecell {

CmarkDocument parseMarkdown(const QString &text, Dialect dialect)
{
    const QByteArray utf8 = text.toUtf8();
    // While it parses, it notes the signs of its extensions in a global table.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    if (dialect == Dialect::CommonMark)
        return {cmark_parse_document(utf8.constData(), utf8.size(), CMARK_OPT_DEFAULT), cmark_node_free};

    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    for (const char *name : {"table", "strikethrough", "autolink"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser.get(), utf8.constData(), utf8.size());
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

} // namespace stonecell
