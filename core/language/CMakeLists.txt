stonecell_library(core_language OPTIMISE 1 USES core_io stonecell_resources)
