#pragma once

#include <QFrame>

class QListWidget;

namespace stonecell {

class Document;

/// Lists, above the board, the warnings with which a document was opened. It hides when there are none.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    explicit NoticeBar(const Document &document);

private:
    void refresh();

    const Document &m_document;
    QListWidget *m_list;
    QStringList m_lines;
};

} // namespace stonecell
