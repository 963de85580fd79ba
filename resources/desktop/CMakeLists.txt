# What `cmake --install` installs, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/nearside)

configure_file(nearside.1 nearside.1 @ONLY)
execute_process(COMMAND gzip --best --no-name --keep --force ${CMAKE_CURRENT_BINARY_DIR}/nearside.1
  COMMAND_ERROR_IS_FATAL ANY)

install(TARGETS nearside)
install(FILES nearside.desktop DESTINATION ${data}/applications)
install(FILES ../icons/nearside.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME nearside.xml)
install(FILES metainfo.xml DESTINATION ${data}/metainfo RENAME local.nearside.Nearside.metainfo.xml)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME nearside)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nearside.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../nearside.schema.json DESTINATION ${data}/nearside)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME nearside)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "vector diagram editor")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER Nearside CACHE STRING "The package's maintainer: Name <address>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Nearside draws flowcharts, system diagrams and figures of solid geometry. Its
files are JSON that diffs and merges cleanly. It opens files from draw.io,
Excalidraw, Obsidian and Dia, and exports PNG, SVG and PDF with no display.")
# The linked libraries are found by dpkg-shlibdeps. It cannot see those loaded later, Qt's plug-ins or fonts.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libcairo2 (>= 1.16), librsvg2-2 (>= 2.52), libzip${libzip_major}, qt6-qpa-plugins, qt6-image-formats-plugins, \
fonts-liberation, fonts-lmodern")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "qt6-wayland, qt6-translations-l10n, fonts-noto-cjk, fonts-noto-core, fonts-noto-color-emoji")
include(CPack)
