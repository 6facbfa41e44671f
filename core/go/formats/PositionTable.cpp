#include "core/go/formats/DiagramNotations.h"

#include "core/go/Notes.h"
#include "core/go/formats/PositionCells.h"
#include "core/markup/Html.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

using Rows = QList<QList<PositionCell>>;

/// "BS" from "../images/bs.jpg".
QString imageName(const QString &address)
{
    return address.section(u')', 0, 0).trimmed().section(u'/', -1).section(u'.', 0, 0);
}

/// The image within a cell, but not within a table that the cell holds.
QString imageWithin(const HtmlNode &node)
{
    if (node.tag == u"img")
        return imageName(node.attributes.value(u"src"_s));
    for (const HtmlNode &child : node.children) {
        if (QString name = child.tag == u"table" ? QString() : imageWithin(child); !name.isEmpty())
            return name;
    }
    return {};
}

void collectRows(const HtmlNode &parent, Rows &rows)
{
    for (const HtmlNode &node : parent.children) {
        if (node.tag == u"tr")
            rows.emplaceBack();
        if (node.tag != u"td" && node.tag != u"th") {
            if (node.tag != u"table")
                collectRows(node, rows);
            continue;
        }
        PositionCell cell{.image = imageName(node.attributes.value(u"background"_s)), .location = {node.line, 1}};
        if (cell.image.isEmpty())
            cell.image = imageName(node.attributes.value(u"style"_s).section(u"url("_s, 1).remove(u'"').remove(u'\''));
        if (cell.image.isEmpty())
            cell.image = imageWithin(node);
        cell.readForeground(node);
        // A cell without an image is padding, or a coordinate.
        if (!cell.image.isEmpty())
            (rows.isEmpty() ? rows.emplaceBack() : rows.last()).append(cell);
    }
}

/// Old pages lay everything out in tables. One is a diagram if most of its images are ours.
bool isDiagram(const Rows &rows)
{
    qsizetype balance = 0;
    for (const QList<PositionCell> &row : rows) {
        for (const PositionCell &cell : row)
            balance += findPositionImage(cell.image) ? 1 : -1;
    }
    return balance > 0;
}

void findTablesIn(const HtmlNode &parent, const DiagramSink &found, Warnings &warnings)
{
    for (auto node = parent.children.begin(); node != parent.children.end(); ++node) {
        Rows rows;
        if (node->tag == u"table")
            collectRows(*node, rows);
        if (!isDiagram(rows)) {
            findTablesIn(*node, found, warnings);
            continue;
        }
        Result<Diagram> diagram = diagramOfCells(rows, {node->line, 1}, warnings);
        const auto next =
            std::find_if(node + 1, parent.children.end(), [](const HtmlNode &other) { return !other.tag.isEmpty(); });
        if (diagram && next != parent.children.end() && next->attributes.value(u"class"_s) == u"caption")
            setCaptionWithNotes(*diagram, captionIn(*next));
        found({node->line, 1}, diagram);
    }
}

bool mayHaveTable(const QString &text)
{
    static const QRegularExpression image(u"\\b(?:[BWH]S|EC|[ER](?:[TB][LR]?|[LR]))\\.(?:JPE?G|GIF|PNG)\\b"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(u"<table", Qt::CaseInsensitive) && image.match(text).hasMatch();
}

} // namespace

bool looksLikePositionTable(QByteArrayView text)
{
    bool hasDiagram = false;
    Warnings ignored;
    findPositionTables(
        QString::fromUtf8(text), [&hasDiagram](Location, const Result<Diagram> &) { hasDiagram = true; }, ignored);
    return hasDiagram;
}

void findPositionTables(QStringView page, const DiagramSink &found, Warnings &warnings)
{
    if (mayHaveTable(page.toString()))
        findTablesIn(parseHtml(page), found, warnings);
}

QString writePositionTable(const Diagram &diagram, Warnings &warnings)
{
    QString text = u"<TABLE BORDER=0 CELLPADDING=0 CELLSPACING=0>\n"_s;
    for (const QList<WrittenCell> &row : cellsOfDiagram(diagram)) {
        text += u"<TR>"_s;
        for (const WrittenCell &cell : row) {
            const QString image = u"'%1.JPG' WIDTH=%2 HEIGHT=%3"_s.arg(cell.image->name)
                                      .arg(cell.image->size.width())
                                      .arg(cell.image->size.height());
            text += cell.foreground.isEmpty()
                        ? u"<TD><IMG SRC=%1></TD>"_s.arg(image)
                        : u"<TD BACKGROUND=%1 %2>%3</TD>"_s.arg(image, cell.alignment, cell.foreground);
        }
        text += u"</TR>\n"_s;
    }
    text += u"</TABLE>\n"_s + captionElement(diagram, u"p", u"caption");
    reportChanges(diagram, text, findPositionTables, u"POSITION.JS"_s, warnings);
    return text;
}

} // namespace stonecell::go
