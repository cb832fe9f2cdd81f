# The catalogues are model-translated. `translations/update` brings them up to date with the code.
set(catalogues tessera_de.ts tessera_zh_CN.ts)
set_source_files_properties(${catalogues} PROPERTIES OUTPUT_LOCATION ${TESSERA_SHARE}/translations)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(translations DEPENDS ${compiled})
add_dependencies(product translations)
