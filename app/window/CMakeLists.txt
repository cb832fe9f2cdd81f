tessera_library(window
    SOURCES
        browser/case_view.cpp browser/gallery.cpp browser/run_browser.cpp browser/run_model.cpp
        compare/compare_panel.cpp compare/compare_stage.cpp compare/comparison.cpp compare/legend.cpp compare/section_view.cpp
        code_editor.cpp command_list.cpp commands.cpp edit_box.cpp exemplar_card.cpp exemplar_dialog.cpp exemplar_finder.cpp exemplar_strip.cpp
        feature_list.cpp follow_up_box.cpp lane.cpp local_model_dialog.cpp loop_editor.cpp loop_overlay.cpp main_window.cpp parameter_panel.cpp
        parameter_row.cpp provider_dialog.cpp report_view.cpp requirement_list.cpp review_dialog.cpp session.cpp session_changes.cpp side_panel.cpp
        spec_editor.cpp stage.cpp theme.cpp welcome.cpp
    PUBLIC tessera_annotate tessera_bench tessera_edit tessera_local tessera_viewer Qt6::Widgets
    PRIVATE Qt6::Svg
    WIDGETS)
tessera_resources(tessera_window examples.json icons.svg style.qss)

add_executable(tessera-window main.cpp)
target_link_libraries(tessera-window PRIVATE tessera_window)
