#pragma once

#include "core/scene/Scene.h"
#include "core/web/Html.h"

#include <QHash>

#include <map>

// A guest is what comes and goes on a board. Guests that look alike and come at about the same time share an element,
// which has their class, and counts --frame anew: from its own start --a, and only up to --z, when the last of them has
// changed. So a browser that steps through a game restyles a few groups and not every stone.

namespace stonecell {

/// Gives a look to the guests within it.
Html guestsIn(const QString &look, const Html &guests, const QString &style = {});

/// A guest's frames as its group counts them.
Frames framesInGroup(Frames frames);

class GuestGroups
{
public:
    /// They must come in drawing order. Those without a cell lie above all others.
    void add(std::optional<QPoint> cell, Frames frames, const QString &look, const Html &guest);

    Html html() const;

private:
    struct Key
    {
        bool isOnTop = false;
        qsizetype layer = 0;
        QString look;
        int start = 0;
        bool goesLate = false;

        bool operator<(const Key &other) const;
    };

    struct Group
    {
        Html guests;
        int length = 0;
    };

    std::map<Key, Group> m_groups;
    QHash<QPoint, QList<int>> m_piles; ///< when the guests of each cell go, lowest first
    QList<int> m_topPile;
};

} // namespace stonecell
