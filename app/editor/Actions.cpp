#include "app/editor/Actions.h"

#include "app/editor/Document.h"
#include "app/editor/Icons.h"
#include "core/base/Strings.h"

#include <QWidget>

namespace stonecell {

QAction *makeAction(QWidget *scope, const ActionSpec &spec, const std::function<void()> &onTriggered)
{
    auto *action = new QAction(spec.text, scope);
    action->setObjectName(spec.name);
    action->setStatusTip(spec.tip);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    if (!spec.keys.isEmpty()) {
        action->setShortcuts(spec.keys);
        action->setShortcutContext(scope->inherits("QMainWindow") ? Qt::WindowShortcut
                                                                  : Qt::WidgetWithChildrenShortcut);
        action->setToolTip(
            u"%1 (%2)"_s.arg(action->toolTip().remove(u'…'), action->shortcut().toString(QKeySequence::NativeText)));
    }
    scope->addAction(action);
    if (onTriggered)
        QObject::connect(action, &QAction::triggered, scope, onTriggered);
    return action;
}

QAction *checkable(QAction *action, bool isChecked)
{
    action->setCheckable(true);
    action->setChecked(isChecked);
    return action;
}

QAction *checkedWhile(QAction *action, const Document &document, const std::function<bool()> &isOn)
{
    const auto refresh = [action, isOn] { checkable(action, isOn()); };
    QObject::connect(action, &QAction::triggered, action, refresh); // The document may have refused.
    document.follow(action, refresh);
    return action;
}

} // namespace stonecell
