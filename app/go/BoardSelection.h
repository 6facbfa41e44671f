#pragma once

#include "app/go/GoDocument.h"
#include "core/go/Region.h"

class QMimeData;

namespace stonecell::go {

/// A rectangle of the board, and what can be done to the stones and markup in it. Once they have been moved, turned or
/// pasted they float: they can go on moving without harm to what they cover, until something else changes.
class BoardSelection final : public QObject
{
    Q_OBJECT

public:
    explicit BoardSelection(GoDocument &document);

    /// Empty when nothing is selected.
    QRect area() const { return m_area; }
    void select(QRect area);

    /// As far as the board allows.
    void moveTo(QPoint topLeft);
    /// Its middle stays in place.
    void transform(const QString &undoText, const RecordEdit &edit);
    void clear();

    /// SGF, marked as a region.
    QMimeData *copy() const;
    static bool canPaste(const QMimeData &data);
    void paste(const QMimeData &data, QPoint topLeft);

signals:
    void changed();

private:
    struct Floating
    {
        Cursor beneath;
        Diagram region;
        int gesture = 0;
    };

    Floating lifted();
    void putDown(const QString &undoText, const Floating &floating, QPoint topLeft);

    GoDocument &m_document;
    QRect m_area;
    std::optional<Floating> m_floating;
    bool m_isEditing = false;
};

} // namespace stonecell::go
