#pragma once

#include "core/base/Diagnostic.h"

#include <QPlainTextEdit>

namespace stonecell {

/// A text to edit, with line numbers and with marks at its mistakes.
class SourceView : public QPlainTextEdit
{
public:
    struct Mark
    {
        Diagnostic fault;
        bool isError = true; ///< or else a warning

        QColor color() const { return {isError ? QRgb(0xe5484d) : QRgb(0xd18b00)}; }
    };

    SourceView();

    void goTo(Location location);
    const QList<Mark> &marks() const { return m_marks; }
    void setMarks(const QList<Mark> &marks);
    /// A highlighter that is a child of the view runs again whenever this changes.
    bool isDark() const { return palette().color(QPalette::Base).lightness() < 128; }

protected:
    /// It is needed only after setDocument().
    void placeGutter();

    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QTextCursor cursorAt(Location location) const;
    /// Null if the line has none.
    const Mark *markAt(int line) const;
    void paintGutter();

    QWidget *m_gutter;
    QList<Mark> m_marks;
    bool m_wasDark = isDark();
};

} // namespace stonecell
