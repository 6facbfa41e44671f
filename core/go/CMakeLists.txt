stonecell_library(core_go
    SOURCES
        Board.cpp BoardEditing.cpp Commentary.cpp Coordinates.cpp Description.cpp Diagram.cpp Editing.cpp Elements.cpp
        FigureEditing.cpp Figures.cpp GameInfo.cpp GameTree.cpp Insets.cpp Links.cpp Markup.cpp Notes.cpp Plates.cpp
        Position.cpp Record.cpp Region.cpp Selection.cpp Settings.cpp Trail.cpp TreeLayout.cpp Values.cpp
        formats/Igo.cpp formats/Latex.cpp formats/Psgo.cpp
        formats/SgfCheck.cpp formats/SgfReader.cpp formats/SgfWriter.cpp
        formats/Gib.cpp formats/Ngf.cpp formats/RecordBuilder.cpp formats/Ugf.cpp formats/UgfCommentary.cpp
        formats/Changes.cpp formats/Notation.cpp formats/TextBoard.cpp
        formats/GobanReader.cpp formats/GobanTiles.cpp formats/GobanWriter.cpp
        formats/PositionCall.cpp formats/PositionCells.cpp formats/PositionTable.cpp
        formats/SenseisBlocks.cpp formats/SenseisReader.cpp formats/SenseisSymbols.cpp formats/SenseisWriter.cpp
    USES core_style)
