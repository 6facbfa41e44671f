stonecell_library(app_publish OPTIMISE 0 USES core_post core_web)
