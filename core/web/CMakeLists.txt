stonecell_library(core_web OPTIMISE 2 USES core_page)
