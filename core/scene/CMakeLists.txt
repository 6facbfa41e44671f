stonecell_library(core_scene OPTIMISE 1 USES core_base)
