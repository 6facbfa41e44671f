stonecell_library(app_publish
    SOURCES Export.cpp PageLayout.cpp
    USES app_paint core_catalog core_web)
