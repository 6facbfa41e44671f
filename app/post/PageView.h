#pragma once

#include "app/post/BoardPictures.h"
#include "app/post/PostRenderer.h"

#include <QAbstractScrollArea>

namespace stonecell::post {

/// A post as its readers will see it. Only the pieces near the view are laid out, and each keeps its layout for as long
/// as it looks the same. Lines are those of the text, and may have a fraction.
class PageView final : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PageView(PostRenderer &renderer);

    /// Of the line at this height in the view.
    double lineAt(int y) const;
    void scrollLineTo(double line, int y);
    /// Scrolls no more than it must.
    void reveal(int line);
    /// Draws a frame around the diagram with this index; -1 for none.
    void setCurrentDiagram(int diagram);

    /// Where in the view the first board of a diagram was last painted; empty if it is out of sight.
    QRect areaOf(int diagram) const;
    /// The words in and near the view.
    QString shownText() const;
    bool isBusy() const { return m_renderer.isBusy() || m_pictures.isBusy(); }

signals:
    /// By the user.
    void scrolled();
    void lineClicked(int line);
    void diagramDoubleClicked();

protected:
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int, int) override;

private:
    /// One for each piece of the draft.
    struct Row
    {
        size_t look = 0;
        std::shared_ptr<PieceText> text; ///< null until it is needed
        int top = 0;
        int height = 0; ///< with the space above it; without a text, a guess
    };

    const TextNode &nodeOf(qsizetype row) const { return m_renderer.draft().pieces[row].node; }
    int columnWidth() const;
    int spaceAbove(qsizetype row) const;
    qsizetype rowAt(int y) const;
    qsizetype rowOfLine(double line) const;
    int diagramUnder(QPoint position) const;
    void rebuild();
    bool layOut(qsizetype row);
    void place();
    void paintInlay(QPainter &painter, const Inlay &inlay, qsizetype subject);

    PostRenderer &m_renderer;
    QList<Row> m_rows;
    // The view is held by a row, so that it stays still while guessed heights become real ones.
    qsizetype m_anchor = 0;
    int m_offset = 0; ///< from the top of that row to the top of the view
    bool m_isPlacing = false;
    int m_currentDiagram = -1;
    QList<std::pair<QRect, int>> m_painted; ///< the diagrams in view
    BoardPictures m_pictures;
};

} // namespace stonecell::post
