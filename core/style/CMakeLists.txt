stonecell_library(core_style OPTIMISE 1 USES core_io core_scene stonecell_resources)
