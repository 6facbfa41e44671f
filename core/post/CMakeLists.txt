stonecell_library(core_post OPTIMISE 1 USES core_catalog PkgConfig::yaml)
