# The only code that sees LibTorch. It runs as its own process; core/learn talks to it.
find_package(Torch REQUIRED)

add_executable(tessera-learn batches.cpp curriculum.cpp main.cpp model.cpp network.cpp trainer.cpp)
target_link_libraries(tessera-learn PRIVATE tessera_learn torch)
target_precompile_headers(tessera-learn PRIVATE <QHash> <QCoreApplication> <nlohmann/json.hpp>)
# LibTorch's headers take long to compile, so the three files that need them are compiled as one.
set_target_properties(tessera-learn PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(batches.cpp model.cpp network.cpp PROPERTIES UNITY_GROUP torch)
