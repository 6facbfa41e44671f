#include "core/web/HtmlPage.h"

#include "core/base/Strings.h"
#include "core/web/HtmlFigures.h"
#include "core/web/Markup.h"
#include "core/web/SharedCss.h"

namespace stonecell {
namespace {

constexpr QStringView pageRules =
    u":root{color-scheme:light dark}\n"
    u"body{margin:0;background:Canvas;padding:1.5rem .75rem;font:1rem/1.5 system-ui,sans-serif}\n"
    u"main{text-align:center}\n"
    u"header{max-width:40rem;margin:auto;overflow-wrap:anywhere}\n"
    u"h1{margin:0;font-size:1.4rem;line-height:1.25}\n"
    u"header p{margin:.3rem 0 0;font-size:.9rem}\n"
    u"header span{display:inline-block}\n";

/// Tabs and search results cut a long title anyway; the heading has all of it.
QString shortTitle(const QString &title)
{
    constexpr qsizetype longest = 60;
    return title.size() > longest ? title.left(longest - 1) + u'…' : title;
}

} // namespace

QByteArray htmlPage(const Page &page, SharedCss *shared, const QString &sharedAddress)
{
    HtmlFigures drawing = htmlFigures(page, shared ? CssUse::Shared : CssUse::OwnPage);
    drawing.css.fixedRules.prepend(pageRules);
    if (shared)
        shared->add(drawing.css);
    const QString style = shared ? u"<link rel=\"stylesheet\" href=\"%1\">"_s.arg(escapeHtml(sharedAddress))
                                 : u"<style>\n%1</style>"_s.arg(drawing.css.text());
    QStringList details;
    std::ranges::transform(page.details, std::back_inserter(details), escapeHtml);
    const QString subtitle =
        details.isEmpty() ? QString() : u"<p><span>%1</span></p>"_s.arg(details.join(u"\u00a0·</span> <span>"));
    return u"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           u"<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
           u"<title>%1</title>\n%2\n</head>\n<body>\n<main>\n"
           u"<header><h1>%3</h1>%4</header>\n%5</main>\n</body>\n</html>\n"_s
               .arg(escapeHtml(shortTitle(page.title)), style, escapeHtml(page.title), subtitle, drawing.html)
               .toUtf8();
}

QByteArray htmlFragment(const Page &page, SharedCss *shared)
{
    const HtmlFigures drawing = htmlFigures(page, shared ? CssUse::Shared : CssUse::Fragment, page.isTitledByUser);
    if (!shared)
        return u"<style>\n%1</style>\n%2"_s.arg(drawing.css.text(), drawing.html).toUtf8();
    shared->add(drawing.css);
    return drawing.html.toUtf8();
}

} // namespace stonecell
