#pragma once

#include "core/figure/parts.h"
#include "core/scene/snap_search.h"

namespace nearside::kinds {

/// A connector is glued to a row at either of its ends. An entity's rows are what relations join, so there all of the
/// row will do.
inline void offerSnaps(SnapSearch& search, const TableBody& table, const Hit& hit)
{
    const Element& element = search.scene()[hit.slot];
    const auto part =
        search.options().intoShapes ? partAt(element, search.point(), search.options().radius) : std::nullopt;
    if (part && (table.cellOf(*part).row > 0 || !table.hasHeader())) {
        const Id& row = table.rows[table.cellOf(*part).row]->id;
        const Glue glue{element.id, Glue::Row{row}};
        for (const Point end : middleOfRow(element, row)->points())
            search.offer(SnapKind::Port, end, glue);
        if (table.preset == TablePreset::Entity)
            search.offer(SnapKind::Shape, search.point(), glue);
    }
    search.offerFramed(hit.slot, hit.onStroke || hit.label);
}

} // namespace nearside::kinds
