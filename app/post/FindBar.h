#pragma once

#include "app/post/PostTextView.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace stonecell::post {

/// Finds words in the text of a post, and replaces them.
class FindBar final : public QWidget
{
public:
    FindBar(PostDocument &document, PostTextView &text);

    /// With the selected words, if there are any.
    void open(bool replaces);
    /// It goes round at the ends.
    void findNext(bool isBackwards = false);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Their starts in the text as it is shown.
    QList<qsizetype> matches() const;
    void selectMatch(qsizetype from, bool isBackwards);
    void replace();
    void replaceAll();
    void showCount();

    PostDocument &m_document;
    PostTextView &m_text;
    QLineEdit *m_wanted;
    QCheckBox *m_matchesCase;
    QLabel *m_count;
    QLineEdit *m_replacement;
    QWidget *m_replaceRow;
};

} // namespace stonecell::post
