stonecell_library(app_cli
    SOURCES
        Arguments.cpp Batch.cpp CommandLine.cpp Console.cpp Convert.cpp Embed.cpp Evolve.cpp Info.cpp Inputs.cpp
        Lists.cpp Output.cpp Progress.cpp Style.cpp
    USES app_publish)

# It prints the man page from the same table as --help, so the two cannot drift apart.
add_executable(stonecell-man ManPage.cpp)
target_link_libraries(stonecell-man PRIVATE app_cli)
