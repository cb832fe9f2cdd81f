tessera_library(annotate
    SOURCES annotate.cpp annotations.cpp describer.cpp descriptions.cpp looks.cpp tuning_sets.cpp
    PUBLIC tessera_generate tessera_metrics)
tessera_resources(tessera_annotate prompts/annotation.json)
