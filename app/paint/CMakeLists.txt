stonecell_library(app_paint
    SOURCES Bitmaps.cpp Booklet.cpp GuiPainter.cpp PrintedBoard.cpp ScenePainter.cpp ShapePainter.cpp SheetLayout.cpp TextBlock.cpp
    USES app_publish Qt6::Gui)
