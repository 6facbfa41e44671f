#pragma once

#include "app/paint/Booklet.h"
#include "app/publish/Export.h"

#include <QImage>
#include <QTextEdit>
#include <QTimer>

namespace stonecell {

/// One picture or paragraph of a preview.
struct PreviewItem
{
    enum class Role { Title, Heading, Detail, Caption, Prose };

    QImage picture;
    Paragraph words;
    Role role = Role::Prose;
    QList<QImage> frames; ///< of a loop, whose first is the picture
    int frameMilliseconds = 0;
};

/// What an export will show, from the top: a web page's words and boards, or the pictures. Any thread may make it. A
/// long one ends early, and says so.
QList<PreviewItem> previewOf(const Page &page, const Exportable &board, double pixelRatio, const Job &job);
/// The same for sheets of paper.
QList<PreviewItem> previewOf(const Booklet &booklet, double pixelRatio, const Job &job);

/// Shows the items one under another, each picture at its own size or as much smaller as it must be. A loop
/// plays.
class PreviewView final : public QTextEdit
{
public:
    PreviewView();

    const QList<PreviewItem> &items() const { return m_items; }
    void setItems(const QList<PreviewItem> &items);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void rebuild();
    QImage fitted(const QImage &picture) const;
    void showNextFrame();

    QList<PreviewItem> m_items;
    QSize m_builtFor;
    QSize m_room; ///< for a picture
    QTimer m_timer;
    qsizetype m_frame = 0;
};

} // namespace stonecell
