#pragma once

#include "core/formats/foreign/faults.h"

#include <simdjson.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nearside {

/// A value in a `JsonTree`, or the lack of one, which is the same as `null`. A value of the wrong kind counts as
/// lacking too, and is noted with its key and the item that it is in.
class JsonNode {
public:
    [[nodiscard]] explicit operator bool() const { return value_.has_value(); }
    /// True if the file spells it `null`.
    [[nodiscard]] bool isNull() const { return isNull_; }
    [[nodiscard]] bool isList() const { return value_ && value_->is_array(); }

    [[nodiscard]] JsonNode operator[](std::string_view key) const;
    [[nodiscard]] std::vector<JsonNode> items() const;
    /// The items of a list of elements. One that is no object is left out, with a note.
    [[nodiscard]] std::vector<JsonNode> elements() const;
    /// An object's values, each of which has its `key`.
    [[nodiscard]] std::vector<JsonNode> fields() const;
    [[nodiscard]] std::string_view key() const { return key_; }

    /// A number may stand in quotes, and lies within ±1e9. This one says nothing if it is not there.
    [[nodiscard]] std::optional<double> asNumber() const;
    /// A number that must be there. Throws `Error`.
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double fallback) const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] std::string_view text(std::string_view fallback = {}) const;
    /// A string, or else a number as text: people write ids both ways.
    [[nodiscard]] std::string name() const;

    /// Calls `read`. If that throws an `Error`, this element is noted as left out.
    void readOrLeaveOut(const auto& read) const
    {
        try {
            read();
        } catch (const Error& error) {
            faults_->addLeftOut(error.what(), place());
        }
    }

    /// Notes that this value gives way to its default. `fault` follows its key, as in "is not a list".
    void ignore(std::string_view fault) const;
    /// Notes what became of the element that this value is in.
    void note(std::string_view outcome, std::string_view cause) const { faults_->add(outcome, cause, place()); }
    [[noreturn]] void fail(std::string_view fault) const;

private:
    friend class JsonTree;

    [[nodiscard]] JsonNode child(std::optional<simdjson::dom::element> value, std::string_view key) const;
    template <class Value>
    [[nodiscard]] std::optional<Value> as(std::string_view fault) const;
    [[nodiscard]] std::string place() const;

    Faults* faults_ = nullptr;
    std::optional<simdjson::dom::element> value_;
    bool isNull_ = false;
    std::string_view key_;
    std::string_view list_; ///< The key of the outermost list that holds it.
    std::size_t item_ = 0;  ///< Counts from 1 in that list.
    std::string_view id_;   ///< Of that item.
};

/// A whole JSON text, for formats that are read in any order. It must outlive its nodes and their texts.
class JsonTree {
public:
    /// Throws an `Error` with line and column if more is wrong than single values.
    JsonTree(std::string_view bytes, Notes& notes);
    JsonTree(const JsonTree&) = delete;
    JsonTree& operator=(const JsonTree&) = delete;

    [[nodiscard]] JsonNode operator[](std::string_view key) const { return top_[key]; }

private:
    [[nodiscard]] simdjson::error_code parse(std::string_view text);

    Faults faults_;
    simdjson::dom::document document_;
    JsonNode top_;
};

} // namespace nearside
