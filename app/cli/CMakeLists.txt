stonecell_library(app_cli OPTIMISE 0 USES app_publish EXCEPT ManPage.cpp)

# It prints the man page from the same table as --help, so the two cannot drift apart.
add_executable(stonecell-man ManPage.cpp)
target_link_libraries(stonecell-man PRIVATE app_cli)
