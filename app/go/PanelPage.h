#pragma once

#include "app/go/GoDocument.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace stonecell::go {

/// One tab of the panel: a form whose fields each show and edit one fact of the current game. A field is made from a
/// function that reads the fact and one that changes it, and from then on follows the document, undo included.
class PanelPage : public QWidget
{
public:
    explicit PanelPage(GoDocument &document);

    QFormLayout &form() const { return *m_form; }

    template<typename T>
    struct Binding
    {
        QString name;
        QString undoText;
        std::function<T(const Cursor &)> read;
        std::function<Result<void>(Cursor &, T)> write;
    };

    QCheckBox *makeCheckBox(const QString &text, const Binding<bool> &binding);
    QSpinBox *makeSpinBox(const QString &title, int least, int most, const Binding<int> &binding);
    QLineEdit *makeLineEdit(const Binding<QString> &binding);
    /// As wide as the page, beneath its title.
    QPlainTextEdit *addTextEdit(const QString &title, const Binding<QString> &binding);

    /// Runs now, and after each change while the page is in view.
    void follow(const std::function<void()> &update);

protected:
    void showEvent(QShowEvent *event) override;

private:
    template<typename T>
    void write(const Binding<T> &binding, const T &value, int gesture = GoDocument::noGesture);
    void refresh();

    GoDocument &m_document;
    QFormLayout *m_form;
    QList<std::function<void()>> m_updates;
    bool m_isRefreshing = false;
};

} // namespace stonecell::go
