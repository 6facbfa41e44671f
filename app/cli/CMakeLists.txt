stonecell_library(app_cli
    SOURCES
        Arguments.cpp CommandLine.cpp Console.cpp Convert.cpp Evolve.cpp Info.cpp Lists.cpp Output.cpp Progress.cpp
        Style.cpp
    USES app_publish)
