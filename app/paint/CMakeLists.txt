stonecell_library(app_paint
    SOURCES
        Attachments.cpp Bitmaps.cpp Booklet.cpp Gif.cpp GifPalette.cpp GuiPainter.cpp PrintedBoard.cpp
        ScenePainter.cpp ShapePainter.cpp SheetLayout.cpp TextBlock.cpp
    USES app_publish GIF::GIF Qt6::Gui Qt6::Svg)
