#pragma once

#include <QHash>
#include <QString>

#include <vector>

// Reading other people's HTML, however old.

namespace stonecell {

/// An element of parsed HTML, or with no tag a run of text. Names are in lower case, and entities are resolved.
struct HtmlNode
{
    QString tag;
    QString text;
    QHash<QString, QString> attributes;
    int line = 0;
    std::vector<HtmlNode> children;

    /// All the text within, without that of scripts and style sheets.
    QString plainText() const;
};

/// Reads a page or a fragment, however old or sloppy. It loads nothing that the text refers to.
HtmlNode parseHtml(QStringView html);

/// The page with spaces in place of its closed comments. Offsets stay as they were.
QString withoutHtmlComments(QStringView page);

/// The encoding that a `meta` element near the start claims, or an empty string.
QString declaredHtmlEncoding(QByteArrayView page);

/// The text with a numeric entity for all but ASCII letters, digits, spaces and harmless punctuation. The result means
/// the same in HTML of any encoding, in a script's string and in wikitext.
QString asEntities(const QString &text);

} // namespace stonecell
