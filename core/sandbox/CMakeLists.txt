pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET libseccomp)

# Loaded by the Python worker, not linked into Tessera.
add_library(tessera_confine MODULE confine.cpp)
target_link_libraries(tessera_confine PRIVATE PkgConfig::Seccomp)
set_target_properties(tessera_confine PROPERTIES
    PREFIX "" OUTPUT_NAME confine LIBRARY_OUTPUT_DIRECTORY ${TESSERA_SHARE}/worker)

foreach(file __main__.py handover.py job.py standalone.py)
    configure_file(worker/${file} ${TESSERA_SHARE}/worker/${file} COPYONLY)
endforeach()

tessera_library(sandbox SOURCES script_runner.cpp PUBLIC tessera_support)
add_dependencies(tessera_sandbox tessera_confine)
