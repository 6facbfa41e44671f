#pragma once

#include "core/life/Geometry.h"
#include "core/text/Diagnostic.h"

namespace stonecell::life {

/// Which cells live on: bit n of each mask stands for n live neighbours.
struct Rule
{
    quint16 birth = 1 << 3;
    quint16 survival = 1 << 2 | 1 << 3;

    /// "B3/S23"
    QString name() const;
    /// "23/3", the older spelling with survival first.
    QString digits() const;

    bool operator==(const Rule &) const = default;
};

/// The unbounded plane, or a torus. A side of 0 is unbounded, so that one such side makes a tube.
struct Grid
{
    qint64 width = 0;
    qint64 height = 0;

    bool isPlane() const { return width == 0 && height == 0; }
    /// The cells that exist, centred on the origin.
    Rect area() const;
    /// ":T100,100", or nothing for the plane.
    QString suffix() const;

    bool operator==(const Grid &) const = default;
};

struct RuleAndGrid
{
    Rule rule;
    std::optional<Grid> grid; ///< if the text names one
};

/// Reads any spelling of a B/S rule, or a well-known name, with an optional grid such as ":T100,100".
/// The error for a rule of another family names the rule.
Result<RuleAndGrid> parseRule(const QString &text);

/// The rule that a file runs under: its own, Conway's if it has none, or the user's replacement. A replacement that
/// names no grid keeps the file's.
Result<RuleAndGrid> ruleOfFile(const QString &own, const std::optional<RuleAndGrid> &replacement);

} // namespace stonecell::life
