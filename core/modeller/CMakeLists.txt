# The only code that sees OpenCASCADE. It runs as its own process; core/kernel talks to it.
find_package(OpenCASCADE REQUIRED)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

add_executable(tessera-kernel
    assembly.cpp booleans.cpp exact_faces.cpp face_meshes.cpp finishing.cpp flat_curves.cpp flat_views.cpp gauging.cpp
    history.cpp inlay.cpp main.cpp measure.cpp mesh_files.cpp mesh_skin.cpp meshing.cpp model_files.cpp probe.cpp
    profiles.cpp recognition.cpp reshaping.cpp stl_reading.cpp tools.cpp validity.cpp wall_rings.cpp)
target_include_directories(tessera-kernel SYSTEM PRIVATE ${OpenCASCADE_INCLUDE_DIR})
target_link_libraries(tessera-kernel PRIVATE
    tessera_kernel tessera_shapes PkgConfig::Zip
    TKernel TKMath TKG2d TKG3d TKGeomBase TKGeomAlgo TKBRep TKTopAlgo TKPrim TKBO TKBool TKFeat TKFillet TKOffset
    TKShHealing TKMesh TKHLR TKCDF TKLCAF TKXCAF TKXSBase TKDE TKDESTEP TKDESTL)
tessera_precompile(tessera-kernel)
