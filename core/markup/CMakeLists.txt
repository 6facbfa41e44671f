stonecell_library(core_markup OPTIMISE 1 USES core_base LibXml2::LibXml2 PkgConfig::cmark)
