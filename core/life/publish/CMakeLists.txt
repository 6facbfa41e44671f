stonecell_library(core_life_publish OPTIMISE 0 USES core_life core_publish)
