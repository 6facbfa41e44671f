#pragma once

#include <QSyntaxHighlighter>

namespace stonecell {

/// Colours a style sheet as it is typed, however broken it is.
class SheetHighlighter final : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setDark(bool isDark);

protected:
    void highlightBlock(const QString &text) override;

private:
    enum class Role { Comment, Selector, Property, Variable, Literal };

    void mark(const QRegularExpressionMatch &match, Role role);
    void markValue(const QRegularExpressionMatch &match);

    bool m_isDark = false;
};

} // namespace stonecell
