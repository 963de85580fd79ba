#pragma once

#include "core/base/notes.h"

#include <optional>

namespace nearside::dot {

/// DOT gives sizes in inches, and places in points.
inline constexpr double unitsPerInch = 96;
inline constexpr double unitsPerPoint = unitsPerInch / 72;

/// What DOT has no word for, our writer puts in the `class` attribute, after this.
inline constexpr std::string_view classPrefix = "nearside-";

struct Value {
    std::string_view text;
    bool html = false;
};

/// The attributes of a graph, a node or an edge. Only those that mean something to us are kept, so there are few.
class Attributes {
public:
    void set(std::string_view name, Value value);
    void setAll(const Attributes& others);

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::optional<Value> find(std::string_view name) const;
    /// Empty if it is not set, which to Graphviz is the same.
    [[nodiscard]] std::string_view operator[](std::string_view name) const { return find(name).value_or(Value{}).text; }
    [[nodiscard]] bool flag(std::string_view name, bool fallback = false) const;
    /// The number that the value starts with, brought within the bounds.
    [[nodiscard]] std::optional<double> number(std::string_view name, double least, double most) const;
    /// True if the word is among those of `style`.
    [[nodiscard]] bool hasStyle(std::string_view word) const;
    /// For "shape-" and the class "nearside-shape-cloud", "cloud".
    [[nodiscard]] std::optional<std::string_view> ownClass(std::string_view start) const;

    /// Elements for which this is the same have the same style.
    [[nodiscard]] std::string lookKey() const;
    /// Of all the values.
    [[nodiscard]] std::size_t byteCount() const;
    void noteUndrawn(Notes& notes) const;

private:
    struct Known;
    struct Entry {
        const Known* known;
        Value value;
    };

    void set(const Entry& entry);

    std::vector<Entry> entries_;
};

} // namespace nearside::dot
