#pragma once

#include <QStringList>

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

/// The files last opened or saved that still exist, newest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace stonecell
