#include "core/web/HtmlPage.h"

#include "core/web/HtmlBlocks.h"
#include "core/web/HtmlPost.h"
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

/// It links to the address, unless it has CSS of its own.
Html documentOf(const Page &page, const QString &css, const QString &sharedAddress, const Html &main)
{
    const Html head =
        Html::single(u"meta", {{u"charset", u"utf-8"_s}}) + Html::newline()
        + Html::single(u"meta", {{u"name", u"viewport"_s}, {u"content", u"width=device-width,initial-scale=1"_s}})
        + Html::newline() + Html::line(u"title", {}, Html::text(shortTitle(page.title)))
        + (css.isEmpty()
               ? Html::single(u"link", {{u"rel", u"stylesheet"_s}, {u"href", sharedAddress}}) + Html::newline()
               : Html::style(css));
    return Html::document(languageCodeOf(page), head, Html::lines(u"main", {}, main));
}

const QString &pageRules()
{
    static const QString rules = cssText(fixedCss(u"page"_s));
    return rules;
}

QByteArray pageOfPost(const Page &page, SharedCss *shared, const QString &sharedAddress)
{
    SharedCss own;
    SharedCss &css = shared ? *shared : own;
    css.add({.fixedRules = pageRules() + cssText(fixedCss(u"post"_s))});
    const Html text = (page.post->showsTitle ? headerOf(page) : Html()) + htmlPostText(*page.post, css);
    return documentOf(page, QString::fromLatin1(own.textBeyond({})), sharedAddress,
                      Html::lines(u"article", {{u"class", u"stonecell-post stonecell-own"_s}}, text))
        .toUtf8();
}

/// The look of its text is left to the page around it, and so is a title that only the front matter has.
QByteArray fragmentOfPost(const Page &page, SharedCss *shared)
{
    SharedCss own;
    const Html title = page.isTitledByUser ? Html::line(u"h1", {}, Html::text(page.title)) : Html();
    const QString language = languageCodeOf(page);
    const Html text = Html::lines(
        u"div", {{u"class", u"stonecell-post"_s}, {u"lang", language == Language().code() ? QString() : language}},
        title + htmlPostText(*page.post, shared ? *shared : own));
    return (shared ? text : Html::style(QString::fromLatin1(own.textBeyond({}))) + text).toUtf8();
}

} // namespace

QByteArray htmlPage(const Page &page, SharedCss *shared, const QString &sharedAddress)
{
    if (page.post)
        return pageOfPost(page, shared, sharedAddress);
    auto [html, css] = htmlBlocks(page, shared ? CssUse::Shared : CssUse::OwnPage, true);
    css.fixedRules.prepend(pageRules());
    if (shared)
        shared->add(css);
    return documentOf(page, shared ? QString() : css.text(), sharedAddress, headerOf(page) + html)
        .toUtf8(css.scopeClasses);
}

QByteArray htmlFragment(const Page &page, SharedCss *shared)
{
    if (page.post)
        return fragmentOfPost(page, shared);
    const auto [html, css] = htmlBlocks(page, shared ? CssUse::Shared : CssUse::Fragment, false);
    if (shared)
        shared->add(css);
    return (shared ? html : Html::style(css.text()) + html).toUtf8(css.scopeClasses);
}

} // namespace stonecell
