#pragma once

#include "app/editor/PublishForm.h"
#include "app/post/PostDocument.h"

class QLabel;

namespace stonecell::post {

/// The options of the diagram at the caret, or else some words on how a post is written.
class DiagramPanel final : public QWidget
{
    Q_OBJECT

public:
    DiagramPanel(PostDocument &document, QAction *edit);

    /// Null for none.
    void showBlock(const DiagramBlock *block);

private:
    QWidget *makeOptionsPage(QAction *edit);
    PublishForm &formFor(const BoardKind &kind);
    const DiagramBlock *currentBlock() const;
    void apply(const GivenOptions &options, int gesture = PostDocument::noGesture);
    void takeForm();
    void takeName();
    void tell(const QString &fault);

    PostDocument &m_document;
    QWidget *m_help;
    QWidget *m_options = nullptr;
    QLabel *m_title;
    QLabel *m_fault;
    QWidget *m_fields;
    QLineEdit *m_name;
    QComboBox *m_place;
    QCheckBox *m_isNumbered;
    QHash<const BoardKind *, PublishForm *> m_forms;
    PublishForm *m_form = nullptr;

    int m_line = 0; ///< of the block
    QString m_tag;
    GivenOptions m_given; ///< as the block has them
    GivenOptions m_rows;  ///< as the form had them then
    int m_gesture = PostDocument::noGesture;
    const QWidget *m_gestureField = nullptr;
};

} // namespace stonecell::post
