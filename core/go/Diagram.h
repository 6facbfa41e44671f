#pragma once

#include "core/go/Board.h"
#include "core/scene/Color.h"

#include <QStringList>

namespace stonecell::go {

enum class Mark : quint8 { None, Triangle, Square, Circle, Cross, Selected };

/// The names that JSON and themes use: "black", "triangle", "top".
QString stoneName(Stone stone);
QString markName(Mark mark);
QStringList edgeNames(Qt::Edges edges); ///< clockwise from the top
Qt::Edges edgesNamed(const QStringList &names);

/// "left", "center" or "right", then "top" or "bottom".
QStringList alignmentNames(Qt::Alignment alignment);
Qt::Alignment alignmentNamed(const QStringList &names);

struct LabelStyle
{
    bool isBold = false;
    bool isItalic = false;
    std::optional<Color> color;
    bool isLowerCase = false;                   ///< {{Goban}} has capitals for codes, but shows small letters.
    Qt::Alignment alignment = Qt::AlignHCenter; ///< kept for POSITION.JS; Stonecell centres every label

    bool operator==(const LabelStyle &) const = default;
};

struct Intersection
{
    Stone stone = Stone::None;
    std::optional<int> number; ///< of the move that placed the stone
    Mark mark = Mark::None;
    QString label;
    LabelStyle labelStyle;
    bool isStar = false;
    Stone territory = Stone::None;
    bool isDimmed = false;
    bool isLetteredForNote = false; ///< The label is not the author's, and is there only for a note to name.
    bool isGap = false;             ///< There is no grid here.
    Qt::Edges ownEdges;             ///< Its lines stop as at an edge, though the diagram goes on.
    QString tileCode;               ///< a {{Goban}} code of unknown meaning
    QString link;                   ///< one that linkAddress() accepts

    /// The number, or else the label.
    QString inscription() const { return number ? QString::number(*number) : label; }

    bool operator==(const Intersection &) const = default;
};

struct Connector
{
    QPoint from;
    QPoint to;
    bool isArrow = false;

    bool operator==(const Connector &) const = default;
};

/// Why a move has no point.
enum class Absence : quint8 { Pass, Hidden, Unreadable };

struct NumberedMove
{
    int number = 0;
    Stone color = Stone::Black;
    std::optional<QPoint> point;
    Absence absence = Absence::Pass;

    bool operator==(const NumberedMove &) const = default;
};

/// What a notation said about a whole diagram, kept so that it can be written back.
struct NotationDetails
{
    int tileSize = 0;       ///< in pixels, if one was given
    bool isTile = false;    ///< a single point, for use inside a sentence
    Qt::Edges rimlessEdges; ///< in POSITION.JS

    bool operator==(const NotationDetails &) const = default;
};

/// One still picture of a board. Drawing and describing need nothing else.
class Diagram
{
public:
    explicit Diagram(QSize boardSize = {19, 19});

    QRect board() const { return m_board; }
    Intersection &at(QPoint point) { return m_points[point.y() * m_board.width() + point.x()]; }
    const Intersection &at(QPoint point) const { return m_points[point.y() * m_board.width() + point.x()]; }

    /// The sides of the view that are edges of the board.
    Qt::Edges edges() const;
    /// The sides of the point's cell that its grid lines do not reach.
    Qt::Edges edgesAt(QPoint point) const;
    QString nameOf(QPoint point) const;
    /// The points in view, by column and then upward: the order in which people list them.
    QList<QPoint> visiblePoints() const;
    QList<Connector> visibleConnectors() const;
    /// Leaves a gap in the grid at each point. What was played there is then only noted, as "elsewhere".
    void hide(const QList<QPoint> &points);
    /// One point as a diagram of its own.
    Diagram tileAt(QPoint point) const;

    bool operator==(const Diagram &) const = default;

    QRect view;          ///< the part of the board that is shown
    Qt::Edges openEdges; ///< the sides beyond which the board goes on, to an unknown extent
    QList<Connector> connectors;
    QList<NumberedMove> undrawnMoves; ///< passes, and moves on a point that shows an earlier stone
    QString caption;
    bool showsCoordinates = false;
    bool showsNotes = true;
    NotationDetails notation;

private:
    QRect m_board;
    QList<Intersection> m_points;
};

} // namespace stonecell::go
