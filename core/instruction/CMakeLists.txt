tessera_library(instruction
    SOURCES
        corner_steps.cpp edge_steps.cpp feature_change.cpp fitting.cpp instruction.cpp motion_steps.cpp new_shape.cpp
        resizing.cpp terms.cpp wording.cpp
    PUBLIC tessera_reader tessera_shapes)
tessera_resources(tessera_instruction edit/rules.txt edit/words.json)
