stonecell_library(app_studio MOC OPTIMISE 0 USES app_editor)
