stonecell_library(core_go OPTIMISE 2 USES core_latex core_publish)
