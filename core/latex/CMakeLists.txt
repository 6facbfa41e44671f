stonecell_library(core_latex OPTIMISE 0 USES core_page)
