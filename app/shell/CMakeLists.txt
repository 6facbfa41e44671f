stonecell_library(app_shell MOC
    SOURCES Appearance.cpp MainWindow.cpp Menus.cpp RecentFiles.cpp WelcomePage.cpp Workspace.cpp
    USES app_editor app_studio)
