#pragma once

#include "app/editor/Delay.h"
#include "core/base/Diagnostic.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace stonecell {

class SheetView;

/// Edits the files of one theme. It saves as the user types, which is how the change reaches every board and export.
class SheetEditor final : public QWidget
{
public:
    /// The button is offered in place of editing, when the theme is built in.
    explicit SheetEditor(QWidget *duplicateButton);
    ~SheetEditor() override;

    void setTheme(const QString &name);
    void goTo(const QString &path, Location location);

private:
    void refresh();
    void listFiles();
    void listProblems();
    void open(const QString &path);
    void takeOutsideChange();
    /// False if the text is still only here.
    bool save();

    QString m_theme;
    QString m_path;
    QString m_savedText; ///< what the file held when it was last read or written
    std::optional<Diagnostic> m_saveFailure;
    QList<Diagnostic> m_problems;
    QComboBox *m_files;
    QWidget *m_duplicateButton;
    QLabel *m_state;
    SheetView *m_view;
    QListWidget *m_problemList;
    Delay m_saveTimer{150, [this] { save(); }};
};

} // namespace stonecell
