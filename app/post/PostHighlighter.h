#pragma once

#include "app/editor/SourceView.h"

#include <QSyntaxHighlighter>

namespace stonecell::post {

/// Colours Markdown as it is typed. It looks at one line at a time, so it is quick and only nearly right.
class PostHighlighter final : public QSyntaxHighlighter
{
public:
    explicit PostHighlighter(SourceView *view) : QSyntaxHighlighter(view), m_view(*view) {}
    /// Whether a fenced block is open at the end of this line.
    static bool isFenceOpen(const QTextBlock &line);

protected:
    void highlightBlock(const QString &text) override;

private:
    enum class Role { Faint, Heading, Sign, Option, Code };

    QTextCharFormat formatOf(Role role) const;
    void mark(const QRegularExpressionMatch &match, int group, const QTextCharFormat &format);
    /// Each gives the state at the end of the line.
    int markFenced(const QString &text, int state);
    int markProse(const QString &text, bool isInComment);

    const SourceView &m_view;
};

} // namespace stonecell::post
