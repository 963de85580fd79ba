#pragma once

#include "core/constructing/workbench.h"

// GeoGebra's ways to say how a construction looks, which its scripts and its files share.
namespace nearside::script {

/// One colour for its stroke, its caption and its fill, which stays as opaque as it was.
void paint(Element& construction, Color color);

/// From 0 to 1. A fill that there was not has the stroke's colour.
void setFilling(Element& construction, double opacity);

/// By GeoGebra's numbers: for an angle 1 and 2 are further arcs; for a segment 1 to 3 are ticks and 4 to 6 arrows,
/// which are made on `bench`; and for what has an inside any but 0 hatches it. False if the number means nothing here.
bool decorate(Workbench& bench, Element& construction, int decoration);

/// By GeoGebra's label modes 0, 1 and 2.
inline constexpr std::array labelModes{Caption::Name, Caption::NameAndValue, Caption::Value};

} // namespace nearside::script
