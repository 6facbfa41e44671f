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

# Makes NAME/NAME.js of the modules in that folder. Each comes after those whose values it uses as it loads.
function(bundle name)
    list(TRANSFORM ARGN REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/${name}/\\0.mjs" OUTPUT_VARIABLE modules)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${name}/${name}.js)
    add_custom_command(OUTPUT ${script}
        COMMAND ${CMAKE_COMMAND} "-Dmodules=${modules}" -D kept=${name}/kept-names.txt -D to=${script} -P bundle.cmake
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${modules} ${name}/kept-names.txt bundle.cmake
        VERBATIM)
    set_source_files_properties(${script} PROPERTIES QT_RESOURCE_ALIAS ${name}/${name}.js)
    set(files ${files} ${script} PARENT_SCOPE)
endfunction()

bundle(player setup rule grid world kernel engine text timeline camera looks painter view gestures runner widgets folds
    toolbar player)
bundle(replay replay)

add_library(resource_objects OBJECT)
target_link_libraries(resource_objects PRIVATE Qt6::Core)
qt_add_resources(resource_objects resources PREFIX / FILES ${files})

# Nothing refers to resources by symbol, so from a static library the linker would drop them.
add_library(stonecell_resources INTERFACE)
target_link_libraries(stonecell_resources INTERFACE resource_objects $<TARGET_OBJECTS:resource_objects>)
