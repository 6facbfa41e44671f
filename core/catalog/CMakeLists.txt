stonecell_library(core_catalog
    SOURCES Catalog.cpp GoContent.cpp GoFormats.cpp GoKind.cpp GoPlates.cpp LifeContent.cpp LifeKind.cpp
    USES core_go core_life)
