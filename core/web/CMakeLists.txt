stonecell_library(core_web OPTIMISE 1 USES core_scene)
