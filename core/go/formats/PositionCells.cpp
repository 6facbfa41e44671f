#include "core/go/formats/PositionCells.h"

#include "core/go/formats/Notation.h"
#include "core/markup/Html.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

/// By Mark. Marks are only ever foreground text; the first character is the one that is written.
constexpr std::array<QStringView, 6> markCharacters{u"", u"△▲Δ", u"□■", u"○◯●", u"×✕", u"□"};

void readEmphasis(const HtmlNode &node, LabelStyle &style)
{
    static const QRegularExpression cssColor(u"(?:^|;)color:([^;]+)"_s);
    if (node.tag.isEmpty() || node.plainText().trimmed().isEmpty())
        return;
    const QString css = node.attributes.value(u"style"_s).toLower().remove(u' ');
    style.isBold = style.isBold || node.tag == u"b" || node.tag == u"strong" || css.contains(u"font-weight:bold");
    style.isItalic = style.isItalic || node.tag == u"i" || node.tag == u"em" || css.contains(u"font-style:italic");
    for (const QString &name : {node.attributes.value(u"color"_s).trimmed(), cssColor.match(css).captured(1)}) {
        // Old pages often leave out the "#".
        if (const std::optional<Color> color =
                Color::parse(name.size() == 6 && !Color::parse(name) ? u'#' + name : name))
            style.color = color->withAlpha(0xff);
    }
    for (const HtmlNode &child : node.children)
        readEmphasis(child, style);
}

Intersection pointOf(const PositionImage &image, const PositionCell &cell)
{
    static const QRegularExpression moveNumber(u"\\A[1-9][0-9]{0,3}\\z"_s);
    Intersection point = image.point;
    if (cell.text.isEmpty())
        return point;
    const auto mark = std::ranges::find_if(
        markCharacters, [&](QStringView set) { return cell.text.size() == 1 && set.contains(cell.text); });
    if (mark != markCharacters.end())
        point.mark = Mark(mark - markCharacters.begin());
    else if (point.stone != Stone::None && moveNumber.match(cell.text).hasMatch())
        point.number = cell.text.toInt();
    else
        point.label = cell.text;
    point.labelStyle = cell.style;
    if (point.labelStyle.color == usualTextColor(point.stone))
        point.labelStyle.color.reset();
    return point;
}

const PositionImage *imageFor(const Diagram &diagram, QPoint at)
{
    const Intersection &point = diagram.at(at);
    if (point.stone != Stone::None)
        return findPositionImage(point.stone == Stone::Black ? u"BS" : u"WS");
    const Qt::Edges edges = diagram.edgesAt(at);
    if (!edges)
        return findPositionImage(point.isStar && point.label.isEmpty() && point.mark == Mark::None ? u"HS" : u"EC");
    // Corners come first. On a board one point wide no image has both edges, and the rims tell the rest.
    return &*std::ranges::find_if(positionImages(), [edges](const PositionImage &image) {
        return image.point.ownEdges && (edges & image.point.ownEdges) == image.point.ownEdges;
    });
}

WrittenCell cellFor(const Diagram &diagram, QPoint at)
{
    const Intersection &point = diagram.at(at);
    const LabelStyle &style = point.labelStyle;
    QString text = point.inscription();
    if (text.isEmpty())
        text = markCharacters[int(point.mark)].left(1).toString();
    WrittenCell cell{imageFor(diagram, at), asEntities(text)};
    if (cell.foreground.isEmpty())
        return cell;

    if (style.isItalic)
        cell.foreground = u"<I>%1</I>"_s.arg(cell.foreground);
    if (style.isBold)
        cell.foreground = u"<B>%1</B>"_s.arg(cell.foreground);
    if (style.color || point.stone == Stone::Black) {
        const QString color = style.color ? style.color->withAlpha(0xff).hex() : u"White"_s;
        cell.foreground = u"<FONT COLOR=%1>%2</FONT>"_s.arg(color, cell.foreground);
    }
    QStringList attributes;
    for (const QString &word : alignmentNames(style.alignment)) {
        const bool isVertical = word == u"top" || word == u"bottom";
        attributes.append(
            (isVertical ? u"VALIGN=%1%2"_s : u"ALIGN=%1%2"_s).arg(word.front().toUpper(), word.sliced(1)));
    }
    cell.alignment = attributes.join(u' ');
    return cell;
}

/// The author's rims, and one on every edge that no tile gives away.
Qt::Edges rimsOf(const Diagram &diagram)
{
    Qt::Edges shown;
    for (const QPoint at : diagram.visiblePoints())
        shown |= imageFor(diagram, at)->point.ownEdges & sidesAt(diagram.view, at);
    return diagram.edges() & ~(diagram.notation.rimlessEdges & shown);
}

} // namespace

