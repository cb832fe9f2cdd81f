find_package(VTK 9.6 REQUIRED COMPONENTS
    CommonCore CommonDataModel CommonTransforms GUISupportQt RenderingCore RenderingOpenGL2)

tessera_library(viewer
    SOURCES grid.cpp loop_marks.cpp mouse_styles.cpp picking.cpp poly_data.cpp scene.cpp view_cube.cpp viewport.cpp viewport_input.cpp
    PUBLIC tessera_picture Qt6::Widgets
    PRIVATE VTK::CommonCore VTK::CommonDataModel VTK::CommonTransforms VTK::GUISupportQt VTK::RenderingCore
            VTK::RenderingOpenGL2
    WIDGETS)
vtk_module_autoinit(TARGETS tessera_viewer MODULES VTK::RenderingOpenGL2)
