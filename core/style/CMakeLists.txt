stonecell_library(core_style
    SOURCES
        Attachments.cpp Boxes.cpp Cascade.cpp Element.cpp Layout.cpp Look.cpp Properties.cpp Selectors.cpp
        SheetParser.cpp Theme.cpp Tokens.cpp Trace.cpp TreeXml.cpp Values.cpp Vocabulary.cpp
    USES core_scene stonecell_resources)
