stonecell_library(app_go MOC OPTIMISE 0 USES app_editor)
