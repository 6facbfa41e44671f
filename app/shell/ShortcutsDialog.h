#pragma once

#include <QDialog>

class QMenuBar;

namespace stonecell {

/// Lists every command of the menus that has a key, so it covers whichever editor is current.
class ShortcutsDialog final : public QDialog
{
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar &menus, QWidget *parent);
};

} // namespace stonecell
