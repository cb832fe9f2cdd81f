tessera_library(language
    SOURCES drills.cpp rewriting.cpp standards.cpp tokens.cpp vocabulary.cpp
    PUBLIC tessera_part)
tessera_resources(tessera_language language/fasteners.json language/quantities.json)
