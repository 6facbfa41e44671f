file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    elements/* icons/*.svg languages/* library/* position/* samples/* themes/*)
file(GLOB readable CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} player/* web/*)

foreach(file IN LISTS readable)
    set(minified ${CMAKE_CURRENT_BINARY_DIR}/${file})
    add_custom_command(OUTPUT ${minified}
        COMMAND ${CMAKE_COMMAND} -D from=${file} -D to=${minified} -P minify.cmake
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${file} minify.cmake)
    set_source_files_properties(${minified} PROPERTIES QT_RESOURCE_ALIAS ${file})
    list(APPEND files ${minified})
endforeach()

add_library(resource_objects OBJECT)
target_link_libraries(resource_objects PRIVATE Qt6::Core)
qt_add_resources(resource_objects resources PREFIX / FILES ${files})

# Nothing refers to resources by symbol, so from a static library the linker would drop them.
add_library(stonecell_resources INTERFACE)
target_link_libraries(stonecell_resources INTERFACE resource_objects $<TARGET_OBJECTS:resource_objects>)
