#include "core/backgammon/Diagram.h"

#include <QRegularExpression>

namespace stonecell::backgammon {

QString Diagram::nameOf(Player player, const Language &say) const
{
    // What eXtreme Gammon calls a player who has no name.
    static const QRegularExpression unnamed(uR"(\A(?:Player|Spieler|Joueur|プレーヤー) ([12])\z)"_s);
    if (names[player].isEmpty())
        return player == Bottom ? say("White|a backgammon player") : say("Black|a backgammon player");
    const QRegularExpressionMatch match = unnamed.match(names[player]);
    return match.hasMatch() ? say("Player %1|the name of a backgammon player").arg(match.captured(1)) : names[player];
}

Diagram Diagram::asQuestion() const
{
    Diagram question = *this;
    question.arrows.clear();
    question.analysis.reset();
    return question;
}

} // namespace stonecell::backgammon
