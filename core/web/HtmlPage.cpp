#include "core/web/HtmlPage.h"

#include "core/web/HtmlBlocks.h"
#include "core/web/SharedCss.h"

namespace stonecell {
namespace {

/// Tabs and search results cut a long title anyway; the heading has all of it.
QString shortTitle(const QString &title)
{
    constexpr qsizetype longest = 60;
    return title.size() > longest ? title.left(longest - 1) + u'…' : title;
}

Html headerOf(const Page &page)
{
    Html details;
    for (const QString &detail : page.details)
        details.add(
            Html::element(u"span", {}, Html::text(&detail == &page.details.last() ? detail : detail + u"\u00a0·"_s)),
            u" "_s);
    return Html::line(u"header", {},
                      Html::element(u"h1", {}, Html::text(page.title))
                          + (details.isEmpty() ? details : Html::element(u"p", {}, details)));
}

} // namespace

QByteArray htmlPage(const Page &page, SharedCss *shared, const QString &sharedAddress)
{
    static const QString pageRules = cssText(fixedCss(u"page"_s));
    auto [html, css] = htmlBlocks(page, shared ? CssUse::Shared : CssUse::OwnPage, true);
    css.fixedRules.prepend(pageRules);
    if (shared)
        shared->add(css);
    const Html head =
        Html::single(u"meta", {{u"charset", u"utf-8"_s}}) + Html::newline()
        + Html::single(u"meta", {{u"name", u"viewport"_s}, {u"content", u"width=device-width,initial-scale=1"_s}})
        + Html::newline() + Html::line(u"title", {}, Html::text(shortTitle(page.title)))
        + (shared ? Html::single(u"link", {{u"rel", u"stylesheet"_s}, {u"href", sharedAddress}}) + Html::newline()
                  : Html::style(css.text()));
    return Html::document(page.language.code(), head, Html::lines(u"main", {}, headerOf(page) + html))
        .toString(css.scopeClasses)
        .toUtf8();
}

QByteArray htmlFragment(const Page &page, SharedCss *shared)
{
    const auto [html, css] = htmlBlocks(page, shared ? CssUse::Shared : CssUse::Fragment, false);
    if (shared)
        shared->add(css);
    return (shared ? html : Html::style(css.text()) + html).toString(css.scopeClasses).toUtf8();
}

} // namespace stonecell
