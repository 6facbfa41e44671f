stonecell_library(core_scene
    SOURCES Color.cpp Film.cpp HitTest.cpp Picture.cpp Pixels.cpp
    USES core_text)
