stonecell_library(app_backgammon MOC
    SOURCES BackgammonDocument.cpp BackgammonEditor.cpp BackgammonView.cpp IdBar.cpp MatchPanel.cpp
    USES app_editor)
