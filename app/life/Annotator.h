#pragma once

#include "app/life/LifeDocument.h"
#include "app/life/Viewport.h"
#include "core/life/ViewerScript.h"

#include <QFont>

class QPainter;
class QWidget;

namespace stonecell::life {

/// The labels and arrows of a pattern's viewer script: it paints them, and lets the pointer add and move them. Places
/// are in the viewport's pixels.
class Annotator
{
public:
    Annotator(LifeDocument &document, const Viewport &viewport, QWidget &view)
        : m_document(document), m_viewport(viewport), m_view(view)
    {}

    void paint(QPainter &painter, const QColor &ground) const;

    void press(QPoint pixel, bool addsArrow);
    void move(QPoint pixel);
    void release();

private:
    struct Held
    {
        qsizetype index = 0; ///< past the last for a new one
        Annotation annotation;
        bool isByTip = false;
        QPointF grip; ///< where the pointer was last, in cells
        bool hasMoved = false;
    };

    QList<Annotation> annotations() const { return ViewerScript::in(m_document.pattern().comments).annotations; }
    QPointF pixelOf(QPointF place) const;
    QPointF placeAt(QPoint pixel) const;
    QFont font() const;
    QRectF boxOf(const Annotation &label) const;
    void store(const QString &undoText, qsizetype index, const std::optional<Annotation> &annotation);
    void askText(const Held &label);

    LifeDocument &m_document;
    const Viewport &m_viewport;
    QWidget &m_view;
    std::optional<Held> m_held;
};

} // namespace stonecell::life
