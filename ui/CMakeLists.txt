# Each layer uses only those above it, and the core. `editor` and `tools` have no widgets.
set(CMAKE_AUTOMOC ON)

nearside_layer(editor PUBLIC nearside::constructing Qt6::Core)
nearside_layer(tools PUBLIC nearside::editor)

nearside_precompile(widgets LINKS Qt6::Widgets
  HEADERS QAction QApplication QBoxLayout QKeyEvent QLabel QLineEdit QPainter QPainterPath QTimer QToolButton)

nearside_layer(style PUBLIC Qt6::Widgets PRIVATE nearside::disk Qt6::DBus Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(nearside_style icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(nearside_style translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})

nearside_layer(solid PUBLIC nearside::render nearside::solids nearside::style)

nearside_layer(canvas PUBLIC nearside::tools nearside::formats nearside::style
  PRIVATE nearside::graph Qt6::Concurrent)

nearside_layer(session PUBLIC nearside::editor nearside::formats nearside::recovery nearside::style)

nearside_layer(widgets PUBLIC nearside::editor nearside::render nearside::style)
nearside_layer(inspector PUBLIC nearside::widgets PRIVATE nearside::canvas nearside::encoding)
nearside_layer(panes PUBLIC nearside::widgets PRIVATE nearside::tools)
nearside_layer(text_pane PUBLIC nearside::editor nearside::mermaid nearside::style PRIVATE nearside::dot)
nearside_layer(geometry_pane PUBLIC nearside::canvas nearside::widgets)
nearside_layer(command_lists PUBLIC nearside::widgets)

nearside_layer(export PUBLIC nearside::formats nearside::style Qt6::PrintSupport PRIVATE Qt6::Concurrent)

nearside_layer(actions PUBLIC nearside::canvas nearside::session nearside::panes nearside::inspector
  nearside::geometry_pane nearside::command_lists PRIVATE nearside::export nearside::graph)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.json)
qt_add_resources(nearside_actions examples BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${examples})

nearside_layer(window PUBLIC nearside::actions nearside::solid_ui nearside::text_pane)
