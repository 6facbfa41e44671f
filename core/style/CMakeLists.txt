stonecell_library(core_style
    SOURCES Cascade.cpp Element.cpp Layout.cpp Look.cpp Properties.cpp SheetParser.cpp Theme.cpp Tokens.cpp Values.cpp
    USES core_scene stonecell_resources)
