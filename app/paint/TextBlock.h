#pragma once

#include "core/page/Paragraph.h"
#include "core/scene/Shape.h"

#include <QTextLayout>

#include <memory>

namespace stonecell {

/// What the run changes of the font around it.
QTextCharFormat formatOf(const TextRun &run);

/// A paragraph in any script, set one line at a time, so that each line can have its own width and place. Lengths are
/// in the units of the font's size.
class TextBlock
{
public:
    TextBlock(const Paragraph &paragraph, const Font &font, Qt::Alignment alignment = Qt::AlignLeading);
    /// Its lines break at QChar::LineSeparator.
    TextBlock(const QString &text, const QList<QTextLayout::FormatRange> &formats, const Font &font,
              Qt::Alignment alignment);

    /// A line that has been set. It keeps its paragraph alive.
    struct Line
    {
        std::shared_ptr<QTextLayout> layout;
        int index = 0;
        QPointF topLeft;

        void paint(QPainter &painter) const;
        bool lacksGlyphs() const;
    };

    bool atEnd() const { return m_isAtEnd; }
    double lineHeight() const { return m_lineHeight; }
    Line takeLine(QPointF topLeft, double width);

private:
    void begin(const QString &text, const QList<QTextLayout::FormatRange> &formats, const Font &font,
               Qt::Alignment alignment, bool isRightToLeft);

    std::shared_ptr<QTextLayout> m_layout = std::make_shared<QTextLayout>();
    double m_lineHeight = 0;
    bool m_isAtEnd = true;
};

} // namespace stonecell
