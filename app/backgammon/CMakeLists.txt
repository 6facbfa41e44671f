stonecell_library(app_backgammon MOC OPTIMISE 0 USES app_editor)
