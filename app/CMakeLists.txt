nearside_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(nearside ${sources})
target_compile_definitions(nearside PRIVATE NEARSIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(nearside PRIVATE nearside::compare nearside::formats nearside::mermaid nearside::dot
  nearside::window CLI11::CLI11)
