stonecell_library(core_go
    SOURCES
        Board.cpp Coordinates.cpp Description.cpp Diagram.cpp Editing.cpp Elements.cpp Figures.cpp GameInfo.cpp
        GameTree.cpp Markup.cpp Position.cpp Selection.cpp Settings.cpp Values.cpp
        formats/SgfCheck.cpp formats/SgfReader.cpp formats/SgfWriter.cpp
    USES core_style)
