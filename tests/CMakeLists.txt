find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_subdirectory(fuzz)

# Tests spend their time in the libraries, so optimising them would only slow the build.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()

add_library(test_support STATIC support/Property.cpp support/Reading.cpp)
target_link_libraries(test_support PUBLIC app_publish Qt6::Test PRIVATE rapidcheck)

add_library(test_window STATIC support/WindowTest.cpp)
target_link_libraries(test_window PUBLIC test_support app_backgammon app_go app_life app_shell)
set_target_properties(test_window PROPERTIES AUTOMOC ON)

target_precompile_headers(test_support PRIVATE
    <QJsonObject> <QTest> <any> <gmpxx.h> <tl/expected.hpp> <variant>)
target_precompile_headers(test_window PRIVATE
    <QJsonObject> <QMainWindow> <QTest> <QUndoStack> <any> <gmpxx.h> <tl/expected.hpp> <variant>)

add_library(test_program STATIC support/ProgramTest.h)
target_link_libraries(test_program PUBLIC test_support)
set_target_properties(test_program PROPERTIES AUTOMOC ON LINKER_LANGUAGE CXX)
add_dependencies(test_program stonecell)

# stonecell_test(core/go/Sgf LIBRARY...) builds core/go/SgfTest.cpp, and names the test core.go.Sgf.
function(stonecell_test path)
    string(REPLACE "/" "." name ${path})
    add_executable(${name} ${path}Test.cpp)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    if(test_window IN_LIST ARGN)
        target_precompile_headers(${name} REUSE_FROM test_window)
    else()
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;LC_ALL=C.UTF-8")
endfunction()

stonecell_test(core/io/Decoding)
stonecell_test(core/catalog/Reading)
stonecell_test(core/page/Blocks test_window)
stonecell_test(core/style/Boxes)
stonecell_test(core/style/Style)
stonecell_test(core/web/Web test_window)
stonecell_test(core/go/Editing)
stonecell_test(core/go/Figures)
stonecell_test(core/go/Notations)
stonecell_test(core/go/PageParts)
stonecell_test(core/go/ServerRecords)
stonecell_test(core/go/Sgf)
stonecell_test(core/life/CellTree)
stonecell_test(core/life/Engines)
stonecell_test(core/life/Formats)
stonecell_test(core/life/LifePage)
stonecell_test(core/life/States)
stonecell_test(core/life/Study)
stonecell_test(core/backgammon/Backgammon)
stonecell_test(app/paint/Booklet test_window)
stonecell_test(app/studio/Studio test_window)
stonecell_test(app/backgammon/BackgammonEditor test_window)
stonecell_test(app/go/GoAuthoring test_window)
stonecell_test(app/go/GoEditor test_window)
stonecell_test(app/life/Gif test_window)
stonecell_test(app/life/LifeEditor test_window)
stonecell_test(app/life/LifeSaving test_window)
stonecell_test(app/life/LifeStates test_window)
stonecell_test(app/life/LifeWorkbench test_window)
stonecell_test(app/life/Runner test_window)
stonecell_test(app/shell/Shell test_window)
stonecell_test(app/shell/Polish test_window)
stonecell_test(app/shell/Safety test_window)
stonecell_test(app/shell/Compatibility test_window)
stonecell_test(cli/Batch test_program)
stonecell_test(cli/Cases test_program)
stonecell_test(cli/CommandLine test_program)
stonecell_test(cli/Embed test_program)
stonecell_test(cli/Options test_program)
add_dependencies(app.shell.Safety stonecell)

add_executable(life-bench bench/LifeBench.cpp)
target_link_libraries(life-bench PRIVATE core_life)
add_executable(batch-bench bench/BatchBench.cpp)
target_link_libraries(batch-bench PRIVATE core_io)
add_executable(go-bench bench/GoBench.cpp)
target_link_libraries(go-bench PRIVATE app_go app_shell Qt6::Test)
add_executable(life-view-bench bench/LifeViewBench.cpp)
target_link_libraries(life-view-bench PRIVATE app_life app_shell)
add_custom_target(bench
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:go-bench>
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:life-view-bench>
        /usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz
    COMMAND batch-bench $<TARGET_FILE:stonecell> ${PROJECT_SOURCE_DIR}/resources/samples/ear-reddening.sgf
    COMMAND life-bench $<TARGET_FILE:stonecell>
    USES_TERMINAL)
