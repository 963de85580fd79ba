#pragma once

#include <simdjson.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nearside {

/// A value in a `JsonTree`, or the lack of one, which is the same as `null`. A value of the wrong kind is an `Error`
/// that names its key and the item that it is in.
class JsonNode {
public:
    [[nodiscard]] explicit operator bool() const { return value_.has_value(); }
    [[nodiscard]] JsonNode operator[](std::string_view key) const;
    [[nodiscard]] std::vector<JsonNode> items() const;
    /// An object's values, each of which has its `key`.
    [[nodiscard]] std::vector<JsonNode> fields() const;
    [[nodiscard]] std::string_view key() const { return key_; }

    /// A number that must be there. It may stand in quotes, and lies within ±1e9.
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double fallback) const { return value_ ? number() : fallback; }
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] std::string_view text(std::string_view fallback = {}) const;
    /// A string, or else a number as text: people write ids both ways.
    [[nodiscard]] std::string name() const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    friend class JsonTree;

    [[nodiscard]] JsonNode child(std::optional<simdjson::dom::element> value, std::string_view key) const;
    template <class Value>
    [[nodiscard]] Value as(std::string_view expected) const;

    std::optional<simdjson::dom::element> value_;
    std::string_view key_;
    std::string_view list_; ///< The key of the outermost list that holds it.
    std::size_t item_ = 0;  ///< Counts from 1 in that list.
};

/// A whole JSON text, for formats that are read in any order. It must outlive its nodes and their texts.
class JsonTree {
public:
    /// Throws an `Error` with line and column.
    explicit JsonTree(std::string_view bytes);

    [[nodiscard]] JsonNode operator[](std::string_view key) const { return top_[key]; }

private:
    simdjson::dom::document document_;
    JsonNode top_;
};

} // namespace nearside
