# The build folder has the layout of an installation, so the programs find their files in either.
file(GLOB manual CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
foreach(page IN LISTS manual ITEMS README.md LICENSE)
    add_custom_command(OUTPUT ${TESSERA_SHARE}/manual/${page}
        COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/${page} ${TESSERA_SHARE}/manual/${page}
        DEPENDS ${PROJECT_SOURCE_DIR}/${page}
        VERBATIM)
    list(APPEND copies ${TESSERA_SHARE}/manual/${page})
endforeach()
add_custom_target(manual DEPENDS ${copies})
add_dependencies(product manual)

install(TARGETS tessera tessera-kernel tessera-learn tessera-pdf tessera-window DESTINATION bin)
install(DIRECTORY ${TESSERA_SHARE}/ DESTINATION share/tessera PATTERN confine.so EXCLUDE)
install(TARGETS tessera_confine DESTINATION share/tessera/worker)
set_target_properties(tessera_confine PROPERTIES INSTALL_RPATH "$ORIGIN/../../../lib;${TESSERA_RUNTIME}/lib")
install(PROGRAMS tessera-desktop DESTINATION bin)
install(FILES tessera.desktop DESTINATION share/applications)
install(FILES tessera.xml DESTINATION share/mime/packages)
install(FILES ../resources/tessera.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES completions/tessera.bash DESTINATION share/bash-completion/completions RENAME tessera)
install(FILES completions/tessera.zsh DESTINATION share/zsh/site-functions RENAME _tessera)
install(FILES completions/tessera.fish DESTINATION share/fish/vendor_completions.d)
install(FILES ../LICENSE DESTINATION share/licenses/tessera)
# These are compiled into the programs, so no package of theirs brings its licence along.
foreach(package cli11 nanoflann nlohmann_json)
    file(GLOB record ${TESSERA_RUNTIME}/conda-meta/${package}-[0-9]*.json)
    file(READ ${record} facts)
    string(JSON unpacked GET ${facts} link source)
    install(DIRECTORY ${unpacked}/info/licenses/ DESTINATION share/licenses/${package} OPTIONAL)
endforeach()
