file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    elements/* icons/*.svg languages/* library/* position/* samples/* themes/*)
file(GLOB readable CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/*)

foreach(file IN LISTS readable)
    set(minified ${CMAKE_CURRENT_BINARY_DIR}/${file})
    add_custom_command(OUTPUT ${minified}
        COMMAND ${CMAKE_COMMAND} -D from=${file} -D to=${minified} -P minify.cmake
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${file} minify.cmake)
    set_source_files_properties(${minified} PROPERTIES QT_RESOURCE_ALIAS ${file})
    list(APPEND files ${minified})
endforeach()

# Each module comes after those whose values it uses as it loads.
set(modules setup rule grid world kernel engine text timeline camera looks painter view gestures runner widgets folds
    toolbar player)
list(TRANSFORM modules REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/player/\\0.mjs")
set(script ${CMAKE_CURRENT_BINARY_DIR}/player/player.js)
add_custom_command(OUTPUT ${script}
    COMMAND ${CMAKE_COMMAND} "-Dmodules=${modules}" -D kept=player/kept-names.txt -D to=${script} -P bundle.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${modules} player/kept-names.txt bundle.cmake
    VERBATIM)
set_source_files_properties(${script} PROPERTIES QT_RESOURCE_ALIAS player/player.js)
list(APPEND files ${script})

add_library(resource_objects OBJECT)
target_link_libraries(resource_objects PRIVATE Qt6::Core)
qt_add_resources(resource_objects resources PREFIX / FILES ${files})

# Nothing refers to resources by symbol, so from a static library the linker would drop them.
add_library(stonecell_resources INTERFACE)
target_link_libraries(stonecell_resources INTERFACE resource_objects $<TARGET_OBJECTS:resource_objects>)
