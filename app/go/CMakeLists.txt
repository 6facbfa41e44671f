stonecell_library(app_go MOC
    SOURCES GoBoardView.cpp GoDocument.cpp GoEditor.cpp GoPanel.cpp MoveBar.cpp Tools.cpp
    USES app_editor)
