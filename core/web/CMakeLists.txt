stonecell_library(core_web
    SOURCES CssShapes.cpp CssSheet.cpp HtmlBoard.cpp HtmlPage.cpp Markup.cpp Svg.cpp
    USES core_scene)
