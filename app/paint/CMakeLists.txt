stonecell_library(app_paint OPTIMISE 1 USES app_publish GIF::GIF Qt6::Gui Qt6::Svg)
