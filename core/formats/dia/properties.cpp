#include "core/formats/dia/properties.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/base/utf8.h"

namespace nearside::dia {
namespace {

/// Reads "x,y".
Point pointIn(const XmlNode& node, std::string_view text)
{
    const std::size_t comma = text.find(',');
    const auto x = parseNumber(text.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : parseNumber(text.substr(comma + 1));
    if (!x || !y)
        node.fail("expected a point of two finite numbers, but found " + inQuotes(text));
    return {fromCentimetres(*x), fromCentimetres(*y)};
}

Point pointAt(const XmlNode& node, std::string_view key)
{
    return pointIn(node, node.attribute(key).value_or(""));
}

} // namespace

double fromCentimetres(double length)
{
    return roundToDecimals(length * 96 / 2.54, 2);
}

std::span<const XmlNode> Property::values() const
{
    return attribute_ ? std::span(attribute_->children) : std::span<const XmlNode>{};
}

double Property::number(double fallback) const
{
    return *this ? values().front().number("val", fallback) : fallback;
}

bool Property::flag(bool fallback) const
{
    return *this ? equalIgnoringCase(values().front().attribute("val").value_or(""), "true") : fallback;
}

Color Property::color(Color fallback) const
{
    if (!*this)
        return fallback;
    const std::string_view text = values().front().attribute("val").value_or("");
    const auto color = Color::fromHex(text);
    if (!color)
        values().front().fail("expected a colour, but found " + inQuotes(text));
    return *color;
}

std::string Property::string() const
{
    if (!*this)
        return {};
    const XmlNode& value = values().front();
    const std::string_view text = trimmed(value.text);
    const bool enclosed = text.size() >= 2 && text.starts_with('#') && text.ends_with('#');
    return std::string(enclosed ? text.substr(1, text.size() - 2) : value.attribute("val").value_or(text));
}

std::optional<Point> Property::point() const
{
    return *this ? std::optional(pointAt(values().front(), "val")) : std::nullopt;
}

Polyline Property::points() const
{
    Polyline result;
    for (const XmlNode& value : values())
        result.push_back(pointAt(value, "val"));
    return result;
}

Rect Property::rectangle() const
{
    if (!*this)
        return {};
    const XmlNode& value = values().front();
    const std::string_view text = value.attribute("val").value_or("");
    const std::size_t semicolon = text.find(';');
    return Rect::between(pointIn(value, text.substr(0, semicolon)), pointIn(value, text.substr(semicolon + 1)));
}

Path Property::path() const
{
    Path path;
    if (*this && values().front().name == "point") {
        // A closed curve leaves out its last point, which is its first.
        const Polyline all = points();
        path.moveTo(all.front());
        for (std::size_t i = 1; i + 1 < all.size(); i += 3)
            path.cubicTo(all[i], all[i + 1], all[(i + 2) % all.size()]);
        return path;
    }
    for (const XmlNode& step : values()) {
        if (path.empty() || step.attribute("type") == "moveto")
            path.moveTo(pointAt(step, "p1"));
        else if (step.attribute("type") == "curveto")
            path.cubicTo(pointAt(step, "p1"), pointAt(step, "p2"), pointAt(step, "p3"));
        else
            path.lineTo(pointAt(step, "p1"));
    }
    return path;
}

Property Properties::operator[](std::string_view name) const
{
    if (owner_)
        for (const XmlNode& child : owner_->children)
            if (child.name == "attribute" && child.attribute("name") == name)
                return Property(&child);
    return Property();
}

Property Properties::anyOf(std::initializer_list<std::string_view> names) const
{
    for (const std::string_view name : names)
        if (const Property property = (*this)[name])
            return property;
    return Property();
}

Properties Properties::within(std::string_view name) const
{
    const Property property = (*this)[name];
    return Properties(property ? &property.values().front() : nullptr);
}

std::vector<Properties> Properties::list(std::string_view name) const
{
    std::vector<Properties> items;
    for (const XmlNode& value : (*this)[name].values())
        items.emplace_back(&value);
    return items;
}

std::string Properties::strings() const
{
    std::string lines;
    if (owner_)
        for (const XmlNode& child : owner_->children)
            if (const std::string text = child.child("string") ? Property(&child).string() : ""; !text.empty())
                lines += (lines.empty() ? "" : "\n") + text;
    return lines;
}

} // namespace nearside::dia