const QList<PositionImage> &positionImages()
{
    static const QList<PositionImage> images = [] {
        constexpr int tile = 33;
        constexpr int rim = 8;
        const QList<std::pair<QString, Qt::Edges>> sides{{u"TL"_s, Qt::TopEdge | Qt::LeftEdge},
                                                         {u"TR"_s, Qt::TopEdge | Qt::RightEdge},
                                                         {u"BL"_s, Qt::BottomEdge | Qt::LeftEdge},
                                                         {u"BR"_s, Qt::BottomEdge | Qt::RightEdge},
                                                         {u"T"_s, Qt::TopEdge},
                                                         {u"B"_s, Qt::BottomEdge},
                                                         {u"L"_s, Qt::LeftEdge},
                                                         {u"R"_s, Qt::RightEdge}};
        QList<PositionImage> all{{u"BS"_s, {tile, tile}, {Stone::Black}},
                                 {u"WS"_s, {tile, tile}, {Stone::White}},
                                 {u"EC"_s, {tile, tile}},
                                 {u"HS"_s, {tile, tile}, {.isStar = true}}};
        for (const auto &[letters, edges] : sides) {
            const QSize rimSize(edges & (Qt::LeftEdge | Qt::RightEdge) ? rim : tile,
                                edges & (Qt::TopEdge | Qt::BottomEdge) ? rim : tile);
            all.append({u'E' + letters, {tile, tile}, {.ownEdges = edges}});
            all.append({u'R' + letters, rimSize, {}, edges});
        }
        return all;
    }();
    return images;
}

const PositionImage *findPositionImage(QStringView name)
{
    for (const PositionImage &image : positionImages()) {
        if (name.compare(image.name, Qt::CaseInsensitive) == 0)
            return &image;
    }
    return nullptr;
}

void PositionCell::readForeground(const HtmlNode &cell)
{
    text = cell.plainText().simplified();
    readEmphasis(cell, style);
    const QString horizontal = cell.attributes.value(u"align"_s).toLower();
    const QString vertical = cell.attributes.value(u"valign"_s).toLower();
    style.alignment = (alignmentNamed({horizontal}) & Qt::AlignHorizontal_Mask)
                      | (alignmentNamed({vertical}) & Qt::AlignVertical_Mask);
}

Result<Diagram> diagramOfCells(const QList<QList<PositionCell>> &rows, Location start, Warnings &warnings)
{
    Qt::Edges rims;
    QList<QList<Intersection>> points;
    for (const QList<PositionCell> &row : rows) {
        QList<Intersection> line;
        for (const PositionCell &cell : row) {
            const PositionImage *image = findPositionImage(cell.image);
            if (!image)
                return failure(Tr::tr("%1 is not one of the images of POSITION.JS").arg(quoted(cell.image)),
                               cell.location);
            rims |= image->rim;
            if (!image->rim)
                line.append(pointOf(*image, cell));
            else if (!cell.text.isEmpty())
                warnings.add(Tr::tr("the text %1 on a rim is left out").arg(quoted(cell.text)), cell.location);
        }
        if (!line.isEmpty() && !points.isEmpty() && line.size() != points.first().size()) {
            return failure(
                Tr::tr("this row has %1 points, and the first has %2").arg(line.size()).arg(points.first().size()),
                row.first().location);
        }
        if (!line.isEmpty())
            points.append(line);
    }

    return looseDiagram({int(points.value(0).size()), int(points.size())}, rims, start).map([&](Diagram diagram) {
        for (const QPoint at : diagram.visiblePoints())
            diagram.at(at) = points[at.y()][at.x()];
        inferEdgesFromTiles(diagram);
        diagram.notation.rimlessEdges = diagram.edges() & ~rims;
        return diagram;
    });
}

QList<QList<WrittenCell>> cellsOfDiagram(const Diagram &diagram)
{
    const Qt::Edges rims = rimsOf(diagram);
    const QRect view = diagram.view;
    const QRect area = view.marginsAdded(
        {bool(rims & Qt::LeftEdge), bool(rims & Qt::TopEdge), bool(rims & Qt::RightEdge), bool(rims & Qt::BottomEdge)});
    QList<QList<WrittenCell>> rows;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        QList<WrittenCell> &row = rows.emplaceBack();
        for (int x = area.left(); x <= area.right(); ++x) {
            if (const Qt::Edges rim = sidesAt(view.adjusted(-1, -1, 1, 1), {x, y}))
                row.append({&*std::ranges::find(positionImages(), rim, &PositionImage::rim)});
            else
                row.append(cellFor(diagram, {x, y}));
        }
    }
    return rows;
}

} // namespace stonecell::go
