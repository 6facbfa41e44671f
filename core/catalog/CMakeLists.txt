stonecell_library(core_catalog OPTIMISE 0 USES core_backgammon core_go core_life)
