tessera_library(window
    SOURCES
        browser/case_view.cpp browser/gallery.cpp browser/run_browser.cpp browser/run_model.cpp
        compare/compare_panel.cpp compare/compare_stage.cpp compare/comparison.cpp compare/legend.cpp compare/section_view.cpp
        inspect/measure_panel.cpp inspect/section_panel.cpp
        project/document.cpp project/history_list.cpp project/recovery.cpp
        code_editor.cpp command_list.cpp command_palette.cpp commands.cpp commands_file.cpp commands_view.cpp edit_box.cpp
        exemplar_card.cpp exemplar_dialog.cpp exemplar_finder.cpp exemplar_strip.cpp feature_list.cpp file_dialogs.cpp
        follow_up_box.cpp habits.cpp lane.cpp local_model_dialog.cpp loop_editor.cpp loop_overlay.cpp main_window.cpp
        manual_view.cpp parameter_panel.cpp parameter_row.cpp phrases.cpp provider_dialog.cpp report_view.cpp
        requirement_list.cpp review_dialog.cpp session.cpp session_changes.cpp session_history.cpp session_outputs.cpp
        side_panel.cpp spec_editor.cpp stage.cpp status_bar.cpp theme.cpp welcome.cpp
    PUBLIC tessera_annotate tessera_bench tessera_local tessera_outputs tessera_viewer Qt6::Widgets
    PRIVATE Qt6::Svg
    WIDGETS)
tessera_resources(tessera_window examples.json icons.svg style.qss tessera.svg)

add_executable(tessera-window main.cpp)
target_link_libraries(tessera-window PRIVATE tessera_window)
