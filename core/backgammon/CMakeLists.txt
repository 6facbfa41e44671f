stonecell_library(core_backgammon OPTIMISE 0 USES core_publish)
