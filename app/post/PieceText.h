#pragma once

#include "app/post/Draft.h"

#include <QPalette>
#include <QTextDocument>
#include <QTextObjectInterface>

namespace stonecell::post {

/// A place that the text of a piece leaves free, for the page to paint.
struct Inlay
{
    int subject = 0; ///< as the piece counts them
    int figure = 0;  ///< among those of its drawing
    QSizeF size;
    DrawingPtr drawing;         ///< null while it is awaited
    std::optional<Scene> scene; ///< with the cell size that it has here
    QString fault;              ///< to be shown in its place
    QRectF area;                ///< in the piece, once that has been painted
};

/// One piece of a post, laid out as a browser would show it.
class PieceText final : public QTextDocument, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// What stands for one of the piece's subjects.
    struct Filling
    {
        DrawingPtr drawing;
        int number = 0; ///< of a diagram
    };

    PieceText(const TextNode &node, const QList<Filling> &fillings, int width, const QFont &font,
              const QPalette &palette);

    const QList<Inlay> &inlays() const { return m_inlays; }
    /// Gives the format of the object that stands for it.
    QTextCharFormat addInlay(const Inlay &inlay);

    QSizeF intrinsicSize(QTextDocument *, int, const QTextFormat &format) override;
    void drawObject(QPainter *, const QRectF &area, QTextDocument *, int, const QTextFormat &format) override;

private:
    QList<Inlay> m_inlays;
};

} // namespace stonecell::post
