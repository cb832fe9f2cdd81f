# The only code that sees LibTorch. It runs as its own process; core/learn talks to it.
find_package(Torch REQUIRED)

add_executable(tessera-learn batches.cpp curriculum.cpp main.cpp model.cpp network.cpp trainer.cpp)
target_link_libraries(tessera-learn PRIVATE tessera_learn torch)
