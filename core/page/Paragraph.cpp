#include "core/page/Paragraph.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace stonecell {
namespace {

QRegularExpression commentPattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

/// Breaks become line ends, and a link shows where it leads.
QString withoutLayoutTags(QString text)
{
    static const QRegularExpression lineBreak = commentPattern(uR"((?i) *<br ?/?> *\n?)"_s);
    static const QRegularExpression paragraph = commentPattern(uR"((?i)<p>(.{0,5000}?)</p>)"_s);
    static const QString linkStart = uR"re((?i)<a\s[^<>]{0,200}?href=["']?(https?://[^\s"'<>]++)[^<>]*>)re"_s;
    static const QRegularExpression bareLink = commentPattern(linkStart + uR"(\1?</a>)"_s);
    static const QRegularExpression link = commentPattern(linkStart + uR"(([^<>]*)</a>)"_s);
    text.replace(lineBreak, u"\n"_s).replace(paragraph, u"\n\n\\1\n\n"_s);
    // Some programs write their reports in Markdown.
    static const QRegularExpression heading = commentPattern(uR"((?m)^#{1,6} +(\S[^\n]*)$)"_s);
    static const QRegularExpression bullet = commentPattern(uR"((?m)^\* )"_s);
    text.replace(heading, u"<b>\\1</b>"_s).replace(bullet, u"• "_s);
    return text.replace(bareLink, u"\\1"_s).replace(link, u"\\2 (\\1)"_s);
}

/// Older records break their lines at some column, in the middle of a sentence. Chat and lists keep their lines.
QString unwrapped(QString text)
{
    static const QRegularExpression wrap = commentPattern(
        uR"((?<=[^\n]{49}[\p{L}\d,]) ?\n(?=\p{Ll})(?!\S+(?: \[[^\n\]]*\]| \d+[kdp]\*?)? ?[:)]\s|\p{Ll} ?[-.=] ))"_s);
    return text.replace(wrap, u" "_s);
}

/// Only a pair is a tag, since an author may well write <b> for a point of the diagram.
Paragraph paragraphOf(const QString &text)
{
    static const QRegularExpression standingOut = commentPattern(
        uR"re((?i)(?<address>https?://(?:[^\s<>()"“”「」（）、。，]|\([^\s<>()]*\))+(?<![.,;:!?'\]*])))re"
        uR"re(|<(?<tag>b|strong|i|em|u|font)(?:\s[^<>]*)?>(?<tagged>(?:(?!<\k<tag>>).)*?)</\k<tag>>)re"
        uR"re(|(?<![\w*])(?<sign>\*\*|\*|_)(?<signed>[\p{L}\d](?:[^*_\n]{0,200}[^\s*_])?)\k<sign>(?![\w*]))re"
        uR"re(|</?font(?:\s[^<>]*)?>)re"_s);
    Paragraph paragraph;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : standingOut.globalMatch(text)) {
        paragraph.text += text.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const QString address = match.captured(u"address");
        const Paragraph inner = address.isEmpty() ? paragraphOf(match.captured(u"tagged") + match.captured(u"signed"))
                                                  : Paragraph{.text = address};
        const QString mark = match.captured(u"tag").toLower() + match.captured(u"sign");
        const bool isStrong = mark == u"b" || mark == u"strong" || mark == u"**";
        const TextRange::Kind emphasis = isStrong ? TextRange::Strong : TextRange::Emphasis;
        // Ranges do not nest, and a link matters more than its emphasis.
        QList<TextRange> ranges = inner.ranges;
        if (std::ranges::count(ranges, TextRange::Address, &TextRange::kind) == 0 && !inner.text.isEmpty())
            ranges = {{0, inner.text.size(), address.isEmpty() ? emphasis : TextRange::Address}};
        for (const TextRange &range : std::as_const(ranges))
            paragraph.ranges.emplaceBack(range).start += paragraph.text.size();
        paragraph.text += inner.text;
    }
    paragraph.text += text.sliced(copied);
    return paragraph;
}

} // namespace

QList<TextRun> runsOf(const Paragraph &paragraph)
{
    QList<TextRun> runs{{paragraph.lead, TextRange::Strong}};
    if (!paragraph.lead.isEmpty() && !paragraph.text.isEmpty())
        runs.append({u"\u2002"_s});
    qsizetype copied = 0;
    for (const auto &[start, length, kind] : paragraph.ranges) {
        runs.append({paragraph.text.sliced(copied, start - copied)});
        runs.append({paragraph.text.sliced(start, length), kind});
        copied = start + length;
    }
    runs.append({paragraph.text.sliced(copied)});
    runs.removeIf([](const TextRun &run) { return run.text.isEmpty(); });
    return runs;
}

QList<Paragraph> paragraphsOf(const QString &text)
{
    static const QRegularExpression blankLine(uR"(\n\s*\n)"_s);
    QList<Paragraph> paragraphs;
    if (text.isEmpty())
        return paragraphs;
    for (const QString &part : withoutLayoutTags(text).split(blankLine)) {
        if (const Paragraph paragraph = paragraphOf(unwrapped(part.trimmed())); !paragraph.text.isEmpty())
            paragraphs.append(paragraph);
    }
    return paragraphs;
}

} // namespace stonecell
