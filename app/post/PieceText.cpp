#include "app/post/PieceText.h"

#include "app/post/PieceWriter.h"

#include <QAbstractTextDocumentLayout>

namespace stonecell::post {

PieceText::PieceText(const TextNode &node, const QList<Filling> &fillings, int width, const QFont &font,
                     const QPalette &palette)
{
    setUndoRedoEnabled(false);
    setDocumentMargin(0);
    setDefaultFont(font);
    writePiece(*this, node, fillings, width, palette);
    documentLayout()->registerHandler(QTextFormat::UserObject, this);
    setTextWidth(width);
}

QTextCharFormat PieceText::addInlay(const Inlay &inlay)
{
    QTextCharFormat format;
    format.setObjectType(QTextFormat::UserObject);
    format.setProperty(QTextFormat::UserProperty, int(m_inlays.size()));
    m_inlays.append(inlay);
    return format;
}

QSizeF PieceText::intrinsicSize(QTextDocument *, int, const QTextFormat &format)
{
    return m_inlays[format.intProperty(QTextFormat::UserProperty)].size;
}

void PieceText::drawObject(QPainter *, const QRectF &area, QTextDocument *, int, const QTextFormat &format)
{
    m_inlays[format.intProperty(QTextFormat::UserProperty)].area = area;
}

} // namespace stonecell::post

#include "moc_PieceText.cpp"
