stonecell_library(core_go OPTIMISE 1 USES core_publish)
