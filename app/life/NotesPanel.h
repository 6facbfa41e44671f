#pragma once

#include "app/editor/Delay.h"
#include "app/life/LifeDocument.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace stonecell::life {

/// The pattern's name, author and comments. What is typed becomes an edit at a pause, or when its field is left.
class NotesPanel final : public QWidget
{
public:
    explicit NotesPanel(LifeDocument &document);

protected:
    bool eventFilter(QObject *field, QEvent *event) override;

private:
    void apply();
    void refresh();

    LifeDocument &m_document;
    QLineEdit *m_name;
    QLineEdit *m_author;
    QPlainTextEdit *m_comments;
    Delay m_pause{1000, [this] { apply(); }};
};

} // namespace stonecell::life
