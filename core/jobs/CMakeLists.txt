stonecell_library(core_jobs OPTIMISE 2 USES core_base)
