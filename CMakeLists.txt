cmake_minimum_required(VERSION 3.25)
project(Stonecell VERSION 0.1.0 LANGUAGES CXX)

option(STONECELL_TESTS "Build the tests and benchmarks" OFF)
option(STONECELL_UNITY "Compile each folder as one file" ON)
option(STONECELL_FUZZ "Among the tests, link the libFuzzer targets; needs Clang" OFF)

if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
   OR (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16))
    message(FATAL_ERROR "The compiler is too old: this is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, "
                        "and Stonecell needs GCC 12 or Clang 16, or later.")
endif()

find_package(Qt6 QUIET COMPONENTS Core)
if(NOT Qt6_FOUND)
    message(FATAL_ERROR "Qt 6 was not found. Stonecell needs Qt 6.4 or later; .setup/run.txt lists the packages.")
elseif(Qt6_VERSION VERSION_LESS 6.4)
    message(FATAL_ERROR "Qt is too old: this is ${Qt6_VERSION}, and Stonecell needs 6.4 or later.")
endif()
find_package(Qt6 REQUIRED COMPONENTS Gui PrintSupport Svg Widgets)
find_package(GIF REQUIRED)
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(LibXml2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(qpdf REQUIRED IMPORTED_TARGET libqpdf)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx gmp)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # Under the -fPIC that Qt asks for, a visible function is never inlined.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, clones in different folders share one cache. The sloppiness is for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave out fields on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # In a file as large as a folder, GCC would stop inlining even the copying of a string.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# mold links the programs and the tests in a tenth of the time.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
if(HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# stonecell_library(NAME [MOC] OPTIMISE 0-2 USES LIBRARY... [EXCEPT PATTERN]) makes one static library of the calling
# folder and those within it. Its USES list is the layering that docs/architecture.md draws.
#
# Most of a compiler's time goes on the same headers and templates, so each folder is compiled as one file, and a
# source includes what moc writes for it. A release is optimised only as far as OPTIMISE says, which is as far as the benchmarks
# gain by it.
function(stonecell_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "OPTIMISE;EXCEPT" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "^(${arg_EXCEPT})$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    target_compile_definitions(${name} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O${arg_OPTIMISE}>)
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} UNITY_BUILD ${STONECELL_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name}${folder})
    endforeach()
endfunction()

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(resources/desktop)

# A header of conda-forge's cmark-gfm includes a config.h that it neither installs nor needs.
file(CONFIGURE OUTPUT cmark/config.h CONTENT "")
target_include_directories(core_markup PRIVATE ${PROJECT_BINARY_DIR}/cmark)
target_include_directories(core_post PRIVATE ${PROJECT_BINARY_DIR}/cmark)

if(STONECELL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
