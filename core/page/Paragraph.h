#pragma once

#include <QList>
#include <QString>

#include <optional>

// Words on a page. Whatever their author typed, they stay text, with at most some emphasis and links.

namespace stonecell {

struct Link
{
    QString text;
    QString address; ///< http or https, or else # and an anchor within the page
    QString anchor;  ///< its own, for a link back

    bool operator==(const Link &) const = default;
};

/// A part of a text that stands out. An address is a link to itself.
struct TextRange
{
    enum Kind { Emphasis, Strong, Address };

    qsizetype start = 0;
    qsizetype length = 0;
    Kind kind = Emphasis;

    bool operator==(const TextRange &) const = default;
};

struct Paragraph
{
    QString lead;            ///< a few words that open it in bold, such as "Black 21"
    QString text;            ///< A line break is kept.
    QList<TextRange> ranges; ///< in order, and apart
    QList<Link> links;       ///< after the text, on a web page only

    bool operator==(const Paragraph &) const = default;
};

/// A piece of a paragraph that has one look.
struct TextRun
{
    QString text;
    std::optional<TextRange::Kind> kind;
};

/// The lead and the text, as a writer sets them.
QList<TextRun> runsOf(const Paragraph &paragraph);

/// Reads text as people and servers write it: with blank lines, asterisks, web addresses and a few tags of HTML.
QList<Paragraph> paragraphsOf(const QString &text);

} // namespace stonecell
