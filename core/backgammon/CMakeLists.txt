stonecell_library(core_backgammon
    SOURCES
        Description.cpp Editing.cpp Elements.cpp Moves.cpp Position.cpp Table.cpp
        formats/GnubgId.cpp formats/Xgid.cpp formats/XgidFile.cpp formats/XmlTree.cpp
    USES core_style)
