stonecell_library(core_catalog
    SOURCES
        Catalog.cpp GoContent.cpp GoFormats.cpp GoKind.cpp GoPlates.cpp LifeContent.cpp LifeKind.cpp LifePlates.cpp
        LifePlayer.cpp
    USES core_go core_life)
