stonecell_library(app_editor MOC OPTIMISE 0 USES app_paint Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
