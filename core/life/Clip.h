#pragma once

#include "core/life/rules/Rule.h"

#include <QSize>

// A rectangle of cells taken out of a pattern, and what can be done with it.

namespace stonecell::life {

struct Clip
{
    CellPlanes cells; ///< counted from its top left
    BigInt width;
    BigInt height;

    static Clip of(const CellPlanes &cells, const BigRect &area);

    BigRect areaAt(const BigPoint &topLeft) const { return BigRect::at(topLeft, width, height); }
    /// Where its top left lies when its middle is at the point.
    BigPoint cornerAround(const BigPoint &middle) const { return middle - BigPoint{width / 2, height / 2}; }
    bool operator==(const Clip &) const = default;
};

enum class Turn { Clockwise, Anticlockwise, FlipSides, FlipTop };

/// States that point somewhere, as von Neumann's arrows do, turn too.
Clip turned(const Clip &clip, Turn turn, const Rule &rule = {});

enum class PasteMode { Or, Xor, Copy };

CellPlanes pasted(const CellPlanes &cells, const Clip &clip, const BigPoint &topLeft, PasteMode mode);
CellPlanes without(const CellPlanes &cells, const BigRect &area);

/// The last three need a square, and fill the largest that fits.
enum class Symmetry { None, Sides, SidesAndTop, HalfTurn, Diagonal, QuarterTurn, Full };

/// Each cell is alive with the chance `density`.
Clip randomClip(QSize size, double density, Symmetry symmetry, quint32 seed);

/// The cells of a straight line, counted from its start.
Cells lineTo(Point end);

} // namespace stonecell::life
