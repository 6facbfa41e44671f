#pragma once

#include "app/life/LifeDocument.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace stonecell::life {

/// Reads a pattern behind a dialog with this label. Nothing if the user cancels.
std::optional<std::pair<Result<Pattern>, Warnings>> readAside(QWidget *parent, const QString &label,
                                                              const QString &text);

/// The pattern as text that can be edited: Write fills the pane from the field, and Read does the reverse.
class TextPane final : public QWidget
{
    Q_OBJECT

public:
    explicit TextPane(LifeDocument &document);

signals:
    void patternRead();

private:
    void write();
    void read();
    void report(const QList<Diagnostic> &diagnostics);

    LifeDocument &m_document;
    QPlainTextEdit *m_text;
    QComboBox *m_format;
    QLabel *m_report;
};

} // namespace stonecell::life
