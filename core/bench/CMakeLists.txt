tessera_library(bench
    SOURCES charts.cpp experiment.cpp replies.cpp report.cpp run.cpp summary.cpp trial.cpp
    PUBLIC tessera_generate tessera_metrics)
tessera_resources(tessera_bench report.css)
