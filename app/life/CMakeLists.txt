stonecell_library(app_life MOC
    SOURCES
        CellPainter.cpp LifeDocument.cpp LifeEditor.cpp LifeView.cpp RulePanel.cpp Runner.cpp TextPane.cpp Viewport.cpp
    USES app_editor)
