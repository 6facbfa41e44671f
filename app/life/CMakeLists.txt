stonecell_library(app_life MOC OPTIMISE 0 USES app_editor)

# It copies every pixel of every frame.
set_source_files_properties(CellPainter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
