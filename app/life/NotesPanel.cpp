#include "app/life/NotesPanel.h"

#include "app/editor/Widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace stonecell::life {

NotesPanel::NotesPanel(LifeDocument &document)
    : m_document(document),
      m_name(named(new QLineEdit, u"patternName"_s)),
      m_author(named(new QLineEdit, u"patternAuthor"_s)),
      m_comments(named(new QPlainTextEdit, u"patternComments"_s, Tr::tr("Comments")))
{
    m_comments->setTabChangesFocus(true);
    m_comments->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_comments->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_comments->installEventFilter(this);
    setFocusProxy(m_name);

    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Name"), m_name);
    form->addRow(Tr::tr("Author"), m_author);
    columnIn(this, {form, labelFor(Tr::tr("Comments"), m_comments), m_comments}, m_comments)->setContentsMargins({});

    connect(m_comments, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    for (const QLineEdit *field : {m_name, m_author}) {
        connect(field, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
        connect(field, &QLineEdit::editingFinished, this, &NotesPanel::apply);
    }
    connect(&document, &Document::settling, this, &NotesPanel::apply);
    document.follow(this, [this] { refresh(); });
}

bool NotesPanel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        apply();
    return false;
}

void NotesPanel::apply()
{
    const bool hasNewComments = m_comments->document()->isModified();
    if (!m_name->isModified() && !m_author->isModified() && !hasNewComments)
        return;
    const QString name = m_name->text().trimmed();
    const QString author = m_author->text().trimmed();
    const QString comments = m_comments->toPlainText();
    m_document.edit(Tr::tr("Edit the notes"), [&](Pattern &pattern) {
        pattern.name = name;
        pattern.author = author;
        if (hasNewComments)
            pattern.comments = comments.isEmpty() ? QStringList() : comments.split(u'\n');
    });
    m_name->setModified(false);
    m_author->setModified(false);
    m_comments->document()->setModified(false);
}

/// It leaves alone what is being typed, since a run changes the document too.
void NotesPanel::refresh()
{
    const Pattern &pattern = m_document.pattern();
    for (const auto &[field, text] : {std::pair{m_name, pattern.name}, {m_author, pattern.author}}) {
        if (!field->isModified() && field->text().trimmed() != text.trimmed()) {
            field->setText(text);
            field->home(false);
        }
    }
    if (const QString comments = pattern.comments.join(u'\n');
        !m_comments->document()->isModified() && m_comments->toPlainText() != comments)
        m_comments->setPlainText(comments);
}

} // namespace stonecell::life
