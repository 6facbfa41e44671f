#include "app/post/FindBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Widgets.h"

#include <QCheckBox>
#include <QLineEdit>

namespace stonecell::post {

FindBar::FindBar(PostDocument &document, PostTextView &text)
    : m_document(document),
      m_text(text),
      m_wanted(named(new QLineEdit, u"findText"_s)),
      m_matchesCase(makeCheckBox(u"matchCase"_s, Tr::tr("Match case"))),
      m_count(named(new QLabel, u"findCount"_s)),
      m_replacement(named(new QLineEdit, u"replaceText"_s)),
      m_replaceRow(new QWidget)
{
    QLabel *findLabel = labelFor(Tr::tr("Find"), m_wanted);
    QLabel *replaceLabel = labelFor(Tr::tr("Replace with"), m_replacement);
    findLabel->setMinimumWidth(replaceLabel->sizeHint().width());
    const auto button = [this](const ActionSpec &spec, const std::function<void()> &act) {
        return makeToolButton(makeAction(this, spec, act));
    };
    QHBoxLayout *findRow = rowOf({findLabel, m_wanted, m_count});
    findRow->addWidget(button({u"matchBefore"_s, Tr::tr("Previous match"), u"previous"_s}, [this] { findNext(true); }));
    findRow->addWidget(button({u"matchAfter"_s, Tr::tr("Next match"), u"next"_s}, [this] { findNext(); }));
    findRow->addWidget(m_matchesCase);
    findRow->addWidget(button({u"closeFind"_s, Tr::tr("Close"), u"close"_s}, [this] {
        m_text.setFocus();
        hide();
    }));
    QHBoxLayout *replaceRow = rowOf({replaceLabel, m_replacement});
    replaceRow->addWidget(makePushButton(u"replaceOne"_s, Tr::tr("Replace"), this, [this] { replace(); }));
    replaceRow->addWidget(makePushButton(u"replaceAll"_s, Tr::tr("Replace all"), this, [this] { replaceAll(); }));
    replaceRow->setContentsMargins({});
    m_replaceRow->setLayout(replaceRow);
    columnIn(this, {findRow, m_replaceRow})->setContentsMargins(8, 6, 6, 6);
    setTabOrder(m_wanted, m_replacement);
    leaveUndoToDocument(m_replacement);
    hide();

    const auto findHere = [this] { selectMatch(m_text.textCursor().selectionStart(), false); };
    connect(m_wanted, &QLineEdit::textEdited, this, findHere);
    connect(m_matchesCase, &QCheckBox::toggled, this, findHere);
    connect(&text, &QPlainTextEdit::selectionChanged, this, &FindBar::showCount);
    connect(&document, &Document::changed, this, &FindBar::showCount);
}

void FindBar::open(bool replaces)
{
    const QString selected = m_text.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_wanted->setText(selected);
    m_replaceRow->setVisible(replaces);
    show();
    showCount();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (m_replacement->hasFocus())
        replace();
    else
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
}

QList<qsizetype> FindBar::matches() const
{
    const QString wanted = m_wanted->text();
    const Qt::CaseSensitivity sensitivity = m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    QList<qsizetype> starts;
    for (qsizetype at = 0; !wanted.isEmpty(); at += wanted.size()) {
        at = m_text.shownText().indexOf(wanted, at, sensitivity);
        if (at < 0)
            break;
        starts.append(at);
    }
    return starts;
}

void FindBar::findNext(bool isBackwards)
{
    if (m_wanted->text().isEmpty())
        open(false);
    const QTextCursor cursor = m_text.textCursor();
    selectMatch(isBackwards ? cursor.selectionStart() : cursor.selectionEnd(), isBackwards);
}

void FindBar::selectMatch(qsizetype from, bool isBackwards)
{
    if (const QList<qsizetype> all = matches(); !all.isEmpty()) {
        const qsizetype next = std::ranges::lower_bound(all, from) - all.begin();
        const qsizetype start = all[(next + all.size() - isBackwards) % all.size()];
        m_text.select({m_text.offsetOf(start), m_text.offsetOf(start + m_wanted->text().size())});
    }
    showCount();
}

void FindBar::replace()
{
    const QTextCursor cursor = m_text.textCursor();
    if (matches().contains(cursor.selectionStart()) && cursor.selectedText().size() == m_wanted->text().size())
        m_text.replaceSelection(Tr::tr("Replace"), m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    QList<TextEdit> edits;
    for (const qsizetype position : matches()) {
        const qsizetype start = m_text.offsetOf(position);
        edits.append({{start, start + m_wanted->text().size()}, m_replacement->text()});
    }
    m_document.edit(Tr::tr("Replace all"), edits);
    m_count->setText(Tr::tr("%1 replaced").arg(edits.size()));
}

void FindBar::showCount()
{
    if (isHidden())
        return;
    const QList<qsizetype> all = matches();
    const qsizetype current =
        m_text.textCursor().hasSelection() ? all.indexOf(m_text.textCursor().selectionStart()) : -1;
    if (all.isEmpty())
        m_count->setText(m_wanted->text().isEmpty() ? QString() : Tr::tr("No match"));
    else if (current < 0)
        m_count->setText(Tr::tr("%1 found").arg(all.size()));
    else
        m_count->setText(Tr::tr("%1 of %2").arg(current + 1).arg(all.size()));
}

} // namespace stonecell::post
