#include "core/go/formats/DiagramNotations.h"

#include "core/base/Lists.h"
#include "core/go/Notes.h"
#include "core/go/formats/PositionCells.h"
#include "core/markup/Html.h"
#include "core/markup/Scripts.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// Matches a call up to its first string, which the function's own definition lacks.
const QRegularExpression &callStart()
{
    static const QRegularExpression expression(u"\\bPOSITION\\s*+\\((?=\\s*+[\"'“])"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
    return expression;
}

/// Reads the arguments of one call. They are never run: only strings, joined by "+", are understood.
class CallReader
{
public:
    CallReader(QStringView page, qsizetype start, Locator &locator) : m_page(page), m_at(start), m_locator(locator) {}

    Result<QList<QList<PositionCell>>> read();
    qsizetype end() const { return m_at; }

private:
    QChar skipSpace();
    Result<QString> readString();
    QChar readEscape();

    QStringView m_page;
    qsizetype m_at;
    Locator &m_locator;
};

QList<PositionCell> cellsOfRow(const QString &row, Location start)
{
    QList<PositionCell> cells;
    for (const QString &item : row.split(u'_')) {
        const QStringList parts = item.split(u'-');
        PositionCell &cell = cells.emplaceBack(PositionCell{.image = parts.first().trimmed(), .location = start});
        start.column += int(item.size()) + 1;
        if (parts.size() == 1)
            continue;
        // It is parsed where the script would put it.
        const HtmlNode page = parseHtml(u"<table><tr><td %1>%2"_s.arg(parts.value(2), parts[1]));
        const HtmlNode *node = &page;
        while (node->tag != u"td" && !node->children.empty())
            node = &node->children.front();
        cell.readForeground(*node);
    }
    return cells;
}

Result<QList<QList<PositionCell>>> CallReader::read()
{
    QList<QList<PositionCell>> rows;
    while (skipSpace() != u')') {
        const Location start = m_locator.at(m_at + 1);
        QString row;
        for (bool hasMore = true; hasMore; m_at += hasMore) {
            const Result<QString> part = readString();
            if (!part)
                return failure(part);
            row += *part;
            hasMore = skipSpace() == u'+';
        }
        rows.append(cellsOfRow(row, start));
        if (skipSpace() == u',')
            ++m_at;
        else if (skipSpace() != u')')
            return failure(Tr::tr("expected \",\" or \")\" after a row"), m_locator.at(m_at));
    }
    ++m_at;
    return rows;
}

/// Passes over comments too, and returns the next character.
QChar CallReader::skipSpace()
{
    while (m_at < m_page.size()) {
        const QStringView rest = m_page.sliced(m_at);
        if (rest.startsWith(u"//"))
            m_at += std::ranges::find_if(rest, [](QChar c) { return c == u'\n' || c == u'\r'; }) - rest.begin();
        else if (const qsizetype close = rest.startsWith(u"/*") ? rest.indexOf(u"*/") : -1; close >= 0)
            m_at += close + 2;
        else if (rest.front().isSpace())
            ++m_at;
        else
            return rest.front();
    }
    return {};
}

Result<QString> CallReader::readString()
{
    const QChar opening = skipSpace();
    const qsizetype start = m_at;
    if (!QStringView(u"\"'“").contains(opening))
        return failure(Tr::tr("expected a row in quotation marks"), m_locator.at(start));
    const QChar closing = opening == u'“' ? u'”' : opening; // Word processors curl the quotation marks.
    QString text;
    for (++m_at; m_at < m_page.size() && m_page[m_at] != u'\n' && m_page[m_at] != u'\r';) {
        const QChar character = m_page[m_at++];
        if (character == closing)
            return text;
        text += character == u'\\' && m_at < m_page.size() ? readEscape() : character;
    }
    return failure(Tr::tr("this row is not closed on its line"), m_locator.at(start));
}

QChar CallReader::readEscape()
{
    const QChar kind = m_page[m_at++];
    if (kind != u'u' && kind != u'x')
        return QStringView(u"nrt").contains(kind) ? u' ' : kind;
    const QStringView digits = m_page.mid(m_at, kind == u'u' ? 4 : 2);
    m_at += digits.size();
    return QChar(digits.toUShort(nullptr, 16));
}

} // namespace

bool looksLikePositionCall(QByteArrayView text)
{
    return text.contains("POSITION") && callStart().match(withoutPageComments(QString::fromUtf8(text))).hasMatch();
}

void findPositionCalls(QStringView page, const DiagramSink &found, Warnings &warnings)
{
    const QString text = withoutPageComments(page);
    Locator locator(page);
    qsizetype readTo = 0;
    for (const QRegularExpressionMatch &match : callStart().globalMatch(text)) {
        if (match.capturedStart() < readTo)
            continue;
        const Location start = locator.at(match.capturedStart());
        CallReader reader(page, match.capturedEnd(), locator);
        Result<Diagram> diagram = reader.read().and_then(
            [&](const QList<QList<PositionCell>> &rows) { return diagramOfCells(rows, start, warnings); });
        readTo = reader.end();
        if (diagram)
            setCaptionWithNotes(*diagram, captionAtStart(page.sliced(readTo)));
        found(start, diagram);
    }
}

QString writePositionCall(const Diagram &diagram, Warnings &warnings)
{
    const auto itemOf = [](const WrittenCell &cell) {
        return joinFilled({cell.image->name, cell.foreground, cell.alignment}, u"-");
    };
    QStringList rows;
    for (const QList<WrittenCell> &row : cellsOfDiagram(diagram))
        rows.append(u"  \"%1\""_s.arg(mapped(row, itemOf).join(u'_')));
    const QString text = u"<script>\ndocument.write(POSITION(\n%1))\n</script>\n%2"_s.arg(
        rows.join(u",\n"), captionElement(diagram, u"p", u"caption"));
    reportChanges(diagram, text, findPositionCalls, u"POSITION.JS"_s, warnings);
    return text;
}

QString positionPage(const QString &title, const QString &body, bool needsScript)
{
    // In today's browsers an image sits on the baseline, which would leave a gap under every row.
    return u"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>%1</title>\n<style>\n"
           u"body { font-family: sans-serif }\nh1, p { text-align: center }\n"
           u"table { margin: 1.5em auto 0; font-size: 15px; line-height: 1; white-space: nowrap }\n"
           u"img { display: block }\n</style>\n%2</head>\n<body>\n<h1>%1</h1>\n%3</body>\n</html>\n"_s.arg(
               asEntities(title), needsScript ? u"<script src=\"POSITION.JS\"></script>\n"_s : QString(), body);
}

} // namespace stonecell::go
