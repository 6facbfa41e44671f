#pragma once

#include "app/go/GoDocument.h"

#include <QListWidget>

namespace stonecell::go {

/// The games of a collection. Choosing one shows it, and dragging it gives it another place.
class GameList final : public QListWidget
{
public:
    explicit GameList(GoDocument &document);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void dropEvent(QDropEvent *event) override;

private:
    void refill();
    void refresh();

    GoDocument &m_document;
    bool m_isFollowing = false; ///< The list is catching up with the document, and not the reverse.
};

} // namespace stonecell::go
