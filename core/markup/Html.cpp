#include "core/markup/Html.h"

#include "core/base/Strings.h"

#include <QRegularExpression>
#include <libxml/HTMLparser.h>

#include <memory>

namespace stonecell {
namespace {

QString toString(const xmlChar *text)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text));
}

/// libxml2 bounds the depth of its trees, and so of this recursion.
void copyChildren(const xmlNode *first, HtmlNode &parent)
{
    for (const xmlNode *node = first; node; node = node->next) {
        if (node->type == XML_TEXT_NODE)
            parent.children.push_back({.text = toString(node->content)});
        if (node->type != XML_ELEMENT_NODE)
            continue;
        HtmlNode &element = parent.children.emplace_back();
        element.tag = toString(node->name).toLower();
        element.line = int(xmlGetLineNo(node));
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
            element.attributes.insert(toString(attribute->name).toLower(),
                                      attribute->children ? toString(attribute->children->content) : QString());
        }
        if (element.tag != u"script" && element.tag != u"style")
            copyChildren(node->children, element);
    }
}

} // namespace

QString HtmlNode::plainText() const
{
    QString all = tag == u"br" ? u" "_s : text;
    for (const HtmlNode &child : children)
        all += child.plainText();
    return all;
}

HtmlNode parseHtml(QStringView html)
{
    [[maybe_unused]] static const bool isReady = (xmlInitParser(), true); // once, whichever thread comes first
    // The parser counts only line feeds as lines, and stops at a zero byte.
    const QByteArray bytes = html.toUtf8().replace("\r\n", "\n").replace('\r', '\n').replace('\0', ' ');
    constexpr int options =
        HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        htmlReadMemory(bytes.constData(), int(bytes.size()), nullptr, "UTF-8", options), xmlFreeDoc);
    HtmlNode root;
    if (document)
        copyChildren(document->children, root);
    return root;
}

QString withoutHtmlComments(QStringView page)
{
    QString text = page.toString();
    for (qsizetype start = page.indexOf(u"<!--"); start >= 0; start = page.indexOf(u"<!--", start)) {
        const qsizetype close = page.indexOf(u"-->", start);
        if (close < 0)
            break;
        blank(text, start, close + 3 - start);
        start = close;
    }
    return text;
}

QString declaredHtmlEncoding(QByteArrayView page)
{
    static const QRegularExpression charset(u"<meta[^<>]*charset=[\"']?([\\w-]+)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return charset.match(QString::fromLatin1(page.first(std::min<qsizetype>(page.size(), 4096)))).captured(1);
}

QString asEntities(const QString &text)
{
    QString result;
    for (const char32_t code : text.simplified().toUcs4()) {
        if (code < 0x80 && (QChar::isLetterOrNumber(code) || QStringView(u" .,;!?()").contains(QChar(code))))
            result += QChar(code);
        else if (QChar::category(code) != QChar::Other_Control)
            result += u"&#%1;"_s.arg(uint(code));
    }
    return result;
}

} // namespace stonecell
