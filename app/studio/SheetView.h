#pragma once

#include "app/editor/SourceView.h"

namespace stonecell {

class SheetHighlighter;

/// The text of a style sheet, with colours, line numbers, and a mark at its mistake.
class SheetView final : public SourceView
{
public:
    SheetView();

    /// Shows a file, with the undo history that it had when it was last shown.
    void showFile(const QString &path, const QString &text);
    /// Replaces the text in a way that Undo can take back, and stays where it was.
    void replaceText(const QString &text);
    /// Line 0 for none.
    void setMistake(Location location);

private:
    SheetHighlighter *m_highlighter;
    QHash<QString, QTextDocument *> m_documents;
};

} // namespace stonecell
