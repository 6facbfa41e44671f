#include "core/web/HtmlPage.h"

#include "core/text/Strings.h"
#include "core/web/CssSheet.h"
#include "core/web/HtmlBoard.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

constexpr QStringView pageRules =
    u":root{color-scheme:light dark}\n"
    u"body{margin:0;background:Canvas;padding:1.5rem .5rem;font:1rem/1.5 system-ui,sans-serif}\n"
    u"main{text-align:center}\n"
    u"header{max-width:40rem;margin:auto;overflow-wrap:anywhere}\n"
    u"h1{margin:0;font-size:1.4rem;line-height:1.25}\n"
    u"header p{margin:.3rem 0 0;font-size:.9rem}\n"
    u"header span{display:inline-block}\n";

struct Drawing
{
    QString css;
    QString figures;
};

/// The scope names the theme, and ends in a fingerprint of the rules: two fragments share a scope only if they agree.
QString scopeClass(const QString &themeName, const CssSheet &sheet)
{
    QString name = themeName.toLower().left(16);
    name.removeIf([](QChar letter) { return letter.unicode() >= 0x80 || !letter.isLetterOrNumber(); });
    return u"sc-%1-%2"_s.arg(name, fingerprint(sheet.text({})));
}

QString figureCaption(const Figure &figure)
{
    QStringList parts;
    if (!figure.caption.isEmpty())
        parts.append(u"<span class=\"stonecell-caption\">%1</span>"_s.arg(escapeHtml(figure.caption)));
    if (!figure.notes.isEmpty())
        parts.append(u"<span class=\"stonecell-notes\">%1</span>"_s.arg(escapeHtml(figure.notes.join(u"; "))));
    // Links lie here, since nobody could reach them by keyboard or screen reader within the hidden drawing.
    QStringList links;
    for (const Link &link : figure.links)
        links.append(u"<a href=\"%1\">%2</a>"_s.arg(escapeHtml(link.address), escapeHtml(link.text)));
    if (!links.isEmpty())
        parts.append(u"<span class=\"stonecell-links\">%1</span>"_s.arg(links.join(u" · ")));
    return parts.isEmpty() ? QString() : u"<figcaption>%1</figcaption>\n"_s.arg(parts.join(u' '));
}

QString wrapped(const QString &board, const Figure &figure, const QString &scope)
{
    const QString description = escapeHtml(figure.description);
    if (figure.isInline)
        return u"<span class=\"stonecell stonecell-tile %1\" role=\"img\" aria-label=\"%2\">%3</span>\n"_s.arg(
            scope, description, board);
    return u"<figure class=\"stonecell %1\">\n<p class=\"stonecell-description\">%2</p>\n%3\n%4</figure>\n"_s.arg(
        scope, description, board, figureCaption(figure));
}

Drawing draw(const Page &page)
{
    CssSheet sheet;
    QStringList boards;
    for (const Figure &figure : page.figures) {
        boards.append(htmlBoard(figure.scene, figure.isInline, sheet));
        if (figure.isInline)
            sheet.addRules(u"$.stonecell-tile{display:inline-block;margin:0;vertical-align:middle}"_s);
        if (!figure.links.isEmpty())
            sheet.addRules(u"$ .stonecell-links{display:block;font-size:.9em}"_s);
    }

    const QString scope = scopeClass(page.themeName, sheet);
    Drawing drawing{sheet.text(scope)};
    for (qsizetype i = 0; i < boards.size(); ++i)
        drawing.figures += wrapped(boards[i], page.figures[i], scope);
    return drawing;
}

/// Tabs and search results cut a long title anyway; the heading has all of it.
QString shortTitle(const QString &title)
{
    constexpr qsizetype longest = 60;
    return title.size() > longest ? title.left(longest - 1) + u'…' : title;
}

} // namespace

QByteArray htmlPage(const Page &page)
{
    const Drawing drawing = draw(page);
    QStringList details;
    std::ranges::transform(page.details, std::back_inserter(details), escapeHtml);
    const QString subtitle =
        details.isEmpty() ? QString() : u"<p><span>%1</span></p>"_s.arg(details.join(u"\u00a0·</span> <span>"));
    return u"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           u"<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
           u"<title>%1</title>\n<style>\n%2%3</style>\n</head>\n<body>\n<main>\n"
           u"<header><h1>%4</h1>%5</header>\n%6</main>\n</body>\n</html>\n"_s
               .arg(escapeHtml(shortTitle(page.title)), pageRules, drawing.css, escapeHtml(page.title), subtitle,
                    drawing.figures)
               .toUtf8();
}

QByteArray htmlFragment(const Page &page)
{
    const Drawing drawing = draw(page);
    return u"<style>\n%1</style>\n%2"_s.arg(drawing.css, drawing.figures).toUtf8();
}

} // namespace stonecell
