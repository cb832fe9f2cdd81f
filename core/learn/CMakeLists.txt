tessera_library(learn
    SOURCES anchors.cpp confidences.cpp drafting.cpp everyday_examples.cpp example.cpp guess.cpp passage.cpp phrases.cpp
        random_sketches.cpp refinement.cpp stepped_examples.cpp strokes.cpp tcadgen.cpp weights.cpp
    PUBLIC tessera_formats tessera_language)
tessera_resources(tessera_learn learn/phrases.txt)
