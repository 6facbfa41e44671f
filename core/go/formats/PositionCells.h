#pragma once

#include "core/base/Diagnostic.h"
#include "core/go/Diagram.h"

// The grid of images that both forms of POSITION.JS describe.

namespace stonecell {
struct HtmlNode;
}

namespace stonecell::go {

struct PositionImage
{
    QString name;
    QSize size;
    Intersection point; ///< what it shows, unless it is a rim
    Qt::Edges rim;      ///< the sides of the board that a rim lies on
};

/// All twenty.
const QList<PositionImage> &positionImages();
/// Null if there is none of that name, in either case.
const PositionImage *findPositionImage(QStringView name);

/// One cell as it is read.
struct PositionCell
{
    QString image;
    QString text;
    LabelStyle style;
    Location location;

    /// Takes the text, bold, italic and colour from the content of a table cell, and the alignment from its attributes.
    /// All other markup is dropped.
    void readForeground(const HtmlNode &cell);
};

/// Rims are no points. An edge is wherever there is a rim or an edge tile, since stones hide the lines.
Result<Diagram> diagramOfCells(const QList<QList<PositionCell>> &rows, Location start, Warnings &warnings);

/// One cell as it is written. Its markup has no "_" or "-", which separate the parts of a call.
struct WrittenCell
{
    const PositionImage *image = nullptr;
    QString foreground;
    QString alignment;
};

QList<QList<WrittenCell>> cellsOfDiagram(const Diagram &diagram);

} // namespace stonecell::go
