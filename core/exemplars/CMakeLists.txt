pkg_check_modules(Sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)

tessera_library(exemplars
    SOURCES baselines.cpp corpus.cpp database.cpp diversity.cpp dst.cpp gram_index.cpp grams.cpp library.cpp postings.cpp sources.cpp weighted.cpp
    PUBLIC tessera_formats
    PRIVATE PkgConfig::Sqlite PkgConfig::XxHash)
# Selection is loops over every exemplar, which only -O3 vectorises.
target_compile_options(tessera_exemplars PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)
