stonecell_library(app_paint OPTIMISE 1 USES app_publish GIF::GIF PkgConfig::qpdf PkgConfig::zip Qt6::Gui Qt6::Svg)
target_compile_definitions(app_paint PRIVATE POINTERHOLDER_TRANSITION=4) # qpdf, without its old smart pointer
