stonecell_library(core_catalog
    SOURCES
        BackgammonContent.cpp BackgammonKind.cpp Catalog.cpp GoContent.cpp GoFormats.cpp GoKind.cpp GoPlates.cpp
        LifeContent.cpp LifeKind.cpp LifePlates.cpp LifePlayer.cpp Reading.cpp
    USES core_backgammon core_go core_life)
