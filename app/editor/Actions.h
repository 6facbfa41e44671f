#pragma once

#include <QAction>

#include <functional>

// Menu items, tool buttons and keys, from one description.

namespace stonecell {

class Document;

struct ActionSpec
{
    QString name; ///< the object name
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    QString tip; ///< for the status bar
};

/// An action that belongs to the widget. Its keys work while the focus is within that widget, and its tooltip shows
/// them.
QAction *makeAction(QWidget *scope, const ActionSpec &spec, const std::function<void()> &onTriggered = {});
QAction *checkable(QAction *action, bool isChecked = false);
/// Makes it checkable, and keeps its mark in step with the document.
QAction *checkedWhile(QAction *action, const Document &document, const std::function<bool()> &isOn);

} // namespace stonecell
