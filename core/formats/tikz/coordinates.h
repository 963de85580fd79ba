#pragma once

#include "core/geometry/transform.h"

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace nearside::tikz {

/// Rounded, and with no exponent or trailing zeros.
[[nodiscard]] std::string number(double value, int decimals = 3);

/// "(x,y)".
[[nodiscard]] std::string pair(Vector vector, int decimals = 3);

/// Spells the places and the lengths of a page in a picture, which has centimetres and y up.
class Coordinates {
public:
    /// `origin` is on the page. At a `scale` of 1 the picture has its true size.
    Coordinates(Point origin, double scale);

    /// Declares a coordinate, named as much like `name` as is safe.
    void declare(std::string_view name, Point onPage);
    [[nodiscard]] const std::string& declarations() const { return declarations_; }

    /// "(A)" if a coordinate is declared there, or else "(x,y)".
    [[nodiscard]] std::string point(Point onPage) const;
    [[nodiscard]] std::string unnamed(Point onPage, int decimals = 3) const;
    [[nodiscard]] bool hasNameAt(Point onPage) const { return namesByPlace_.contains(unnamed(onPage)); }
    [[nodiscard]] Point inPicture(Point onPage) const { return fromPage_(onPage); }

    [[nodiscard]] double centimetres(double units) const { return units * fromPage_.xAxis.x; }
    /// With its unit, "bp", of which an inch has 72.
    [[nodiscard]] std::string bigPoints(double units) const;

private:
    Transform fromPage_;
    std::string declarations_;
    std::unordered_set<std::string> names_;
    std::unordered_map<std::string, std::string> namesByPlace_;
};

} // namespace nearside::tikz
