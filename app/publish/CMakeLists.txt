stonecell_library(app_publish
    SOURCES Embedding.cpp Export.cpp OptionUse.cpp PageLayout.cpp
    USES core_catalog core_web)
