#pragma once

#include "app/go/GoDocument.h"

#include <QWidget>

namespace stonecell::go {

/// A column of the figures' thumbnails. Choosing one goes to its last move.
class FigureStrip final : public QWidget
{
    Q_OBJECT

public:
    /// The first action gets a button, and all are in the context menu.
    FigureStrip(GoDocument &document, const QList<QAction *> &actions);

private:
    bool m_isFollowing = false; ///< The list is catching up with the document, and not the reverse.
};

} // namespace stonecell::go
