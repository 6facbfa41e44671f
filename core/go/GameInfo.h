#pragma once

#include "core/go/GameTree.h"
#include "core/language/Language.h"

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
    QString round;
    QString place;
    QString date;
    QString result;
    QString annotator;
    QString introduction;
    int handicap = 0;
    std::optional<double> komi;

    static GameInfo of(const GameTree &tree);

    /// The game's name, or else its players.
    QString title(const Language &say = {}) const;
    /// Whatever title() leaves out, but for the introduction.
    QStringList details(const Language &say = {}) const;
};

/// The text of one property of the game information, such as PB, wherever the record keeps it.
QString gameInfoText(const GameTree &tree, QStringView id);
/// Empty text removes the property.
void setGameInfoText(GameTree &tree, QStringView id, const QString &text);

} // namespace stonecell::go
