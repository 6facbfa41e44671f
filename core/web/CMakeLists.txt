stonecell_library(core_web
    SOURCES
        CssShapes.cpp CssSheet.cpp HtmlApplet.cpp HtmlBoard.cpp HtmlFigures.cpp HtmlPage.cpp HtmlSteps.cpp Loop.cpp
        Markup.cpp SharedCss.cpp Svg.cpp
    USES core_scene)
