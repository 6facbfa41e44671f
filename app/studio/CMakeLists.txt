stonecell_library(app_studio MOC
    SOURCES BoardProbe.cpp RuleInspector.cpp SheetEditor.cpp SheetHighlighter.cpp SheetView.cpp ThemeGallery.cpp ThemeStudio.cpp
    USES app_editor)
