stonecell_library(core_publish OPTIMISE 0 USES core_jobs core_markup core_page)
