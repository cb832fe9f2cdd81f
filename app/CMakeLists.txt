add_subdirectory(cli)
add_subdirectory(window)

# The starter library is indexed by the program that reads it.
set(starter_sources everyday shop-notes engineering step-by-step)
list(TRANSFORM starter_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/starter/\\0.jsonl")
add_custom_command(OUTPUT ${TESSERA_SHARE}/starter.sqlite
    COMMAND ${CMAKE_COMMAND} -E rm -f ${TESSERA_SHARE}/starter.sqlite
    COMMAND tessera library add ${starter_sources} --library ${TESSERA_SHARE}/starter.sqlite
    DEPENDS tessera ${starter_sources}
    COMMENT "Indexing the starter library")

configure_file(${PROJECT_SOURCE_DIR}/resources/weights/tcadgen.weights ${TESSERA_SHARE}/tcadgen.weights COPYONLY)

add_custom_target(product ALL DEPENDS ${TESSERA_SHARE}/starter.sqlite)
add_dependencies(product tessera tessera-kernel tessera-learn tessera-pdf tessera-window)
