add_subdirectory(publish)
add_subdirectory(paint)
add_subdirectory(cli)
add_subdirectory(editor)
add_subdirectory(studio)
add_subdirectory(go)
add_subdirectory(life)
add_subdirectory(backgammon)
add_subdirectory(post)
add_subdirectory(shell)

# The program that users start has no GUI libraries to load. It hands over to the other for whatever needs them.
add_executable(stonecell main.cpp HighwayTimer.cpp)
add_executable(stonecell-gui guiMain.cpp)
# Of each inline function the linker keeps the first copy, which must be an optimised one.
set(optimised core_life core_style core_go core_web core_scene)
target_link_libraries(stonecell PRIVATE ${optimised} app_cli)
target_link_libraries(stonecell-gui PRIVATE ${optimised} app_paint app_backgammon app_cli app_go app_life app_post app_shell)
target_compile_definitions(app_cli PRIVATE STONECELL_VERSION="${PROJECT_VERSION}")
# Where mimalloc is installed, it takes over malloc, which makes a batch a tenth faster. The C++ library must come first:
# its operator new throws when memory runs out, where mimalloc's would abort. A sanitizer needs its own malloc.
set(allocator -lstdc++ -lmimalloc)
check_linker_flag(CXX "${allocator}" HAS_MIMALLOC)
if(HAS_MIMALLOC AND LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_libraries(stonecell PRIVATE ${allocator})
endif()
add_dependencies(stonecell stonecell-gui)
set_target_properties(stonecell stonecell-gui PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
