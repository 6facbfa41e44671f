#include "app/life/TextPane.h"

#include "app/editor/Jobs.h"
#include "app/editor/Widgets.h"
#include "core/base/Lists.h"
#include "core/life/publish/LifeContent.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace stonecell::life {

std::optional<std::pair<Result<Pattern>, Warnings>> readAside(QWidget *parent, const QString &label,
                                                              const QString &text)
{
    return resultOf(parent, label, [text](const Job &job) {
        Warnings warnings;
        const Result<Pattern> pattern = readPattern(text.toUtf8(), warnings, job);
        return std::pair{pattern, warnings};
    });
}

TextPane::TextPane(LifeDocument &document)
    : m_document(document),
      m_text(named(makeSourceView(), u"patternText"_s, tr("Pattern as text"))),
      m_format(makeComboBox(u"textFormat"_s, tr("Format to write"))),
      m_report(named(makePlainLabel(), u"textReport"_s))
{
    m_text->setPlaceholderText(tr("Write puts the pattern here. Edit it or paste another, and then Read."));
    m_text->setMinimumHeight(5 * fontMetrics().lineSpacing());
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (const Format &format : lifeKind().formats) {
        if (format.write)
            m_format->addItem(format.title, format.name);
    }
    m_report->hide();

    QLayout *buttons = rowOf({makePushButton(u"writeText"_s, tr("Write"), this, [this] { write(); }),
                              makePushButton(u"readText"_s, tr("Read"), this, [this] { read(); })});
    QLabel *heading = makeHeading(tr("Text"));
    heading->setBuddy(m_text);
    m_format->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    columnIn(this, {heading, rowOf({labelFor(tr("Format"), m_format), m_format}), m_text, m_report, buttons}, m_text)
        ->setContentsMargins({});
}

void TextPane::write()
{
    constexpr qsizetype mostBytes = 2 << 20; // More would freeze a text view.
    m_document.settle();
    const Format *format = findFormat(lifeKind(), m_format->currentData().toString());
    auto written = resultOf(this, tr("Writing…"), [format, content = m_document.content()](const Job &job) {
        Warnings warnings;
        const Result<QByteArray> bytes = format->write(*content, {}, warnings, job);
        return std::pair{bytes, warnings};
    });
    if (!written)
        return;
    auto &[bytes, warnings] = *written;
    if (bytes && bytes->size() > mostBytes)
        bytes = failure(tr("the pattern is too large for this pane; Copy and Save take any size"));
    if (bytes)
        m_text->setPlainText(QString::fromUtf8(*bytes));
    report(bytes ? warnings.list() : QList{bytes.error()});
}

void TextPane::read()
{
    const auto read = readAside(this, Tr::tr("Reading…"), m_text->toPlainText());
    if (!read)
        return;
    const auto &[pattern, warnings] = *read;
    if (!pattern) {
        report({pattern.error()});
        const Location at = pattern.error().location;
        if (const QTextBlock line = m_text->document()->findBlockByNumber(at.line - 1); line.isValid()) {
            QTextCursor cursor(line);
            cursor.setPosition(line.position() + std::clamp(at.column - 1, 0, line.length() - 1));
            m_text->setTextCursor(cursor);
            m_text->setFocus();
        }
        return;
    }
    m_document.replace(tr("Read text"), *pattern);
    report(warnings.list());
    emit patternRead();
}

void TextPane::report(const QList<Diagnostic> &diagnostics)
{
    m_report->setText(mapped(diagnostics, &Diagnostic::asSentence).join(u'\n'));
    m_report->setVisible(!diagnostics.isEmpty());
}

} // namespace stonecell::life

#include "moc_TextPane.cpp"
