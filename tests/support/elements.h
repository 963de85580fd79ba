#pragma once

#include "core/document/page.h"

namespace nearside::testing {

inline Element labelled(Element element, std::string_view text)
{
    element.setLabel(Label::plain(text));
    return element;
}

inline Element makeShape(Id id, std::string shape, const Frame& frame, const Style& style = {})
{
    return {std::move(id), Shared(ShapeBody{frame, std::move(shape)}), style};
}

inline Element makeLine(Id id, const Line& ends, const Style& style = {})
{
    return {std::move(id), LineBody{ends}, style};
}

/// The elements come from back to front.
inline Page makePage(std::vector<Element> elements)
{
    Page page{.id = "page", .header = {.name = "Page 1"}};
    for (Element& element : elements) {
        element.order = static_cast<double>(page.elements.size());
        page.elements.put(std::move(element));
    }
    return page;
}

} // namespace nearside::testing
