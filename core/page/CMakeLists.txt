stonecell_library(core_page OPTIMISE 0 USES core_language core_style)
