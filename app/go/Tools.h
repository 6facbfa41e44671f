#pragma once

#include "app/go/GoDocument.h"

// What each tool does to the points of a Go board.

namespace stonecell::go {

enum class Tool {
    Black,
    White,
    Moves,
    Erase,
    Triangle,
    Square,
    Circle,
    Cross,
    Letter,
    Label,
    Arrow,
    Territory,
    Dim,
    Star,
    Select,
    Crop
};

/// Whether the tool takes two points, by a drag or one after the other.
constexpr bool takesSpan(Tool tool)
{
    return tool == Tool::Arrow || tool == Tool::Select || tool == Tool::Crop;
}

/// What the current tool does to the document. The first point of a stroke decides whether it adds or removes, and
/// the whole stroke undoes as one.
class Brush
{
    Q_DECLARE_TR_FUNCTIONS(Brush)

public:
    explicit Brush(GoDocument &document) : m_document(document) {}

    /// The secondary button places the other colour, and with the tools for marks it removes.
    void begin(QPoint point, bool isSecondary);
    void extend(QPoint point);

    /// For Arrow, where the secondary button draws a plain line, and for Crop, where it shows the whole board.
    void span(QPoint from, QPoint to, bool isSecondary);

    /// Completes the Label tool, whose text has to be typed first.
    void writeLabel(QPoint point, const QString &text);

    /// What a click would put at the point, if anything.
    std::optional<Intersection> ghostAt(QPoint point) const;

    Tool tool = Tool::Black;
    LabelStyle labelStyle;

private:
    Stone stone(bool isSecondary) const;
    Mark mark() const;
    Stone owner() const { return m_isSecondary ? Stone::White : Stone::Black; }
    std::optional<int> numberOfMoveAt(QPoint point) const;
    bool isAlreadyAt(QPoint point) const;
    void apply(QPoint point);

    GoDocument &m_document;
    bool m_isSecondary = false;
    bool m_removes = false;
    int m_gesture = GoDocument::noGesture;
    QList<QPoint> m_visited;
};

} // namespace stonecell::go
