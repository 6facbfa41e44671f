stonecell_library(core_markup OPTIMISE 1 USES core_base LibXml2::LibXml2 PkgConfig::cmark)
string(REPLACE lib "" header ${cmark_MODULE_NAME})
target_compile_definitions(core_markup PRIVATE CMARK_HEADER=<${header}.h>)
