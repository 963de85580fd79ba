# Each layer uses only those above it. Down to `layout` there is no Qt, and nowhere are there widgets.
nearside_layer(base PUBLIC simdjson::simdjson)
nearside_layer(geometry PUBLIC nearside::base)
nearside_layer(solid PUBLIC nearside::geometry PRIVATE PkgConfig::qhull)
nearside_layer(plane PUBLIC nearside::geometry)
nearside_layer(document PUBLIC nearside::solid nearside::plane)
nearside_layer(routing PUBLIC nearside::geometry)
nearside_layer(tex PUBLIC nearside::geometry PRIVATE Fontconfig::Fontconfig PkgConfig::harfbuzz PkgConfig::icu)
nearside_layer(layout PUBLIC nearside::geometry)

nearside_layer(disk PUBLIC nearside::document Qt6::Core)
nearside_layer(encoding PUBLIC nearside::base Qt6::Core PRIVATE Qt6::Gui ZLIB::ZLIB)
nearside_layer(pictures PUBLIC nearside::document nearside::encoding Qt6::Gui
  PRIVATE late_headers PNG::PNG ZLIB::ZLIB ${CMAKE_DL_LIBS})
nearside_layer(text PUBLIC nearside::document nearside::tex Qt6::Gui PRIVATE PkgConfig::icu)
nearside_layer(figure PUBLIC nearside::text)
nearside_layer(files PUBLIC nearside::disk nearside::pictures PRIVATE nearside::figure)
nearside_layer(scene PUBLIC nearside::figure nearside::routing PRIVATE nearside::pictures)
nearside_layer(edit PUBLIC nearside::scene)
nearside_layer(constructing PUBLIC nearside::edit)
nearside_layer(placing PUBLIC nearside::edit nearside::layout)
nearside_layer(recovery PUBLIC nearside::files PRIVATE ZLIB::ZLIB)
nearside_layer(compare PUBLIC nearside::document PRIVATE nearside::edit nearside::files)
nearside_layer(graph PUBLIC nearside::placing PRIVATE nearside::compare)
nearside_layer(render PUBLIC nearside::scene PRIVATE nearside::edit nearside::pictures late_headers Freetype::Freetype)

nearside_layer(formats/solids PUBLIC nearside::files)

nearside_layer(formats/foreign PUBLIC nearside::files nearside::figure)
nearside_layer(formats/drawio PUBLIC nearside::foreign nearside::scene)
nearside_layer(formats/excalidraw PUBLIC nearside::foreign)
nearside_layer(formats/jsoncanvas PUBLIC nearside::foreign PRIVATE PkgConfig::md4c)
nearside_layer(formats/dia PUBLIC nearside::foreign)
nearside_layer(formats/diagramo PUBLIC nearside::foreign)
nearside_layer(formats/dot PUBLIC nearside::graph PRIVATE nearside::drawio)
nearside_layer(formats/mermaid PUBLIC nearside::graph PRIVATE nearside::drawio nearside::jsoncanvas)
nearside_layer(formats/tikz PUBLIC nearside::render PRIVATE nearside::pictures late_headers PkgConfig::icu)
nearside_layer(formats/script PUBLIC nearside::constructing PRIVATE nearside::encoding)
nearside_layer(formats/geogebra PUBLIC nearside::document PRIVATE nearside::script nearside::foreign late_headers)
target_compile_definitions(nearside_geogebra PRIVATE NEARSIDE_LIBZIP="libzip.so.${libzip_major}")

nearside_layer(formats PUBLIC nearside::files nearside::render nearside::solids
  PRIVATE nearside::dot nearside::mermaid nearside::script nearside::geogebra nearside::tikz
    nearside::edit nearside::drawio nearside::excalidraw nearside::jsoncanvas nearside::dia nearside::diagramo)
