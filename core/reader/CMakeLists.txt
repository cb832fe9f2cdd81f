tessera_library(reader
    SOURCES
        follow_up.cpp reader.cpp reading.cpp
        prose/additions.cpp prose/asides.cpp prose/bodies.cpp prose/boxes.cpp prose/channels.cpp prose/clauses.cpp prose/codes.cpp
        prose/detail.cpp prose/directions.cpp prose/distances.cpp prose/face_names.cpp prose/figures.cpp
        prose/footprint.cpp prose/grooves.cpp prose/gussets.cpp prose/holes.cpp prose/hollows.cpp
        prose/leftovers.cpp prose/long_numbers.cpp prose/material.cpp prose/mentions.cpp prose/misgivings.cpp
        prose/patterns.cpp prose/placing.cpp prose/prose.cpp prose/recesses.cpp prose/round_figures.cpp
        prose/rows.cpp prose/seats.cpp prose/sections.cpp prose/shaft_cuts.cpp prose/shaped.cpp prose/space.cpp
        prose/tapers.cpp prose/thing.cpp prose/things.cpp prose/traced.cpp prose/treatments.cpp prose/workshop.cpp
        steps/arcs.cpp steps/axes.cpp steps/blocks.cpp steps/curves.cpp steps/depths.cpp steps/extents.cpp
        steps/extrusions.cpp steps/frames.cpp steps/leftovers.cpp steps/material.cpp steps/mending.cpp
        steps/outlines.cpp steps/reach.cpp steps/runs.cpp steps/sketches.cpp steps/statements.cpp steps/steps.cpp
        steps/terms.cpp steps/units.cpp
    PUBLIC tessera_instruction)
tessera_resources(tessera_reader reader/rules.txt reader/steps.json reader/words.json)
