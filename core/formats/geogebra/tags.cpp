#include "core/formats/geogebra/tags.h"

#include "core/base/number.h"
#include "core/plane/values.h"

namespace nearside::geogebra {

std::vector<Tag> Tag::all(std::string_view name) const
{
    std::vector<Tag> found;
    if (node_)
        for (const XmlNode& child : node_->children)
            if (child.name == name)
                found.emplace_back(&child);
    return found;
}

std::string_view Tag::text(std::string_view key) const
{
    return node_ ? node_->attribute(key).value_or("") : "";
}

bool Tag::flag(std::string_view key, bool fallback) const
{
    return text(key).empty() ? fallback : text(key) == "true";
}

std::optional<double> Tag::number(std::string_view key) const
{
    return parseNumber(text(key));
}

int Tag::whole(std::string_view key, int fallback) const
{
    const double value = number(key).value_or(fallback);
    return std::abs(value) <= 1e6 ? static_cast<int>(value) : fallback;
}

std::optional<Vector> Tag::vector() const
{
    const std::optional<double> x = number("x");
    const std::optional<double> y = number("y");
    return x && y ? std::optional(Vector{*x, *y}) : std::nullopt;
}

std::optional<Point> Tag::point() const
{
    const std::optional<Vector> scaled = vector();
    const std::optional<double> z = text("z").empty() ? 1 : number("z");
    if (!scaled || !z || *z == 0)
        return std::nullopt;
    const Point point = Point{} + *scaled / *z;
    return plane::fitsOnPage({plane::Sort::Point, point}) ? std::optional(point) : std::nullopt;
}

std::optional<Color> Tag::color() const
{
    const auto part = [&](std::string_view key) { return static_cast<std::uint8_t>(std::clamp(whole(key), 0, 255)); };
    return number("r") ? std::optional(Color{part("r"), part("g"), part("b"), 255}) : std::nullopt;
}

std::vector<std::string_view> Tag::list() const
{
    if (!node_)
        return {};
    // They need not be in order.
    std::vector<std::string_view> items(node_->attributes.size());
    std::size_t count = 0;
    for (const auto& [name, value] : node_->attributes) {
        const double place = name.starts_with('a') ? parseNumber(name.substr(1)).value_or(-1) : -1;
        if (place >= 0 && place < static_cast<double>(items.size())) {
            items[static_cast<std::size_t>(place)] = value;
            count = std::max(count, static_cast<std::size_t>(place) + 1);
        }
    }
    items.resize(count);
    return items;
}

} // namespace nearside::geogebra
