stonecell_library(app_paint
    SOURCES Png.cpp ScenePainter.cpp ShapePainter.cpp
    USES core_scene Qt6::Gui)
