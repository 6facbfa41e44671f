#pragma once

#include "core/go/Diagram.h"
#include "core/go/GameTree.h"

// How a game's board is laid out and shown. What SGF has no property for is kept in private ones, which
// docs/formats.md describes.

namespace stonecell::go {

/// Reads the value of SZ: "19" or "7:11".
std::optional<QSize> readBoardSize(QStringView value);

/// The settings that the root holds for the whole game.
struct BoardSettings
{
    QSize size{19, 19};
    Qt::Edges openEdges;
    std::optional<QList<QPoint>> stars; ///< when the author has placed them
    QString theme;
    QString language; ///< a code, which may be one that we do not know
    NotationDetails notation;

    static BoardSettings of(const GameTree &tree);
    /// Rewrites only the properties that have changed.
    void writeTo(GameTree &tree) const;

    QRect rect() const { return {QPoint(), size}; }
    /// The author's star points, or else the customary ones.
    QList<QPoint> starPoints() const;
};

/// The value of FG, which starts a figure.
struct FigureSettings
{
    QString caption; ///< FG holds it on one line, and SCCAPTION with its breaks.
    bool showsCoordinates = false;
    bool showsCaption = true;
    bool showsNotes = true;
    bool showsStars = true;

    static FigureSettings of(const Node &node);
    void writeTo(Node &node) const;

    bool operator==(const FigureSettings &) const = default;
};

} // namespace stonecell::go
