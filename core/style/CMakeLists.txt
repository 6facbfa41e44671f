stonecell_library(core_style OPTIMISE 2 USES core_io core_scene stonecell_resources)
