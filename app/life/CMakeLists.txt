# The runner stands apart, so that ThreadSanitizer can test it without the widgets being built.
stonecell_library(app_life_runner MOC SOURCES Runner.cpp USES core_life)

stonecell_library(app_life MOC
    SOURCES
        CellPainter.cpp CellTools.cpp FieldActions.cpp FieldOverlays.cpp FillDialog.cpp Library.cpp LibraryPanel.cpp
        LifeDocument.cpp LifeEditor.cpp LifeView.cpp NotesPanel.cpp PopulationPlot.cpp RulePanel.cpp RunBar.cpp
        StudyPanel.cpp TextPane.cpp Viewport.cpp
    USES app_editor app_life_runner)
