stonecell_library(app_paint
    SOURCES Bitmaps.cpp ScenePainter.cpp ShapePainter.cpp
    USES core_scene Qt6::Gui)
