tessera_library(shapes
    SOURCES
        caption.cpp catalogue.cpp clipping.cpp contour.cpp corners.cpp figures_lettered.cpp
        figures_round.cpp figures_straight.cpp occupancy.cpp prisms.cpp reshaping.cpp side.cpp size_pattern.cpp solver.cpp
        triangulation.cpp wish.cpp
    PUBLIC tessera_part)
# These bring the classes' names into scope, where they would clash with the curves'.
set_source_files_properties(caption.cpp catalogue.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
