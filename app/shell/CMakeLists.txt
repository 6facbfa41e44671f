stonecell_library(app_shell MOC
    SOURCES
        Appearance.cpp ClipboardCommands.cpp LiveMenus.cpp MainWindow.cpp Menus.cpp RecentFiles.cpp Recovery.cpp
        RecoveryFile.cpp Saving.cpp ShortcutsDialog.cpp WelcomePage.cpp Workspace.cpp
    USES app_editor app_studio)
