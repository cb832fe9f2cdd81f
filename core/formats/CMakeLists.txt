# The package's own targets bring compiler flags that the precompiled header was not built with.
find_library(HDF5 hdf5 REQUIRED)
find_library(HDF5_HL hdf5_hl REQUIRED)

tessera_library(formats
    SOURCES cad_vec.cpp cadquery_sketch.cpp cadquery_writer.cpp ccs.cpp ccs_coding.cpp csv.cpp deepcad.cpp extrusions.cpp flexcad.cpp
        loop_marks.cpp parameters.cpp part_reader.cpp project_file.cpp records.cpp script_numbers.cpp text2cad.cpp
    PUBLIC tessera_shapes
    PRIVATE ${HDF5_HL} ${HDF5})
