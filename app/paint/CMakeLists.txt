stonecell_library(app_paint
    SOURCES Bitmaps.cpp Booklet.cpp PrintedBoard.cpp ScenePainter.cpp ShapePainter.cpp SheetLayout.cpp TextBlock.cpp
    USES core_scene Qt6::Gui)
