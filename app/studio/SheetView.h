#pragma once

#include "core/base/Diagnostic.h"

#include <QPlainTextEdit>

namespace stonecell {

class SheetHighlighter;

/// The text of a style sheet, with colours, line numbers, and a mark at its mistake.
class SheetView final : public QPlainTextEdit
{
public:
    SheetView();

    /// Shows a file, with the undo history that it had when it was last shown.
    void showFile(const QString &path, const QString &text);
    /// Replaces the text in a way that Undo can take back, and stays where it was.
    void replaceText(const QString &text);
    void goTo(Location location);
    /// Line 0 for none.
    void setMistake(Location location);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QTextCursor cursorAt(Location location) const;
    void placeGutter();
    void paintGutter();

    SheetHighlighter *m_highlighter;
    QHash<QString, QTextDocument *> m_documents;
    QWidget *m_gutter;
    Location m_mistake;
};

} // namespace stonecell
