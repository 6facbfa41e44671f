#pragma once

#include "app/post/PageView.h"
#include "app/post/PostTextView.h"

#include <QSplitter>

class QListWidget;

namespace stonecell::post {

/// The text and the page side by side, each following the other, with the list of faults beneath the text.
class PostPanes final : public QSplitter
{
    Q_OBJECT

public:
    PostPanes(PostDocument &document, PostRenderer &renderer);

    PostTextView &text() const { return *m_text; }
    PageView &page() const { return *m_page; }

    QSize minimumSizeHint() const override { return {560, 240}; }

signals:
    /// Something is dropped on the page, and the caret has gone there.
    void dropped(const QMimeData *data);

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followText();
    void followPage();
    void goToLine(int line);
    void listFaults();

    PostRenderer &m_renderer;
    PostTextView *m_text;
    PageView *m_page;
    QListWidget *m_faults;
    QStringList m_listed;
    bool m_showsCaret = true; ///< The user has typed or moved it since the last scrolling.
    bool m_isFollowingPage = false;
};

} // namespace stonecell::post
