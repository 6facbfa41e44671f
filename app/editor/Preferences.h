#pragma once

#include "app/publish/Export.h"

class QAbstractButton;
class QAction;
class QComboBox;
class QSpinBox;
class QTabWidget;

// What the window keeps in the settings from one run to the next.

namespace stonecell {

// Each gives a control the state that the user last left one of its key in, and stores every change. Call it once the
// control is connected, so that the state takes effect.
void remember(QAbstractButton *box, const QString &key);
void remember(QAction *toggle, const QString &key);
/// By its items' data if they have any, which does not change with their order or their language.
void remember(QComboBox *box, const QString &key);
void remember(QSpinBox *box, const QString &key);
void remember(QTabWidget *tabs, const QString &key);

/// What holds where a document or an export has no choice of its own.
struct Defaults
{
    static constexpr int smallestPicture = 100;
    static constexpr int largestPicture = 4000;

    QString theme;    ///< one that is installed
    QString language; ///< a code that we know
    Paper paper = Paper::A4;
    int pictureSide = 0; ///< in pixels

    static Defaults current();
    /// Open documents and forms follow.
    void store() const;
};

/// What a document is to remember of a choice: nothing, if it would get that anyway, in the window and outside it.
QString themeToRemember(const QString &name);
QString languageToRemember(const QString &code);

/// An export as the window makes it. What a format would store, such as the theme of a record, is left as it is.
Result<Exportable> withDefaults(Result<Exportable> board);

/// The files last opened or saved that still exist, newest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace stonecell
