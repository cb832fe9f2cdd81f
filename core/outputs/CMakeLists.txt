tessera_library(outputs
    SOURCES drawing.cpp hole_table.cpp outlines.cpp outputs.cpp round_holes.cpp sheets.cpp
    PUBLIC tessera_picture tessera_project)
