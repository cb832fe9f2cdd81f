# The only code that sees OpenCASCADE. It runs as its own process; core/kernel talks to it.
find_package(OpenCASCADE REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

add_executable(tessera-kernel
    booleans.cpp exact_faces.cpp finishing.cpp history.cpp main.cpp measure.cpp mesh_files.cpp meshing.cpp model_files.cpp
    assembly.cpp flat_curves.cpp flat_views.cpp gauging.cpp probe.cpp profiles.cpp recognition.cpp reshaping.cpp tools.cpp wall_rings.cpp
    face_meshes.cpp inlay.cpp stl_reading.cpp validity.cpp)
target_include_directories(tessera-kernel SYSTEM PRIVATE ${OpenCASCADE_INCLUDE_DIR})
target_link_libraries(tessera-kernel PRIVATE
    tessera_kernel tessera_shapes PkgConfig::Zip
    TKernel TKMath TKG2d TKG3d TKGeomBase TKGeomAlgo TKBRep TKTopAlgo TKPrim TKBO TKBool TKFeat TKFillet TKOffset
    TKShHealing TKMesh TKHLR TKCDF TKLCAF TKXCAF TKXSBase TKDE TKDESTEP TKDESTL tbbmalloc_proxy)
# OpenCASCADE makes millions of small objects, which this allocator does faster.
tessera_precompile(tessera-kernel)
