tessera_library(part
    SOURCES dimension.cpp loops.cpp part.cpp part_json.cpp sketch.cpp
    PUBLIC tessera_support)
