stonecell_library(app_shell MOC OPTIMISE 0 USES app_editor app_studio)
