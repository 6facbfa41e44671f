#include "core/web/HtmlWords.h"

#include "core/base/Strings.h"

namespace stonecell {
namespace {

Html textOf(const Paragraph &paragraph)
{
    Html html;
    for (const auto &[text, kind] : runsOf(paragraph)) {
        if (!kind)
            html += Html::text(text);
        else if (kind == TextRange::Address)
            html += Html::element(u"a", {{u"href", text}, {u"rel", u"nofollow ugc"_s}}, Html::text(text));
        else
            html +=
                Html::element(kind == TextRange::Strong ? Html::Name(u"b") : Html::Name(u"em"), {}, Html::text(text));
    }
    return html;
}

} // namespace

Html htmlLinks(const QList<Link> &links, const QString &anchorPrefix)
{
    Html html;
    for (const auto &[text, address, anchor] : links) {
        const QString target = address.startsWith(u'#') ? QString(address).insert(1, anchorPrefix) : address;
        const QString id = anchor.isEmpty() ? anchor : QString(anchorPrefix + anchor);
        html.add(Html::element(u"a", {{u"href", target}, {u"id", id}}, Html::text(text)), u" · "_s);
    }
    return html;
}

Html htmlParagraphs(const QList<Paragraph> &paragraphs, const QString &anchorPrefix)
{
    Html html;
    for (const Paragraph &paragraph : paragraphs) {
        Html words = textOf(paragraph);
        words.add(htmlLinks(paragraph.links, anchorPrefix), u"\u2002"_s);
        html += Html::line(u"p", {Html::directionOf(paragraph.text)}, words);
    }
    return html;
}

} // namespace stonecell
