tessera_library(support
    SOURCES child_process.cpp files.cpp journal.cpp json.cpp languages.cpp locations.cpp memory.cpp numbers.cpp server_process.cpp
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json)
set_source_files_properties(locations.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "TESSERA_VERSION=\"${PROJECT_VERSION}\"")
file(CONFIGURE OUTPUT ${TESSERA_SHARE}/runtime CONTENT "${TESSERA_RUNTIME}\n")
