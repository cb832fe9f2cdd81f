tessera_library(generate
    SOURCES generate.cpp learned_engines.cpp model_engine.cpp prompt.cpp rebuild.cpp revise.cpp settings.cpp
    PUBLIC tessera_chat tessera_check tessera_edit tessera_exemplars tessera_learn)
tessera_resources(tessera_generate prompts/ccs.txt prompts/instruction.txt prompts/refinement.txt prompts/revision.txt prompts/system.txt)
