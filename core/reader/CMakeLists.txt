tessera_library(reader
    SOURCES
        reader.cpp reading.cpp rewriting.cpp standards.cpp tokens.cpp vocabulary.cpp
        prose/body.cpp prose/edges.cpp prose/hole_layout.cpp prose/holes.cpp prose/phrases.cpp prose/prose.cpp
        prose/subjects.cpp
        steps/curves.cpp steps/depths.cpp steps/extrusions.cpp steps/leftovers.cpp steps/outlines.cpp steps/statements.cpp
        steps/steps.cpp steps/terms.cpp
    PUBLIC tessera_part)
tessera_resources(tessera_reader
    reader/fasteners.json reader/prose.json reader/quantities.json reader/steps.json)
