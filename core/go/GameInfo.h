#pragma once

#include "core/go/GameTree.h"

namespace stonecell::go {

/// Who played, when, and how it ended. Anything may be empty.
struct GameInfo
{
    QString name;
    QString black;
    QString white;
    QString blackRank;
    QString whiteRank;
    QString event;
    QString date;
    QString result;
    std::optional<double> komi;

    static GameInfo of(const GameTree &tree);

    /// The game's name, or else its players.
    QString title() const;
    /// Whatever title() leaves out.
    QStringList details() const;
};

} // namespace stonecell::go
