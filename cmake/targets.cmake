# Qt Core and the JSON library dominate compile time, so they are precompiled once for every target.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(tessera_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(tessera_precompiled PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
target_precompile_headers(tessera_precompiled PRIVATE
    <QCoreApplication> <QDir> <QHash> <QRegularExpression> <QString> <QUrl>
    <nlohmann/json.hpp> <algorithm> <chrono> <functional> <memory> <optional> <ranges> <thread> <variant>)

function(tessera_precompile target)
    target_precompile_headers(${target} REUSE_FROM tessera_precompiled)
endfunction()

# One static library, tessera_<name>, from the current folder. Its headers are included as "<folder>/file.h".
# WIDGETS runs moc on it. Its flags differ from those of the precompiled header.
function(tessera_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "WIDGETS" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(tessera_${name} STATIC ${ARG_SOURCES})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
    target_include_directories(tessera_${name} PUBLIC ${parent})
    target_link_libraries(tessera_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    if(ARG_WIDGETS)
        set_target_properties(tessera_${name} PROPERTIES AUTOMOC ON)
    else()
        tessera_precompile(tessera_${name})
    endif()
endfunction()

# Compiles files of resources/ into a target, as ":/<path>".
function(tessera_resources target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE files)
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
