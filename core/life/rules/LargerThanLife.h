#pragma once

#include "core/base/Diagnostic.h"
#include "core/life/rules/Surroundings.h"

namespace stonecell::life {

/// A rule that counts the cells of state 1 up to some range, and whose other states are dying, as in Generations.
struct LargerThanLife
{
    using Limits = std::pair<int, int>; ///< both included

    /// Whether the text is meant as one, in either notation.
    static bool isMeant(const QString &text);
    static Result<LargerThanLife> parse(const QString &text);
    QString name() const;

    /// The neighbourhood, always with the cell itself.
    QList<RowSpan> spans() const;
    /// The counts over those at which a live cell survives.
    QList<Limits> survivalWithMiddle() const;
    State next(State cell, int countWithMiddle) const;
    bool fillsEmptySpace() const { return next(0, 0) != 0; }

    bool operator==(const LargerThanLife &) const = default;

    int range = 1;
    int states = 2;
    bool countsMiddle = false;
    QList<Limits> survival;
    QList<Limits> birth;
    QString shape = QStringLiteral("M"); ///< what follows N
    bool isHrot = false;                 ///< which notation it came in
};

} // namespace stonecell::life
