#pragma once

#include "core/base/color.h"
#include "core/encoding/xml.h"
#include "core/geometry/point.h"

namespace nearside::geogebra {

/// A node of the XML that may be missing, and then has no children and no attributes.
class Tag {
public:
    Tag(const XmlNode* node = nullptr) : node_(node) {}

    explicit operator bool() const { return node_ != nullptr; }
    /// The first child of that name.
    Tag operator[](std::string_view name) const { return node_ ? node_->child(name) : nullptr; }
    [[nodiscard]] std::vector<Tag> all(std::string_view name) const;

    [[nodiscard]] std::string_view text(std::string_view key = "val") const;
    [[nodiscard]] bool flag(std::string_view key = "val", bool fallback = false) const;
    /// Nothing unless it is finite: GeoGebra writes "NaN" for what does not exist.
    [[nodiscard]] std::optional<double> number(std::string_view key = "val") const;
    /// The fallback, too, in place of one that is out of all proportion.
    [[nodiscard]] int whole(std::string_view key = "val", int fallback = 0) const;

    /// From `x` and `y`.
    [[nodiscard]] std::optional<Vector> vector() const;
    /// From `x` and `y` over `z`. Nothing if a page could not hold it.
    [[nodiscard]] std::optional<Point> point() const;
    /// From `r`, `g` and `b`.
    [[nodiscard]] std::optional<Color> color() const;
    /// The attributes `a0`, `a1` and so on.
    [[nodiscard]] std::vector<std::string_view> list() const;

private:
    const XmlNode* node_;
};

} // namespace nearside::geogebra
