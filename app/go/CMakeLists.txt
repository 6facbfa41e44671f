stonecell_library(app_go MOC
    SOURCES
        BoardOverlays.cpp BoardPage.cpp BoardSelection.cpp FigureList.cpp FigurePage.cpp FigureStrip.cpp GamePage.cpp
        GoActions.cpp GoBoardView.cpp GoDocument.cpp GoEditor.cpp GoPanel.cpp LabelField.cpp LabelStyleBar.cpp
        MoveBar.cpp MovePage.cpp PanelPage.cpp Tools.cpp TreeView.cpp
    USES app_editor)
