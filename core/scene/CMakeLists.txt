stonecell_library(core_scene
    SOURCES Color.cpp Picture.cpp Pixels.cpp
    USES core_text)
