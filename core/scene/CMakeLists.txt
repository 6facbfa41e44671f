stonecell_library(core_scene OPTIMISE 2 USES core_base)
