file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    elements/* icons/*.svg library/* player/* position/* samples/* themes/*)

add_library(resource_objects OBJECT)
target_link_libraries(resource_objects PRIVATE Qt6::Core)
qt_add_resources(resource_objects resources PREFIX / FILES ${files})

# Nothing refers to resources by symbol, so from a static library the linker would drop them.
add_library(stonecell_resources INTERFACE)
target_link_libraries(stonecell_resources INTERFACE resource_objects $<TARGET_OBJECTS:resource_objects>)
