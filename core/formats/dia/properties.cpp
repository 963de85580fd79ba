#include "core/formats/dia/properties.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/encoding/css_color.h"

namespace nearside::dia {
namespace {

constexpr std::string_view noPoint = "holds a point that is not two numbers within ±1e9";

std::optional<double> numberWithinLimits(std::string_view text)
{
    const auto number = parseNumber(text);
    return number && std::abs(*number) <= limits::coordinate ? number : std::nullopt;
}

/// Reads "x,y".
std::optional<Point> parsePoint(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const auto x = numberWithinLimits(text.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : numberWithinLimits(text.substr(comma + 1));
    return x && y ? std::optional(Point{fromCentimetres(*x), fromCentimetres(*y)}) : std::nullopt;
}

} // namespace

std::string FaultLog::placeOf(const XmlNode& node) const
{
    return placeNamed(objectId, "line " + std::to_string(node.line));
}

double fromCentimetres(double length)
{
    return roundToDecimals(length * 96 / 2.54, 2);
}

Point rounded(Point point)
{
    return {roundToDecimals(point.x, 2), roundToDecimals(point.y, 2)};
}

std::span<const XmlNode> Property::values() const
{
    return attribute_ ? std::span(attribute_->children) : std::span<const XmlNode>{};
}

double Property::number(double fallback) const
{
    return numberIn("val", fallback);
}

double Property::numberIn(std::string_view key, double fallback) const
{
    const auto text = *this ? values().front().attribute(key) : std::nullopt;
    const auto result = numberWithinLimits(text.value_or(""));
    if (text && !result)
        ignore("is not a number within ±1e9");
    return result.value_or(fallback);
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
    const auto color = parseColor(text);
    if (!color)
        ignore("is not a colour");
    return color.value_or(fallback);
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
    if (!*this)
        return std::nullopt;
    const auto result = parsePoint(values().front().attribute("val").value_or(""));
    if (!result)
        ignore(noPoint);
    return result;
}

Polyline Property::points() const
{
    Polyline result;
    for (const XmlNode& value : values())
        result.push_back(pointIn(value.attribute("val").value_or("")));
    return result;
}

Rect Property::rectangle() const
{
    if (!*this)
        return {};
    const std::string_view text = values().front().attribute("val").value_or("");
    const std::size_t semicolon = text.find(';');
    return Rect::between(pointIn(text.substr(0, semicolon)), pointIn(text.substr(semicolon + 1)));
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
        const auto at = [&](std::string_view key) { return pointIn(step.attribute(key).value_or("")); };
        if (path.empty() || step.attribute("type") == "moveto")
            path.moveTo(at("p1"));
        else if (step.attribute("type") == "curveto")
            path.cubicTo(at("p1"), at("p2"), at("p3"));
        else
            path.lineTo(at("p1"));
    }
    return path;
}

void Property::ignore(std::string_view fault) const
{
    log_.faults->addIgnored(name() + ' ' + std::string(fault), log_.placeOf(*attribute_));
}

std::string Property::name() const
{
    return inQuotes(attribute_->attribute("name").value_or(""));
}

Point Property::pointIn(std::string_view text) const
{
    const auto result = parsePoint(text);
    if (!result)
        throw Error{name() + ' ' + std::string(noPoint)};
    return *result;
}

Property Properties::operator[](std::string_view name) const
{
    if (owner_)
        for (const XmlNode& child : owner_->children)
            if (child.name == "attribute" && child.attribute("name") == name)
                return {child, log_};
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
    return {property ? &property.values().front() : nullptr, log_};
}

std::vector<Properties> Properties::list(std::string_view name) const
{
    std::vector<Properties> items;
    for (const XmlNode& value : (*this)[name].values())
        items.emplace_back(&value, log_);
    return items;
}

std::string Properties::strings() const
{
    std::string lines;
    if (owner_)
        for (const XmlNode& child : owner_->children)
            if (const std::string text = child.child("string") ? Property(child, log_).string() : ""; !text.empty())
                lines += (lines.empty() ? "" : "\n") + text;
    return lines;
}

} // namespace nearside::dia
