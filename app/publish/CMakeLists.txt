stonecell_library(app_publish
    SOURCES Export.cpp PageLayout.cpp
    USES core_catalog core_web)
