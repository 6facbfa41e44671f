include(GNUInstallDirs)

add_custom_command(OUTPUT stonecell.1 stonecell.1.gz
    COMMAND stonecell-man stonecell.1
    COMMAND gzip -9 --no-name --keep --force stonecell.1
    DEPENDS stonecell-man)
add_custom_target(man-page ALL DEPENDS stonecell.1.gz)

# The one program finds the other beside it.
install(TARGETS stonecell stonecell-gui)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stonecell.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES stonecell.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES stonecell.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES stonecell.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME stonecell)
install(FILES ../icons/stonecell.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(size 48 128)
    install(FILES stonecell-${size}.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps RENAME stonecell.png)
endforeach()

set(manual ${CMAKE_INSTALL_DATADIR}/doc/stonecell)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(DIRECTORY ../themes DESTINATION ${manual}/resources)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stonecell)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Go, Life and backgammon diagrams for the web")
set(CPACK_PACKAGE_DESCRIPTION
    "Stonecell edits Go diagrams, runs Conway's Life and sets up backgammon\npositions. It publishes them as small, accessible HTML and CSS, or as SVG,\nPNG and PDF.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Stonecell project")
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No linker sees the fonts, or the plug-ins that open a window and that paint without one.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-image-formats-plugins, qt6-wayland, xdg-utils")
include(CPack)
