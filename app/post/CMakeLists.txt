stonecell_library(app_post MOC OPTIMISE 1 USES app_editor)
