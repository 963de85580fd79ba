#pragma once

#include "core/base/color.h"
#include "core/encoding/xml.h"
#include "core/formats/foreign/faults.h"
#include "core/geometry/path.h"

#include <initializer_list>

namespace nearside::dia {

/// Dia measures everything in centimetres.
[[nodiscard]] double fromCentimetres(double length);

/// To the hundredth of a unit, as `fromCentimetres` gives lengths.
[[nodiscard]] Point rounded(Point point);

/// Where the bad values of one object are noted.
struct FaultLog {
    Faults* faults = nullptr;
    std::string_view objectId;

    [[nodiscard]] std::string placeOf(const XmlNode& node) const;
};

/// One `attribute` element, or the lack of one. Lengths and points come out in our units.
///
/// A bad value counts as missing, and is noted. One among the points of an outline or a line is an `Error`.
class Property {
public:
    Property() = default;
    Property(const XmlNode& attribute, FaultLog log) : attribute_(&attribute), log_(log) {}

    /// True if it holds a value.
    [[nodiscard]] explicit operator bool() const { return !values().empty(); }
    [[nodiscard]] std::span<const XmlNode> values() const;

    [[nodiscard]] double number(double fallback = 0) const;
    /// Another XML attribute of the value than "val".
    [[nodiscard]] double numberIn(std::string_view key, double fallback = 0) const;
    [[nodiscard]] int choice(int fallback = 0) const { return static_cast<int>(number(fallback)); }
    [[nodiscard]] double length(double fallbackCentimetres = 0) const
    {
        return fromCentimetres(number(fallbackCentimetres));
    }
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] Color color(Color fallback) const;
    [[nodiscard]] std::string string() const;
    [[nodiscard]] std::optional<Point> point() const;
    [[nodiscard]] Polyline points() const;
    [[nodiscard]] Rect rectangle() const;
    /// From Bézier points in either form: plain, three to a curve, or tagged as moves, lines and curves.
    [[nodiscard]] Path path() const;

    /// Notes that the value gives way to its default. `fault` follows its name, as in "is not a colour".
    void ignore(std::string_view fault) const;

private:
    [[nodiscard]] std::string name() const;
    /// Throws `Error`.
    [[nodiscard]] Point pointIn(std::string_view text) const;

    const XmlNode* attribute_ = nullptr;
    FaultLog log_;
};

/// The properties of an object, a group or a composite value.
class Properties {
public:
    Properties() = default;
    Properties(const XmlNode* owner, FaultLog log) : owner_(owner), log_(log) {}

    [[nodiscard]] Property operator[](std::string_view name) const;
    /// The first that is there. Dia's object libraries, and its versions, each have names of their own.
    [[nodiscard]] Property anyOf(std::initializer_list<std::string_view> names) const;
    /// The properties of the composite value of that name. It has none if there is no such value.
    [[nodiscard]] Properties within(std::string_view name) const;
    [[nodiscard]] std::vector<Properties> list(std::string_view name) const;
    /// Every property that is plain text, one to a line: all that can be said of an object whose type we lack.
    [[nodiscard]] std::string strings() const;

private:
    const XmlNode* owner_ = nullptr;
    FaultLog log_;
};

} // namespace nearside::dia
